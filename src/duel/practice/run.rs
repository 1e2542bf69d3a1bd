//! Plays a run on the device's own clock, and keeps it across a reload.

use crate::browser::storage::{Storage, Store};
use crate::browser::{self, address};
use crate::duel::context::Display;
use crate::puzzles::Puzzle;
use dioxus::prelude::*;
use duelz_client::challenges;
use duelz_client::duel::View;
use duelz_client::error::ClientError;
use duelz_rules::Rng;
use duelz_rules::duel::bot::Level;
use duelz_rules::duel::challenge::Challenge;
use duelz_rules::duel::phase::next_tick;
use duelz_rules::duel::practice::{Plan, Practice, Rival};
use duelz_rules::duel::snapshot::Side;
use duelz_rules::puzzles::{PuzzleKind, with_levelled};
use duelz_rules::time::ServerTime;
use gloo_timers::callback::Timeout;
use rand::SeedableRng;

/// The run, with the address that it was played at.
const SAVED: &str = "duelz.duel.practice";

thread_local! {
    static DATE_AT_ZERO: i64 = browser::date_now() - browser::now().0;
}

/// Practice has no referee, so the device's clock stands for the server's. It is set from the date
/// once a page, so that a run goes on after a reload.
fn now() -> ServerTime {
    ServerTime(DATE_AT_ZERO.with(|date| date + browser::now().0))
}

fn new_rng() -> Rng {
    Rng::from_seed(browser::random_bytes())
}

fn this_address() -> String {
    address::query() + &address::fragment()
}

#[derive(Clone, Copy)]
pub struct RunHandle {
    display: Display,
    puzzles: &'static [Puzzle],
    running: CopyValue<Option<(Practice, Option<Timeout>)>>,
    /// What the browser keeps the run under, while it is a challenge's.
    challenge_key: CopyValue<Option<String>>,
}

impl RunHandle {
    pub fn new(display: Display, puzzles: &'static [Puzzle]) -> Self {
        Self { display, puzzles, running: CopyValue::new(None), challenge_key: CopyValue::new(None) }
    }

    fn classic_kinds(self) -> Vec<&'static PuzzleKind> {
        self.puzzles.iter().map(|puzzle| puzzle.kind).collect()
    }

    pub fn kinds(self) -> Vec<&'static PuzzleKind> {
        with_levelled(&self.classic_kinds())
    }

    pub fn usual_total(self, bot: Level) -> u32 {
        self.running.peek().as_ref().map_or(0, |(practice, _)| practice.usual_total(bot))
    }

    pub fn rival(self) -> Rival {
        self.running.peek().as_ref().map_or(Rival::Nobody, |(practice, _)| practice.rival())
    }

    /// Goes on with the run that this tab had at this address. False if there is none.
    pub fn resume(self) -> bool {
        let saved = Store::Tab.read::<(String, Practice)>(SAVED).filter(|(address, _)| *address == this_address());
        saved.map(|(_, practice)| self.play(practice)).is_some()
    }

    pub fn start(self, plan: &Plan, bot: Option<Level>) {
        self.play(Practice::start(plan, &self.classic_kinds(), bot, &mut new_rng(), now()));
    }

    /// A challenge that this browser has begun goes on where it is now.
    pub fn accept(mut self, challenge: &Challenge) {
        self.challenge_key.set(Some(challenges::key_of(&challenge.rounds, Side::First)));
        let begun = challenges::find_run(&Store::Browser, challenge);
        self.play(begun.unwrap_or_else(|| Practice::accept(challenge, &self.kinds(), now())));
    }

    pub fn review(self, challenge: &Challenge) {
        self.play(Practice::review(challenge, challenges::own_side(&Store::Browser, challenge), now()));
    }

    pub fn stop(mut self) {
        self.running.set(None);
        Store::Tab.remove(SAVED);
    }

    pub fn submit(self, typed: &str) -> Result<(), ClientError> {
        Ok(self.change(|practice| practice.submit(typed, now())).unwrap_or(Ok(()))?)
    }

    pub fn next_round(self) {
        self.change(|practice| practice.next_round(now()));
    }

    pub fn again(self, plan: &Plan) {
        self.change(|practice| *practice = practice.again(plan, &self.classic_kinds(), &mut new_rng(), now()));
    }

    fn change<T>(mut self, change: impl FnOnce(&mut Practice) -> T) -> Option<T> {
        let outcome = self.running.write().as_mut().map(|(practice, _)| change(practice));
        self.tick(true);
        outcome
    }

    fn play(mut self, practice: Practice) {
        self.running.set(Some((practice, None)));
        self.tick(true);
    }

    fn tick(mut self, has_changed: bool) {
        let this = self;
        if let Some((practice, timer)) = &mut *self.running.write() {
            let now = now();
            let rounds_over = practice.snapshot().results.len();
            practice.advance(now);
            if has_changed || practice.snapshot().results.len() > rounds_over {
                Store::Tab.write(SAVED, (this_address(), &*practice));
                if let Some(key) = this.challenge_key.peek().as_ref().filter(|_| practice.rival() == Rival::Friend) {
                    challenges::keep_run(&Store::Browser, key, practice);
                }
            }
            this.display.show(View::from_practice(practice, now), now);
            *timer = next_tick(practice.snapshot(), now)
                .map(|at| browser::wake_at(browser::now() + (at - now), move || this.tick(false)));
        }
    }
}

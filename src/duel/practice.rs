//! Runs a practice round on the device's own clock, with no backend.

use super::context::Display;
use crate::browser;
use crate::browser::storage::Store;
use crate::puzzles::{Intent, Puzzle};
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_client::error::ClientError;
use duelz_rules::Rng;
use duelz_rules::duel::phase::{next_tick, phase};
use duelz_rules::duel::practice::Practice;
use duelz_rules::round::Phase;
use duelz_rules::time::ServerTime;
use gloo_timers::callback::Timeout;
use rand::SeedableRng;

#[derive(Clone, Copy)]
pub struct PracticeHandle {
    display: Display,
    puzzles: &'static [Puzzle],
    running: CopyValue<Option<(Practice, Option<Timeout>)>>,
}

const SAVED: &str = "duelz.duel.practice";

thread_local! {
    static DATE_AT_ZERO: i64 = browser::date_now() - browser::now().0;
}

/// Practice has no referee, so the device's clock stands for the server's. It is set from the date
/// once a page, so that a run goes on after a reload.
fn now() -> ServerTime {
    ServerTime(DATE_AT_ZERO.with(|date| date + browser::now().0))
}

impl PracticeHandle {
    pub fn new(display: Display, puzzles: &'static [Puzzle]) -> Self {
        Self { display, puzzles, running: CopyValue::new(None) }
    }

    /// Goes on with the run that this tab was in, if there is one.
    pub fn resume(mut self) {
        self.running.set(Store::Tab.read(SAVED).map(|practice| (practice, None)));
        if self.running.peek().is_some() { self.tick(true) } else { self.start() }
    }

    fn start(mut self) {
        let kinds = self.puzzles.iter().map(|puzzle| puzzle.kind).collect();
        let practice = Practice::start(kinds, &mut Rng::from_seed(browser::random_bytes()), now());
        self.running.set(Some((practice, None)));
        self.tick(true);
    }

    pub fn stop(mut self) {
        self.running.set(None);
        Store::Tab.remove(SAVED);
    }

    /// None when no practice is running.
    pub fn send(mut self, intent: &Intent) -> Option<Result<(), ClientError>> {
        let mut running = self.running.write();
        let (practice, _) = running.as_mut()?;
        let is_over = phase(practice.snapshot(), now()) == Phase::Final;
        let mut result = Ok(());
        match intent {
            Intent::Submit(typed) => result = practice.submit(typed, now()).map_err(ClientError::from),
            Intent::MoveOn => practice.next_round(now()),
        }
        drop(running);
        if is_over {
            self.start()
        } else {
            self.tick(true)
        }
        Some(result)
    }

    fn tick(mut self, has_changed: bool) {
        let this = self;
        if let Some((practice, timer)) = &mut *self.running.write() {
            let now = now();
            let rounds_over = practice.snapshot().results.len();
            practice.advance(now);
            if has_changed || practice.snapshot().results.len() > rounds_over {
                Store::Tab.write(SAVED, &*practice);
            }
            this.display.show(View::from_practice(practice.snapshot(), now), now);
            *timer = next_tick(practice.snapshot(), now)
                .map(|at| browser::wake_at(browser::now() + (at - now), move || this.tick(false)));
        }
    }
}

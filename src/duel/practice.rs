//! Runs a practice round on the device's own clock, with no backend.

use super::context::{Display, Intent};
use super::puzzles::Puzzle;
use crate::browser;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_client::error::ClientError;
use duelz_rules::Rng;
use duelz_rules::duel::phase::{Phase, next_tick, phase};
use duelz_rules::duel::practice::Practice;
use duelz_rules::time::{DeviceTime, ServerTime};
use gloo_timers::callback::Timeout;
use rand::SeedableRng;

#[derive(Clone, Copy)]
pub struct PracticeHandle {
    display: Display,
    puzzles: &'static [Puzzle],
    running: CopyValue<Option<(Practice, Option<Timeout>)>>,
}

/// Practice has no referee, so the device's clock stands for the server's.
fn now() -> ServerTime {
    ServerTime(browser::now().0)
}

impl PracticeHandle {
    pub fn new(display: Display, puzzles: &'static [Puzzle]) -> Self {
        Self { display, puzzles, running: CopyValue::new(None) }
    }

    pub fn start(mut self) {
        let kinds = self.puzzles.iter().map(|puzzle| puzzle.kind).collect();
        let practice = Practice::start(kinds, &mut Rng::from_seed(browser::random_bytes()), now());
        self.running.set(Some((practice, None)));
        self.tick();
    }

    pub fn stop(mut self) {
        self.running.set(None);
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
            self.tick()
        }
        Some(result)
    }

    fn tick(mut self) {
        let this = self;
        if let Some((practice, timer)) = &mut *self.running.write() {
            let now = now();
            practice.advance(now);
            this.display.show(View::from_practice(practice.snapshot(), now), now);
            *timer =
                next_tick(practice.snapshot(), now).map(|at| browser::wake_at(DeviceTime(at.0), move || this.tick()));
        }
    }
}

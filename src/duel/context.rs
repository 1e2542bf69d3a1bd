//! What a duel's screens are given: a view to draw, and a way to send what the player does.

use crate::browser::storage::Store;
use crate::ui::set_if_changed;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_client::error::ClientError;
use duelz_rules::duel::phase::RoundClock;
use duelz_rules::time::ServerTime;

const INPUT: &str = "duelz.duel.input";

pub enum Intent {
    Submit(String),
    /// "Next round" or "Play again".
    MoveOn,
}

/// The clock is a signal of its own, so that a tick redraws only what reads it.
#[derive(Clone, Copy)]
pub struct Display {
    pub view: Signal<Option<View>>,
    pub clock: Signal<RoundClock>,
}

impl Display {
    pub fn new() -> Self {
        Self { view: Signal::new(None), clock: Signal::new(RoundClock::default()) }
    }

    pub fn show(self, view: View, now: ServerTime) {
        set_if_changed(self.clock, RoundClock::at(&view.duel, now));
        set_if_changed(self.view, Some(view));
    }
}

/// In context for every screen and puzzle.
#[derive(Clone, Copy)]
pub struct DuelContext {
    pub(super) display: Display,
    pub(super) intents: Callback<Intent, Result<(), ClientError>>,
    pub(super) leave: Callback,
    pub(super) connection_error: Signal<Option<ClientError>>,
    pub(super) is_idle: Signal<bool>,
}

impl DuelContext {
    /// An error says what is wrong with an answer, which then doesn't use the attempt.
    pub fn send(self, intent: Intent) -> Result<(), ClientError> {
        self.intents.call(intent)
    }

    /// What a puzzle stored with `save_input` in this round, before a reload.
    pub fn saved_input(self) -> String {
        let saved: Option<(String, String)> = Store::Tab.read(INPUT);
        saved.filter(|(round, _)| *round == self.round_id()).map(|(_, input)| input).unwrap_or_default()
    }

    /// Keeps what the player has entered so far in this round.
    pub fn save_input(self, input: &str) {
        Store::Tab.write(INPUT, (self.round_id(), input));
    }

    fn round_id(self) -> String {
        let view = self.display.view.peek();
        let id =
            |view: &View| Some(format!("{} {} {}", view.duel.id, view.me as u8, view.duel.round.as_ref()?.starts_at.0));
        view.as_ref().and_then(id).unwrap_or_default()
    }

    /// Reading it redraws the component twenty times a second.
    pub fn clock(self) -> RoundClock {
        self.display.clock.cloned()
    }
}

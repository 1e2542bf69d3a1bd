//! What a duel's screens are given: a view to draw, and a way to send what the player does.

use crate::puzzles::Intent;
use crate::ui::set_if_changed;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_client::error::ClientError;
use duelz_rules::puzzles::anagram::Words;
use duelz_rules::round::RoundClock;
use duelz_rules::time::ServerTime;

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
        set_if_changed(self.clock, RoundClock::at(view.duel.round.as_ref(), now));
        set_if_changed(self.view, Some(view));
    }

    pub fn words(self) -> Words {
        self.view.peek().as_ref().map(|view| view.duel.options.words).unwrap_or_default()
    }

    pub fn round_id(self) -> String {
        let id =
            |view: &View| Some(format!("{} {} {}", view.duel.id, view.me as u8, view.duel.round.as_ref()?.starts_at.0));
        self.view.peek().as_ref().and_then(id).unwrap_or_default()
    }
}

/// In context for every screen.
#[derive(Clone, Copy)]
pub struct DuelContext {
    pub display: Display,
    pub intents: Callback<Intent, Result<(), ClientError>>,
    pub leave: Callback,
    pub connection_error: Signal<Option<ClientError>>,
    pub is_idle: Signal<bool>,
    /// What the page adds to the lobby and to the final screen.
    pub extras: fn(&View) -> Element,
}

impl DuelContext {
    /// "Next round" or "Play again".
    pub fn move_on(self) {
        let _ = self.intents.call(Intent::MoveOn);
    }

    pub fn change_mix(self) {
        let _ = self.intents.call(Intent::ChangeMix);
    }
}

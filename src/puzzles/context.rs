//! What a puzzle's component is given, whichever game it is in.

use crate::browser::storage::{Storage, Store};
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_rules::puzzles::anagram::Words;
use duelz_rules::round::RoundClock;

const INPUT: &str = "duelz.round.input";

pub enum Intent {
    Submit(String),
    /// The duel's "Next round" or "Play again".
    MoveOn,
    /// The duel's "Mix it up" or "Back to classic".
    ChangeMix,
}

#[derive(Clone, Copy)]
pub struct RoundContext {
    /// A signal of its own, so that a tick redraws only what reads it.
    pub(crate) clock: Signal<RoundClock>,
    pub(crate) intents: Callback<Intent, Result<(), ClientError>>,
    /// Differs for each round and each player.
    pub(crate) round_id: Callback<(), String>,
    /// The language of the room's anagrams.
    pub(crate) words: Callback<(), Words>,
}

impl RoundContext {
    /// An error says what is wrong with an answer, which then doesn't use the attempt.
    pub fn send(self, intent: Intent) -> Result<(), ClientError> {
        self.intents.call(intent)
    }

    /// What a puzzle stored with `save_input` in this round, before a reload.
    pub fn saved_input(self) -> String {
        let saved: Option<(String, String)> = Store::Tab.read(INPUT);
        saved.filter(|(round, _)| *round == self.round_id.call(())).map(|(_, input)| input).unwrap_or_default()
    }

    /// Keeps what the player has entered so far in this round.
    pub fn save_input(self, input: &str) {
        Store::Tab.write(INPUT, (self.round_id.call(()), input));
    }

    /// Reading it redraws the component twenty times a second.
    pub fn clock(self) -> RoundClock {
        self.clock.cloned()
    }
}

//! The referee's log, put together from batches that may come late, twice or never.

use super::attacks_and_items::{Item, Targeting};
use super::match_state::MatchState;
use super::setup::Setup;
use crate::group::SeatNumber;
use crate::time::{Millis, ServerTime};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// From 1 in each match.
    pub number: u32,
    pub at: ServerTime,
    pub seat: SeatNumber,
    #[serde(rename = "deed")]
    pub action: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoggedAction<'a> {
    Solve(&'a str),
    Fail(&'a str),
    Buy(Item),
    Aim(Targeting),
    Forfeit,
    BackToLobby,
}

impl Entry {
    /// None for what these rules don't know.
    pub fn parse(&self) -> Option<LoggedAction<'_>> {
        match self.action.as_str() {
            "solve" => Some(LoggedAction::Solve(&self.detail)),
            "fail" => Some(LoggedAction::Fail(&self.detail)),
            "buy" => Item::ALL.into_iter().find(|item| item.id() == self.detail).map(LoggedAction::Buy),
            "aim" => Targeting::ALL.into_iter().find(|mode| mode.id() == self.detail).map(LoggedAction::Aim),
            "forfeit" => Some(LoggedAction::Forfeit),
            "lobby" => Some(LoggedAction::BackToLobby),
            _ => None,
        }
    }
}

/// The referee's promise: up to and including `at`, the log has just this many entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Mark {
    pub at: ServerTime,
    pub entries: u32,
}

/// One match's log, and the match as far as the log settles it.
#[derive(Clone, Debug, Default)]
pub struct Log {
    state: Option<Rc<MatchState>>,
    applied: u32,
    /// Entries and marks that wait for an earlier entry, or for the setup.
    early_entries: Vec<Entry>,
    early_marks: Vec<Mark>,
}

impl Log {
    /// The match up to the referee's latest mark. No later entry can change this part of it.
    pub fn settled(&self) -> Option<&Rc<MatchState>> {
        self.state.as_ref()
    }

    /// Names change nothing in a match, so they may change during one.
    pub fn rename(&mut self, rename: impl Fn(Setup) -> Setup) {
        let Some(state) = &mut self.state else { return };
        let setup = rename(Setup::clone(&state.setup));
        if setup != *state.setup {
            Rc::make_mut(state).setup = Rc::new(setup);
        }
    }

    /// The entries applied and the time reached, which differ whenever the settled match does.
    pub fn progress(&self) -> Option<(u32, Millis)> {
        self.state.as_ref().map(|state| (self.applied, state.now))
    }

    /// The time of a mark whose entries are not all held.
    pub fn gap(&self) -> Option<ServerTime> {
        self.early_marks.iter().map(|mark| mark.at).min()
    }

    pub fn take(&mut self, setup: Option<&Setup>, entries: &[Entry], mark: Mark) {
        if self.state.is_none() {
            self.state = setup.cloned().and_then(MatchState::new).map(Rc::new);
        }
        for entry in entries {
            if entry.number.checked_sub(1) == Some(self.applied) && self.state.is_some() {
                self.apply(entry);
            } else if entry.number > self.applied && !self.early_entries.contains(entry) {
                self.early_entries.push(entry.clone());
            }
        }
        self.early_marks.push(mark);
        if self.state.is_some() {
            self.catch_up();
        }
    }

    fn apply(&mut self, entry: &Entry) {
        if let Some(state) = &mut self.state {
            Rc::make_mut(state).apply(entry);
            self.applied = entry.number;
        }
    }

    fn catch_up(&mut self) {
        while let Some(next) = self.early_entries.iter().position(|entry| entry.number - 1 == self.applied) {
            let entry = self.early_entries.swap_remove(next);
            self.apply(&entry);
        }
        self.early_entries.retain(|entry| entry.number > self.applied);
        let reached = self.early_marks.iter().filter(|mark| mark.entries <= self.applied).map(|mark| mark.at).max();
        self.early_marks.retain(|mark| mark.entries > self.applied);
        if let (Some(state), Some(at)) = (&mut self.state, reached) {
            let time = at - state.setup.starts_at;
            Rc::make_mut(state).advance_to(time);
        }
    }
}

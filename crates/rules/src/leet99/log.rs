//! The referee's log, put together from batches that may come late, twice or never.

use super::arsenal::{Item, Targeting};
use super::battle::Battle;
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
    pub deed: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed<'a> {
    Solve(&'a str),
    Fail(&'a str),
    Buy(Item),
    Aim(Targeting),
    Forfeit,
    BackToLobby,
}

impl Entry {
    /// None for what these rules don't know.
    pub fn deed(&self) -> Option<Deed<'_>> {
        match self.deed.as_str() {
            "solve" => Some(Deed::Solve(&self.detail)),
            "fail" => Some(Deed::Fail(&self.detail)),
            "buy" => Item::ALL.into_iter().find(|item| item.label().id == self.detail).map(Deed::Buy),
            "aim" => Targeting::ALL.into_iter().find(|mode| mode.label().id == self.detail).map(Deed::Aim),
            "forfeit" => Some(Deed::Forfeit),
            "lobby" => Some(Deed::BackToLobby),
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
    battle: Option<Rc<Battle>>,
    applied: u32,
    /// Entries and marks that wait for an earlier entry, or for the setup.
    early_entries: Vec<Entry>,
    early_marks: Vec<Mark>,
}

impl Log {
    /// Nothing in it will ever be taken back.
    pub fn settled(&self) -> Option<&Rc<Battle>> {
        self.battle.as_ref()
    }

    /// The entries applied and the time reached, which differ whenever the settled match does.
    pub fn progress(&self) -> Option<(u32, Millis)> {
        self.battle.as_ref().map(|battle| (self.applied, battle.now))
    }

    /// The time of a mark whose entries are not all held.
    pub fn gap(&self) -> Option<ServerTime> {
        self.early_marks.iter().map(|mark| mark.at).min()
    }

    pub fn take(&mut self, setup: Option<&Setup>, entries: &[Entry], mark: Mark) {
        if self.battle.is_none() {
            self.battle = setup.cloned().and_then(Battle::new).map(Rc::new);
        }
        for entry in entries {
            if entry.number.checked_sub(1) == Some(self.applied) && self.battle.is_some() {
                self.apply(entry);
            } else if entry.number > self.applied && !self.early_entries.contains(entry) {
                self.early_entries.push(entry.clone());
            }
        }
        self.early_marks.push(mark);
        if self.battle.is_some() {
            self.catch_up();
        }
    }

    fn apply(&mut self, entry: &Entry) {
        if let Some(battle) = &mut self.battle {
            Rc::make_mut(battle).apply(entry);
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
        if let (Some(battle), Some(at)) = (&mut self.battle, reached) {
            let time = at - battle.setup.starts_at;
            Rc::make_mut(battle).advance_to(time);
        }
    }
}

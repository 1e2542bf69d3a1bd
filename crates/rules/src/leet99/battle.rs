//! The match: a pure function of its setup, its log and the time, in whole numbers only.

use super::Difficulty;
use super::arsenal::{Attack, Item, STREAK, Targeting};
use super::log::{Deed, Entry};
use super::pacing;
use super::player::Player;
use super::setup::{Listed, Setup};
use crate::Rng;
use crate::time::Millis;
use rand::{RngExt, SeedableRng};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Solved(Difficulty),
    Failed,
    Attacked {
        attack: Attack,
        target: usize,
        has_landed: bool,
    },
    Bought(Item),
    /// With whose garbage did it, if anyone's.
    Overflowed(Option<usize>),
    Forfeited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub at: Millis,
    pub player: usize,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub setup: Rc<Setup>,
    /// Since the start. It stops when the match does.
    pub now: Millis,
    pub players: Vec<Player>,
    pub events: Vec<Event>,
    pub is_over: bool,
    /// Each player's soonest timer, kept so that finding the next one reads no player.
    timers: Vec<Millis>,
}

impl Battle {
    /// None for a setup that no referee would make.
    pub fn new(setup: Setup) -> Option<Self> {
        let players: Vec<Player> =
            setup.is_sound().then(|| (0..setup.players()).map(|index| Player::new(index, &setup)).collect())?;
        let timers = players.iter().map(Player::next_timer).collect();
        Some(Self { setup: Rc::new(setup), now: 0, players, events: Vec::new(), is_over: false, timers })
    }

    pub fn alive(&self) -> usize {
        self.players.iter().filter(|player| player.is_alive()).count()
    }

    /// With no person left to act, the rest of the match is certain.
    pub fn is_left_to_bots(&self) -> bool {
        !self.players.iter().take(self.setup.people.len()).any(Player::is_alive)
    }

    pub fn open_problem(&self, player: usize) -> &Listed {
        &self.setup.problems[usize::from(self.players[player].open.problem)]
    }

    /// Whom a solve would hit now.
    pub fn target_of(&self, attacker: usize) -> Option<usize> {
        let me = &self.players[attacker];
        let priority = |index: usize| match me.targeting {
            Targeting::Random => 0,
            Targeting::Attackers => me.was_hit_by(index, self.now).into(),
            Targeting::TopScore => self.players[index].score,
            Targeting::NearDeath => self.players[index].stack.len() as u32,
        };
        let lot = |index: usize| Rng::seed_from_u64(me.tie_break ^ index as u64).random::<u32>();
        let rivals = (0..self.players.len()).filter(|&index| index != attacker && self.players[index].is_alive());
        rivals.max_by_key(|&index| (priority(index), lot(index)))
    }

    /// Plays every timer up to and including `time`. An entry of the same instant comes after them.
    pub fn advance_to(&mut self, time: Millis) {
        let length = self.setup.settings.length();
        while !self.is_over {
            let (mut index, mut due) = (0, Millis::MAX);
            for (player, &timer) in self.timers.iter().enumerate() {
                if timer < due {
                    (index, due) = (player, timer);
                }
            }
            if due > time.min(length - 1) {
                self.now = time.clamp(self.now, length);
                self.is_over = self.now == length;
                return;
            }
            self.now = due;
            self.run_timers(index);
        }
    }

    /// An entry that the rules forbid changes nothing but the time.
    pub fn apply(&mut self, entry: &Entry) {
        self.advance_to(entry.at - self.setup.starts_at);
        let actor = self.setup.player_in(entry.seat).filter(|&index| self.players[index].is_alive());
        match (entry.deed(), actor) {
            _ if self.is_over => {}
            (Some(Deed::BackToLobby), _) if self.is_left_to_bots() => self.advance_to(Millis::MAX),
            (Some(Deed::BackToLobby), _) => self.is_over = true,
            (Some(deed), Some(index)) => self.act(index, deed),
            _ => {}
        }
    }

    fn act(&mut self, index: usize, deed: Deed) {
        match deed {
            Deed::Solve(problem) if problem == self.open_problem(index).0 => self.solve(index),
            Deed::Fail(problem) if problem == self.open_problem(index).0 => self.fail(index),
            Deed::Buy(item) if self.players[index].buy(item, self.now, &self.setup).is_ok() => {
                self.record(index, Happening::Bought(item));
            }
            Deed::Aim(targeting) => self.players[index].targeting = targeting,
            Deed::Forfeit => self.eliminate(index, Happening::Forfeited),
            _ => {}
        }
        self.settle(index, None);
    }

    fn run_timers(&mut self, index: usize) {
        let player = &mut self.players[index];
        if player.bot_submits_at != Some(self.now) {
            player.run_timers(self.now, &self.setup);
        } else if pacing::bot_fails(&mut player.rng) {
            let mending = pacing::bot_time(player.open.difficulty, &mut player.rng) / pacing::BOT_RETRY_DIVISOR;
            player.bot_submits_at = Some(self.now + mending);
            self.fail(index);
        } else {
            self.solve(index);
        }
        self.settle(index, None);
    }

    fn fail(&mut self, index: usize) {
        self.players[index].streak = 0;
        self.record(index, Happening::Failed);
    }

    fn solve(&mut self, index: usize) {
        let difficulty = self.players[index].open.difficulty;
        self.record(index, Happening::Solved(difficulty));
        let player = &mut self.players[index];
        player.score += difficulty.points();
        player.solved += 1;
        player.open_next(self.now, &self.setup);
        if difficulty == Difficulty::Garbage {
            return;
        }
        player.streak += 1;
        let attack = match difficulty {
            _ if player.streak.is_multiple_of(STREAK) => Attack::MemoryLeak,
            Difficulty::Hard => Attack::Ddos,
            Difficulty::Medium if player.rng.random() => Attack::Flashbang,
            Difficulty::Medium => Attack::VimLock,
            _ => Attack::GarbageDrop,
        };
        if let Some(target) = self.target_of(index) {
            let has_landed = self.players[target].take_hit(attack, index, self.now, &self.setup);
            self.record(index, Happening::Attacked { attack, target, has_landed });
            self.settle(target, Some(index));
        }
        let player = &mut self.players[index];
        player.tie_break = player.rng.random();
    }

    /// After any change to a player.
    fn settle(&mut self, index: usize, attacker: Option<usize>) {
        let player = &self.players[index];
        if player.is_alive() && player.stack.len() > self.setup.settings.stack_limit.into() {
            self.eliminate(index, Happening::Overflowed(attacker));
        }
        let player = &self.players[index];
        self.timers[index] = if player.is_alive() { player.next_timer() } else { Millis::MAX };
    }

    fn eliminate(&mut self, index: usize, cause: Happening) {
        let alive = self.alive();
        let player = &mut self.players[index];
        (player.out, player.debuff, player.limited_until) = (Some((self.now, alive)), None, None);
        self.is_over = alive <= 2;
        self.record(index, cause);
    }

    fn record(&mut self, player: usize, what: Happening) {
        self.events.push(Event { at: self.now, player, what });
    }
}

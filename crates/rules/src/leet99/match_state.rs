//! The match: a pure function of its setup, its log and the time, in whole numbers only.

use super::Difficulty;
use super::attacks_and_items::{Attack, Item, STREAK_LENGTH, Targeting};
use super::log::{Entry, LoggedAction};
use super::pacing;
use super::player::Player;
use super::setup::{ListedProblem, Setup};
use crate::Rng;
use crate::ranking::PlayerIndex;
use crate::time::Millis;
use rand::{RngExt, SeedableRng};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Solved(Difficulty),
    Failed,
    Attacked {
        attack: Attack,
        target: PlayerIndex,
        has_landed: bool,
    },
    Bought(Item),
    /// With the attacker whose garbage caused it, if there was one.
    Overflowed(Option<PlayerIndex>),
    Forfeited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub at: Millis,
    pub player: PlayerIndex,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchState {
    pub setup: Rc<Setup>,
    /// Since the start. It stops when the match does.
    pub now: Millis,
    pub players: Vec<Player>,
    pub events: Vec<Event>,
    pub is_over: bool,
    /// Each player's next timer. They are copied here because a replay searches them thousands of times.
    timers: Vec<Millis>,
}

impl MatchState {
    /// None for a setup that no referee would make.
    pub fn new(setup: Setup) -> Option<Self> {
        let players: Vec<Player> =
            setup.is_valid().then(|| setup.players().map(|index| Player::new(index, &setup)).collect())?;
        let timers = players.iter().map(Player::next_timer).collect();
        Some(Self { setup: Rc::new(setup), now: 0, players, events: Vec::new(), is_over: false, timers })
    }

    pub fn alive(&self) -> usize {
        self.players.iter().filter(|player| player.is_alive()).count()
    }

    /// With no person left to act, the rest of the match is certain.
    pub fn has_only_bots_left(&self) -> bool {
        !self.players.iter().take(self.setup.people.len()).any(Player::is_alive)
    }

    pub fn open_problem(&self, player: PlayerIndex) -> &ListedProblem {
        &self.setup.problems[usize::from(self.players[player].open.problem)]
    }

    /// Each problem that any person has opened, once, as its place in the setup's list.
    pub fn problems_opened(&self) -> Vec<u16> {
        let mut problems = Vec::new();
        for player in self.players.iter().take(self.setup.people.len()) {
            for dealt in player.closed.iter().map(|closed| closed.dealt).chain([player.open]) {
                if !problems.contains(&dealt.problem) {
                    problems.push(dealt.problem);
                }
            }
        }
        problems
    }

    /// Whom a solve would hit now.
    pub fn target_of(&self, attacker: PlayerIndex) -> Option<PlayerIndex> {
        let me = &self.players[attacker];
        let priority = |index: PlayerIndex| match me.targeting {
            Targeting::Random => 0,
            Targeting::Attackers => me.was_hit_by(index, self.now).into(),
            Targeting::TopScore => self.players[index].score,
            Targeting::NearDeath => self.players[index].stack.len() as u32,
        };
        let random_order = |index: PlayerIndex| Rng::seed_from_u64(me.tie_break ^ index.0 as u64).random::<u32>();
        let rivals = self.setup.players().filter(|&index| index != attacker && self.players[index].is_alive());
        rivals.max_by_key(|&index| (priority(index), random_order(index)))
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
            self.run_timers(PlayerIndex(index));
        }
    }

    /// An entry that the rules forbid changes nothing but the time.
    pub fn apply(&mut self, entry: &Entry) {
        self.advance_to(entry.at - self.setup.starts_at);
        let actor = self.setup.player_in(entry.seat).filter(|&index| self.players[index].is_alive());
        match (entry.parse(), actor) {
            _ if self.is_over => {}
            (Some(LoggedAction::BackToLobby), _) if self.has_only_bots_left() => self.advance_to(Millis::MAX),
            (Some(LoggedAction::BackToLobby), _) => self.is_over = true,
            (Some(action), Some(index)) => self.act(index, action),
            _ => {}
        }
    }

    fn act(&mut self, index: PlayerIndex, action: LoggedAction) {
        let is_peaceful = self.setup.settings.is_peaceful;
        match action {
            LoggedAction::Solve(_) | LoggedAction::Fail(_) | LoggedAction::Buy(_) if self.players[index].is_done => {}
            LoggedAction::Buy(item) if is_peaceful && !matches!(item, Item::SkipProblem | Item::Hint) => {}
            LoggedAction::Solve(problem) if problem == self.open_problem(index).id => self.solve(index),
            LoggedAction::Fail(problem) if problem == self.open_problem(index).id => self.fail(index),
            LoggedAction::Buy(item) if self.players[index].buy(item, self.now, &self.setup).is_ok() => {
                self.record(index, EventKind::Bought(item));
            }
            LoggedAction::Aim(targeting) => self.players[index].targeting = targeting,
            LoggedAction::Forfeit => self.eliminate(index, EventKind::Forfeited),
            _ => {}
        }
        self.check_overflow(index, None);
        self.is_over |= is_peaceful && self.players.iter().all(|player| player.is_done || !player.is_alive());
    }

    fn run_timers(&mut self, index: PlayerIndex) {
        let player = &mut self.players[index];
        if player.bot_submits_at != Some(self.now) {
            player.run_timers(self.now, &self.setup);
        } else if pacing::bot_fails(&mut player.rng) {
            let usual_time = pacing::bot_time(player.open.difficulty, player.bot_slowness, &mut player.rng);
            player.bot_submits_at = Some(self.now + usual_time / pacing::BOT_RETRY_DIVISOR);
            self.fail(index);
        } else {
            self.solve(index);
        }
        self.check_overflow(index, None);
    }

    fn fail(&mut self, index: PlayerIndex) {
        self.players[index].streak = 0;
        self.players[index].note_try(self.now, false);
        self.record(index, EventKind::Failed);
    }

    fn solve(&mut self, index: PlayerIndex) {
        let difficulty = self.players[index].open.difficulty;
        self.record(index, EventKind::Solved(difficulty));
        let player = &mut self.players[index];
        player.score += difficulty.points();
        player.solved += 1;
        player.note_try(self.now, true);
        player.open_next(true, self.now, &self.setup);
        if difficulty == Difficulty::Garbage || self.setup.settings.is_peaceful {
            return;
        }
        player.streak += 1;
        let attack = match difficulty {
            _ if player.streak.is_multiple_of(STREAK_LENGTH) => Attack::MemoryLeak,
            Difficulty::Hard => Attack::Ddos,
            Difficulty::Medium if player.rng.random() => Attack::Flashbang,
            Difficulty::Medium => Attack::VimLock,
            _ => Attack::GarbageDrop,
        };
        if let Some(target) = self.target_of(index) {
            let has_landed = self.players[target].take_hit(attack, index, self.now, &self.setup);
            self.record(index, EventKind::Attacked { attack, target, has_landed });
            self.check_overflow(target, Some(index));
        }
        let player = &mut self.players[index];
        player.tie_break = player.rng.random();
    }

    /// Call it after any change to a player. It also brings their entry in `timers` up to date.
    fn check_overflow(&mut self, index: PlayerIndex, attacker: Option<PlayerIndex>) {
        let player = &self.players[index];
        if player.is_alive() && player.stack.len() > self.setup.settings.stack_limit.into() {
            let last_attacker = player.hits.last().map(|&(by, _)| by).filter(|&by| player.was_hit_by(by, self.now));
            self.players[index].knocked_out_by = last_attacker;
            if let Some(by) = last_attacker {
                self.players[by].knockouts += 1;
            }
            self.eliminate(index, EventKind::Overflowed(attacker));
        }
        let player = &self.players[index];
        self.timers[index] = if player.is_alive() { player.next_timer() } else { Millis::MAX };
    }

    fn eliminate(&mut self, index: PlayerIndex, cause: EventKind) {
        let alive = self.alive();
        let player = &mut self.players[index];
        (player.out, player.debuff, player.limited_until) = (Some((self.now, alive)), None, None);
        self.is_over = alive <= 2 && !self.setup.settings.is_peaceful;
        self.record(index, cause);
    }

    fn record(&mut self, player: PlayerIndex, kind: EventKind) {
        self.events.push(Event { at: self.now, player, kind });
    }
}

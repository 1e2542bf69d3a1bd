//! One player of a match, person or bot: their problems, their score and their timers.

use super::Difficulty;
use super::attacks_and_items::{
    Attack, IMMUNITY, Item, LIMITER_COOLDOWN, LIMITER_TIME, MAX_HINTS, RECENT_HIT_TIME, Targeting,
};
use super::dealer::{Dealer, DealtProblem, OPENERS};
use super::pacing;
use super::setup::{BotLevel, Setup, VERSION_2};
use crate::Rng;
use crate::ranking::PlayerIndex;
use crate::time::Millis;
use rand::{RngExt, SeedableRng};
use std::collections::VecDeque;

/// Later than any match ends.
const NEVER: Millis = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Debuff {
    pub attack: Attack,
    pub from: PlayerIndex,
    pub until: Millis,
}

/// Why an item is not for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PurchaseError {
    TooFewPoints,
    NoDebuff,
    NoGarbage,
    NoHintLeft,
    CoolingDown,
}

/// A problem that a person opened, and is done with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClosedProblem {
    pub dealt: DealtProblem,
    /// False if it was skipped.
    pub is_solved: bool,
}

/// A person's submit, for the host's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub problem: u16,
    pub at: Millis,
    pub is_solved: bool,
}

/// Times count from the start of the match.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub open: DealtProblem,
    /// Counts the problems opened, which tells a problem from an earlier deal of it.
    pub opened: u32,
    /// Oldest first. Empty for a bot.
    pub closed: Vec<ClosedProblem>,
    /// Oldest first. Empty for a bot.
    pub tries: Vec<Try>,
    /// With "No attacks", the whole set is solved.
    pub is_done: bool,
    pub hints: usize,
    /// The top is last.
    pub stack: Vec<DealtProblem>,
    pub score: u32,
    pub solved: u32,
    pub streak: u32,
    pub targeting: Targeting,
    pub debuff: Option<Debuff>,
    pub immune_until: Millis,
    pub limited_until: Option<Millis>,
    pub next_arrival: Millis,
    /// When they went out, and how many were alive just before.
    pub out: Option<(Millis, usize)>,
    /// Who attacked them last, if that was shortly before they overflowed.
    pub knocked_out_by: Option<PlayerIndex>,
    pub knockouts: u32,
    /// Who attacked and when, oldest first. Old ones are dropped.
    pub hits: Vec<(PlayerIndex, Millis)>,
    pub(super) bot_submits_at: Option<Millis>,
    pub(super) bot_slowness: pacing::Percent,
    /// Breaks ties between targets. It is drawn ahead, so that a player can see whom they will hit.
    pub(super) tie_break: u64,
    /// Each player has their own, so that one player's action changes no other player's random draws.
    pub(super) rng: Rng,
    limiter_ready_at: Millis,
    has_free_skip: bool,
    has_free_hint: bool,
    dealer: Dealer,
    /// The problems to come, where they come in one order.
    order: Option<VecDeque<DealtProblem>>,
}

impl Player {
    pub(super) fn new(index: PlayerIndex, setup: &Setup) -> Self {
        let mut rng = Rng::seed_from_u64(u64::from(setup.seed) << 8 | index.0 as u64);
        let mut dealer = Dealer::new(Rng::seed_from_u64(rng.random()));
        let has_version_2 = setup.rules >= VERSION_2;
        // Standard bots would turn easy openers into 98 Garbage Drops in the first minute.
        let has_easy_openers =
            has_version_2 && !(setup.is_bot(index) && setup.settings.bot_level == BotLevel::Standard);
        let [open, stacked @ ..] =
            [(); OPENERS].map(|()| if has_easy_openers { dealer.deal_opener(setup) } else { dealer.deal(setup) });
        let bot_slowness =
            if setup.is_bot(index) { pacing::bot_slowness(setup.settings.bot_level, &mut rng) } else { 0 };
        let mut player = Self {
            open,
            opened: 1,
            closed: Vec::new(),
            tries: Vec::new(),
            is_done: false,
            hints: 0,
            stack: stacked.into(),
            score: 0,
            solved: 0,
            streak: 0,
            targeting: Targeting::default(),
            debuff: None,
            immune_until: 0,
            limited_until: None,
            next_arrival: pacing::arrival_gap(0, setup.settings, &mut rng),
            out: None,
            knocked_out_by: None,
            knockouts: 0,
            hits: Vec::new(),
            bot_submits_at: setup.is_bot(index).then(|| pacing::bot_time(open.difficulty, bot_slowness, &mut rng)),
            bot_slowness,
            tie_break: rng.random(),
            rng,
            limiter_ready_at: 0,
            has_free_skip: has_version_2,
            has_free_hint: has_version_2,
            dealer,
            order: None,
        };
        if setup.settings.is_peaceful || setup.settings.is_same_for_all {
            player.follow_an_order(setup);
        }
        player
    }

    fn follow_an_order(&mut self, setup: &Setup) {
        let seed = if setup.settings.is_same_for_all { setup.seed.into() } else { self.rng.random() };
        self.order = Some(Dealer::new(Rng::seed_from_u64(seed)).deal_all(setup).into());
        if setup.settings.is_peaceful {
            (self.stack, self.next_arrival) = (Vec::new(), NEVER);
        }
        self.open_next_in_order(!setup.settings.is_peaceful);
    }

    /// With `comes_again`, the problem that opens goes to the end of the order too.
    fn open_next_in_order(&mut self, comes_again: bool) {
        let Some(order) = &mut self.order else { return };
        match order.pop_front() {
            Some(next) => {
                self.open = next;
                order.extend(comes_again.then_some(next));
            }
            None => self.is_done = true,
        }
        self.put_stack_in_order();
    }

    /// However they arrived, a stack's problems then read from its top in the order that they will open.
    fn put_stack_in_order(&mut self) {
        let stacked = self.stack.iter_mut().rev().filter(|dealt| dealt.difficulty != Difficulty::Garbage);
        for (dealt, next) in stacked.zip(self.order.iter().flatten().cycle()) {
            *dealt = *next;
        }
    }

    /// Counts from 1, as `opened` does. With "No attacks", a problem that comes round again keeps its first number, and
    /// so its code.
    pub fn draft_number(&self, dealt: DealtProblem, opened: u32, setup: &Setup) -> u32 {
        let first = self.closed.iter().position(|closed| closed.dealt == dealt).filter(|_| setup.settings.is_peaceful);
        first.map_or(opened, |place| place as u32 + 1)
    }

    pub fn is_alive(&self) -> bool {
        self.out.is_none()
    }

    pub fn suffers(&self, attack: Attack) -> bool {
        self.debuff.is_some_and(|debuff| debuff.attack == attack)
    }

    pub fn was_hit_by(&self, attacker: PlayerIndex, now: Millis) -> bool {
        self.hits.iter().any(|&(by, at)| by == attacker && now - at <= RECENT_HIT_TIME)
    }

    pub fn price_of(&self, item: Item) -> u32 {
        match item {
            Item::SkipProblem if self.has_free_skip => 0,
            Item::Hint if self.has_free_hint => 0,
            _ => item.cost(),
        }
    }

    pub fn may_buy(&self, item: Item, now: Millis) -> Result<(), PurchaseError> {
        Err(match item {
            Item::ClearDebuff if self.debuff.is_none() => PurchaseError::NoDebuff,
            Item::MemoryDefrag if self.stack.iter().all(|dealt| dealt.difficulty != Difficulty::Garbage) => {
                PurchaseError::NoGarbage
            }
            Item::RateLimiter if now < self.limiter_ready_at => PurchaseError::CoolingDown,
            Item::Hint if self.hints >= MAX_HINTS => PurchaseError::NoHintLeft,
            _ if self.score < self.price_of(item) => PurchaseError::TooFewPoints,
            _ => return Ok(()),
        })
    }

    pub(super) fn buy(&mut self, item: Item, now: Millis, setup: &Setup) -> Result<(), PurchaseError> {
        self.may_buy(item, now)?;
        self.score -= self.price_of(item);
        match item {
            Item::ClearDebuff => self.end_debuff(now),
            Item::MemoryDefrag => self.stack.retain(|dealt| dealt.difficulty != Difficulty::Garbage),
            Item::SkipProblem => {
                (self.streak, self.has_free_skip) = (0, setup.settings.is_peaceful);
                self.open_next(false, now, setup);
            }
            Item::RateLimiter => {
                self.limiter_ready_at = now + LIMITER_COOLDOWN;
                self.change_rate(now, |player| player.limited_until = Some(now + LIMITER_TIME));
            }
            Item::Hint => (self.hints, self.has_free_hint) = (self.hints + 1, setup.settings.is_peaceful),
        }
        Ok(())
    }

    pub(super) fn note_try(&mut self, at: Millis, is_solved: bool) {
        if self.bot_submits_at.is_none() {
            self.tries.push(Try { problem: self.open.problem, at, is_solved });
        }
    }

    pub(super) fn open_next(&mut self, is_solved: bool, now: Millis, setup: &Setup) {
        let closed = ClosedProblem { dealt: self.open, is_solved };
        match (self.stack.pop(), &mut self.order) {
            (Some(top), order) if order.is_none() || top.difficulty == Difficulty::Garbage => self.open = top,
            (_, None) => self.open = self.dealer.deal(setup),
            (_, Some(order)) => {
                order.extend((setup.settings.is_peaceful && !is_solved).then_some(self.open));
                self.open_next_in_order(!setup.settings.is_peaceful);
            }
        }
        (self.opened, self.hints) = (self.opened + 1, 0);
        match &mut self.bot_submits_at {
            Some(at) => *at = now + pacing::bot_time(self.open.difficulty, self.bot_slowness, &mut self.rng),
            None => self.closed.push(closed),
        }
    }

    /// Returns whether it landed.
    pub(super) fn take_hit(&mut self, attack: Attack, from: PlayerIndex, now: Millis, setup: &Setup) -> bool {
        self.hits.retain(|&(_, at)| now - at <= RECENT_HIT_TIME);
        self.hits.push((from, now));
        match attack.duration() {
            None => self.stack.push(self.dealer.deal_of(Difficulty::Garbage, setup)),
            Some(_) if now < self.immune_until => return false,
            Some(span) => {
                let until = now + if setup.settings.is_intense { span * 13 / 10 } else { span };
                self.change_rate(now, |player| player.debuff = Some(Debuff { attack, from, until }));
            }
        }
        true
    }

    pub(super) fn next_timer(&self) -> Millis {
        let timers = [self.debuff.map(|debuff| debuff.until), self.limited_until, self.bot_submits_at];
        timers.iter().fold(self.next_arrival, |soonest, timer| timer.map_or(soonest, |at| at.min(soonest)))
    }

    /// Ends what has run out, and takes a problem that is due.
    pub(super) fn run_timers(&mut self, now: Millis, setup: &Setup) {
        if self.debuff.is_some_and(|debuff| debuff.until <= now) {
            self.end_debuff(now);
        }
        if self.limited_until.is_some_and(|until| until <= now) {
            self.change_rate(now, |player| player.limited_until = None);
        }
        if self.next_arrival <= now {
            // Arrivals land on top of the openers, so a person's are easy too until they open their third problem.
            let is_opener = setup.rules >= VERSION_2 && self.bot_submits_at.is_none() && self.opened < OPENERS as u32;
            self.stack.push(if is_opener { self.dealer.deal_opener(setup) } else { self.dealer.deal(setup) });
            self.put_stack_in_order();
            self.next_arrival = now + pacing::arrival_gap(now, setup.settings, &mut self.rng) * 2 / self.rate();
        }
    }

    fn end_debuff(&mut self, now: Millis) {
        self.change_rate(now, |player| player.debuff = None);
        self.immune_until = now + IMMUNITY;
    }

    /// In halves of the usual rate of arrivals.
    fn rate(&self) -> Millis {
        let leaking = if self.suffers(Attack::MemoryLeak) { 4 } else { 2 };
        if self.limited_until.is_some() { leaking / 2 } else { leaking }
    }

    /// The wait that is left for the next arrival stretches or shrinks with the rate.
    fn change_rate(&mut self, now: Millis, change: impl FnOnce(&mut Self)) {
        let before = self.rate();
        change(self);
        self.next_arrival = now + (self.next_arrival - now) * before / self.rate();
    }
}

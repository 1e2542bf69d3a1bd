//! One player of a match, person or bot: their problems, their score and their timers.

use super::Difficulty;
use super::attacks_and_items::{
    Attack, IMMUNITY, Item, LIMITER_COOLDOWN, LIMITER_TIME, MAX_HINTS, RECENT_HIT_TIME, Targeting,
};
use super::dealer::{Dealer, DealtProblem};
use super::pacing;
use super::setup::Setup;
use crate::Rng;
use crate::ranking::PlayerIndex;
use crate::time::Millis;
use rand::{RngExt, SeedableRng};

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

/// Times count from the start of the match.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub open: DealtProblem,
    /// Counts the problems opened, which tells a problem from an earlier deal of it.
    pub opened: u32,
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
    /// Who attacked and when, oldest first. Old ones are dropped.
    pub hits: Vec<(PlayerIndex, Millis)>,
    pub(super) bot_submits_at: Option<Millis>,
    /// Breaks ties between targets. It is drawn ahead, so that a player can see whom they will hit.
    pub(super) tie_break: u64,
    /// Each player has their own, so that one player's action changes no other player's random draws.
    pub(super) rng: Rng,
    limiter_ready_at: Millis,
    dealer: Dealer,
}

impl Player {
    pub(super) fn new(index: PlayerIndex, setup: &Setup) -> Self {
        let mut rng = Rng::seed_from_u64(u64::from(setup.seed) << 8 | index.0 as u64);
        let mut dealer = Dealer::new(Rng::seed_from_u64(rng.random()));
        let open = dealer.deal(setup);
        Self {
            open,
            opened: 1,
            hints: 0,
            stack: vec![dealer.deal(setup), dealer.deal(setup)],
            score: 0,
            solved: 0,
            streak: 0,
            targeting: Targeting::default(),
            debuff: None,
            immune_until: 0,
            limited_until: None,
            next_arrival: pacing::arrival_gap(0, setup.settings.length(), &mut rng),
            out: None,
            hits: Vec::new(),
            bot_submits_at: setup.is_bot(index).then(|| pacing::bot_time(open.difficulty, &mut rng)),
            tie_break: rng.random(),
            rng,
            limiter_ready_at: 0,
            dealer,
        }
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

    pub fn may_buy(&self, item: Item, now: Millis) -> Result<(), PurchaseError> {
        Err(match item {
            Item::ClearDebuff if self.debuff.is_none() => PurchaseError::NoDebuff,
            Item::MemoryDefrag if self.stack.iter().all(|dealt| dealt.difficulty != Difficulty::Garbage) => {
                PurchaseError::NoGarbage
            }
            Item::RateLimiter if now < self.limiter_ready_at => PurchaseError::CoolingDown,
            Item::Hint if self.hints >= MAX_HINTS => PurchaseError::NoHintLeft,
            _ if self.score < item.cost() => PurchaseError::TooFewPoints,
            _ => return Ok(()),
        })
    }

    pub(super) fn buy(&mut self, item: Item, now: Millis, setup: &Setup) -> Result<(), PurchaseError> {
        self.may_buy(item, now)?;
        self.score -= item.cost();
        match item {
            Item::ClearDebuff => self.end_debuff(now),
            Item::MemoryDefrag => self.stack.retain(|dealt| dealt.difficulty != Difficulty::Garbage),
            Item::SkipProblem => {
                self.streak = 0;
                self.open_next(now, setup);
            }
            Item::RateLimiter => {
                self.limiter_ready_at = now + LIMITER_COOLDOWN;
                self.change_pace(now, |player| player.limited_until = Some(now + LIMITER_TIME));
            }
            Item::Hint => self.hints += 1,
        }
        Ok(())
    }

    pub(super) fn open_next(&mut self, now: Millis, setup: &Setup) {
        self.open = self.stack.pop().unwrap_or_else(|| self.dealer.deal(setup));
        (self.opened, self.hints) = (self.opened + 1, 0);
        if let Some(submits_at) = &mut self.bot_submits_at {
            *submits_at = now + pacing::bot_time(self.open.difficulty, &mut self.rng);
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
                self.change_pace(now, |player| player.debuff = Some(Debuff { attack, from, until }));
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
            self.change_pace(now, |player| player.limited_until = None);
        }
        if self.next_arrival <= now {
            self.stack.push(self.dealer.deal(setup));
            self.next_arrival =
                now + pacing::arrival_gap(now, setup.settings.length(), &mut self.rng) * 2 / self.pace();
        }
    }

    fn end_debuff(&mut self, now: Millis) {
        self.change_pace(now, |player| player.debuff = None);
        self.immune_until = now + IMMUNITY;
    }

    /// In halves of the usual pace of arrivals.
    fn pace(&self) -> Millis {
        let leaking = if self.suffers(Attack::MemoryLeak) { 4 } else { 2 };
        if self.limited_until.is_some() { leaking / 2 } else { leaking }
    }

    /// The wait that is left for the next arrival stretches or shrinks with the pace.
    fn change_pace(&mut self, now: Millis, change: impl FnOnce(&mut Self)) {
        let before = self.pace();
        change(self);
        self.next_arrival = now + (self.next_arrival - now) * before / self.pace();
    }
}

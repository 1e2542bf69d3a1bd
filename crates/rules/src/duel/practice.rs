//! A run on the device alone: solo, against a bot, or against a friend's recorded attempts. It yields a duel's
//! snapshots, so the duel's screens show it. The player is always in the first slot. They and a bot have no names,
//! since the screens word those.

use super::ROUNDS;
use super::bot::Level;
use super::challenge::Challenge;
use super::options::Options;
use super::phase::{LAST_RESULT_TIME, phase};
use super::scoring::series_wins;
use super::snapshot::{Player, RoundResult, Side, Snapshot};
use crate::Rng;
use crate::puzzles::{self, Card, PuzzleKind, anagram, with_levelled};
use crate::round::{Attempt, Phase, ROUND_TIME, Round, Stage, answer};
use crate::time::{Millis, ServerTime};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

const COUNTDOWN: Millis = 3_500;
const RESULT_TIME: Millis = 10_000;
const NEXT_ROUND_LEAD: Millis = 500;
/// A rival's attempt is known in advance, so a player who has answered waits no longer than this for it.
const LONGEST_WAIT: Millis = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rival {
    Nobody,
    Bot(Level),
    /// The sender of a challenge.
    Friend,
    /// The other side of a challenge that has been answered, which leaves nothing to play.
    Answer,
    /// The same, for someone who played on neither side.
    Onlooker,
}

/// Which puzzles a run draws.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub options: Options,
    /// The kind of all three rounds, whatever the options say of kinds.
    pub drill: Option<String>,
}

impl Plan {
    /// `classic` are the kinds that Classic draws from, and `earlier` those of the run before.
    fn kinds(&self, classic: &[&'static PuzzleKind], earlier: &[String], rng: &mut Rng) -> Vec<&'static PuzzleKind> {
        let mut kinds = with_levelled(classic);
        if let Some(kind) = kinds.iter().find(|kind| Some(kind.id) == self.drill.as_deref()) {
            return vec![*kind; ROUNDS];
        } else if self.options.is_mix {
            kinds.retain(|kind| kind.id != anagram::KIND.id && !earlier.iter().any(|id| id == kind.id));
        } else {
            kinds = classic.to_vec();
        }
        kinds.shuffle(rng);
        kinds.truncate(ROUNDS);
        kinds
    }
}

/// The tab stores it as JSON, so that it survives a reload.
#[derive(Clone, Serialize, Deserialize)]
pub struct Practice {
    rival: Rival,
    /// Each round's playback time, and its result as far as that is known.
    rounds: Vec<(Millis, RoundResult)>,
    snapshot: Snapshot,
}

impl Practice {
    /// Draws new puzzles. `classic` are the kinds that Classic draws from.
    pub fn start(
        plan: &Plan,
        classic: &[&'static PuzzleKind],
        bot: Option<Level>,
        rng: &mut Rng,
        now: ServerTime,
    ) -> Self {
        Self::of_kinds(plan.kinds(classic, &[], rng), plan.options, bot, rng, now)
    }

    fn of_kinds(kinds: Vec<&PuzzleKind>, options: Options, bot: Option<Level>, rng: &mut Rng, now: ServerTime) -> Self {
        let draw = |kind: &PuzzleKind| {
            let Card { prompt, answers } = match kind.id == anagram::KIND.id {
                true => anagram::card_at(options.level, options.words, rng),
                false => kind.card_at(options.level, rng),
            };
            let attempts = vec![None, bot.and_then(|bot| bot.attempt(kind.id, options.level, &answers, rng))];
            let solution = answers[0].clone();
            (kind.playback_at(options.level), RoundResult { kind: kind.id.into(), solution, prompt, answers, attempts })
        };
        let rounds = kinds.into_iter().map(draw).collect();
        Self::new(bot.map_or(Rival::Nobody, Rival::Bot), bot.map(|_| ""), options, rounds, now)
    }

    /// Plays a challenge's puzzles against its sender. `kinds` are all that the page has.
    pub fn accept(challenge: &Challenge, kinds: &[&PuzzleKind], now: ServerTime) -> Self {
        let against_sender = |round: &RoundResult| {
            let kind = kinds.iter().find(|kind| kind.id == round.kind);
            let playback_ms = kind.map_or(0, |kind| kind.playback_at(challenge.options.level));
            (playback_ms, RoundResult { attempts: vec![None, round.attempt(Side::First).cloned()], ..round.clone() })
        };
        let rounds = challenge.rounds.iter().map(against_sender).collect();
        Self::new(Rival::Friend, Some(&challenge.names[0]), challenge.options, rounds, now)
    }

    /// The final screen of a challenge that has been answered. `me` is the viewer's side in it, if they have one.
    pub fn review(challenge: &Challenge, me: Option<Side>, now: ServerTime) -> Self {
        let (mut names, mut rounds) = (challenge.names.clone(), challenge.rounds.clone());
        if me == Some(Side::Second) {
            names.reverse();
            rounds.iter_mut().for_each(|round| round.attempts.reverse());
        }
        let players = names.into_iter().map(|name| Player { name, ..Player::default() }).collect();
        let settled_at = Some(now + -LAST_RESULT_TIME);
        let snapshot =
            Snapshot { players, results: rounds, settled_at, options: challenge.options, ..Snapshot::default() };
        Self { rival: if me.is_some() { Rival::Answer } else { Rival::Onlooker }, rounds: Vec::new(), snapshot }
    }

    /// "Play again". A bot stays, and keeps the series. A friend's attempts don't fit new puzzles.
    pub fn again(&self, plan: &Plan, classic: &[&'static PuzzleKind], rng: &mut Rng, now: ServerTime) -> Self {
        let kinds = plan.kinds(classic, &self.snapshot.kinds, rng);
        let Rival::Bot(bot) = self.rival else { return Self::of_kinds(kinds, plan.options, None, rng, now) };
        let mut next = Self::of_kinds(kinds, plan.options, Some(bot), rng, now);
        next.snapshot.is_rematch = true;
        next.snapshot.earlier_wins = [Side::First, Side::Second].map(|side| series_wins(&self.snapshot, side));
        next
    }

    fn new(
        rival: Rival,
        rival_name: Option<&str>,
        options: Options,
        rounds: Vec<(Millis, RoundResult)>,
        now: ServerTime,
    ) -> Self {
        let me = Player::default();
        let opponent = rival_name.map(|name| Player { name: name.into(), ..Player::default() });
        let kinds = rounds.iter().map(|(_, round)| round.kind.clone()).collect();
        let snapshot =
            Snapshot { players: [me].into_iter().chain(opponent).collect(), options, kinds, ..Snapshot::default() };
        let mut practice = Self { rival, rounds, snapshot };
        practice.deal(now + COUNTDOWN);
        practice
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn rival(&self) -> Rival {
        self.rival
    }

    /// What a bot scores on these kinds at this level, on average.
    pub fn usual_total(&self, bot: Level) -> u32 {
        const RUNS: u32 = 200;
        let (rng, level): (_, puzzles::Level) = (&mut Rng::seed_from_u64(0), self.snapshot.options.level);
        let rounds = (0..RUNS).flat_map(|_| &self.snapshot.results);
        let attempts = rounds.filter_map(|round| bot.attempt(&round.kind, level, &round.answers, rng));
        attempts.map(|attempt| u32::from(attempt.score)).sum::<u32>() / RUNS
    }

    /// In the round in play.
    pub fn attempt(&self, side: Side) -> Option<&Attempt> {
        self.rounds.get(self.snapshot.results.len())?.1.attempt(side)
    }

    /// A second answer, or one outside the 30 s, is ignored.
    pub fn submit(&mut self, typed: &str, now: ServerTime) -> Result<(), answer::AnswerError> {
        let answer = answer::normalise(typed)?;
        let is_open = matches!(phase(&self.snapshot, now), Phase::Round { stage: Stage::Open, .. });
        if let Some(round) = self.snapshot.round.as_ref().filter(|_| is_open) {
            let (_, result) = &mut self.rounds[self.snapshot.results.len()];
            let answer = self.snapshot.options.words.without_accents(&answer);
            let correct = result.answers.contains(&answer);
            result.attempts[0].get_or_insert(Attempt::new(answer, correct, round.locks_at() - now));
            self.advance(now);
        }
        Ok(())
    }

    pub fn next_round(&mut self, now: ServerTime) {
        if let Some(round) = &mut self.snapshot.round {
            round.starts_at = round.starts_at.min(now + NEXT_ROUND_LEAD);
        }
    }

    /// Shows who has answered by now, and ends a round that is over.
    pub fn advance(&mut self, now: ServerTime) {
        let Some(locks_at) = self.snapshot.round.as_ref().map(Round::locks_at) else { return };
        let answers_at = |side| self.attempt(side).map_or(locks_at, |attempt| locks_at + -attempt.ms_remaining);
        let [mine, theirs] = [Side::First, Side::Second].map(answers_at);
        let ends_at = if self.rival == Rival::Nobody { mine } else { theirs.clamp(mine, mine + LONGEST_WAIT) };
        for (player, at) in self.snapshot.players.iter_mut().zip([mine, theirs]) {
            player.answered = now >= at && now < ends_at;
        }
        if now >= ends_at {
            self.snapshot.results.push(self.rounds[self.snapshot.results.len()].1.clone());
            self.snapshot.settled_at = Some(now);
            self.deal(now + RESULT_TIME);
        }
    }

    fn deal(&mut self, starts_at: ServerTime) {
        let played = self.snapshot.results.len();
        self.snapshot.round = self.rounds.get(played).map(|(playback_ms, result)| Round {
            number: played as u8 + 1,
            kind: result.kind.clone(),
            starts_at,
            playback_ms: *playback_ms,
            time_ms: ROUND_TIME,
            prompt: Some(result.prompt.clone()),
        });
    }
}

//! A solo run on the device alone. It yields a duel's snapshots, so the duel's screens show it.

use super::ROUNDS;
use super::phase::phase;
use super::snapshot::{Player, RoundResult, Snapshot};
use crate::Rng;
use crate::puzzles::{Card, PuzzleKind};
use crate::round::{Attempt, Phase, Round, Stage, answer, score};
use crate::time::{Millis, ServerTime};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

const COUNTDOWN: Millis = 3_500;
const RESULT_TIME: Millis = 10_000;
const NEXT_ROUND_LEAD: Millis = 500;

/// The tab stores it as JSON, so that it survives a reload.
#[derive(Serialize, Deserialize)]
pub struct Practice {
    /// Each round, whose start is not set yet, with its right answers.
    cards: Vec<(Round, Vec<String>)>,
    snapshot: Snapshot,
}

impl Practice {
    pub fn start(mut kinds: Vec<&'static PuzzleKind>, rng: &mut Rng, now: ServerTime) -> Self {
        kinds.shuffle(rng);
        let draw = |(kind, number): (&PuzzleKind, u8)| {
            let (Card { prompt, answers }, playback_ms) = ((kind.generate)(rng), kind.playback_ms);
            (Round { number, kind: kind.id.into(), starts_at: now, playback_ms, prompt: Some(prompt) }, answers)
        };
        let cards = kinds.into_iter().take(ROUNDS).zip(1..).map(draw).collect();
        let players = vec![Player { name: "You".into(), ..Player::default() }];
        let mut practice = Self { cards, snapshot: Snapshot { players, ..Snapshot::default() } };
        practice.deal(now + COUNTDOWN);
        practice
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// An answer outside the 30 s is ignored.
    pub fn submit(&mut self, typed: &str, now: ServerTime) -> Result<(), answer::AnswerError> {
        let answer = answer::normalise(typed)?;
        let is_open = matches!(phase(&self.snapshot, now), Phase::Round { stage: Stage::Open, .. });
        if let Some(round) = self.snapshot.round.as_ref().filter(|_| is_open) {
            let correct = self.cards[self.snapshot.results.len()].1.contains(&answer);
            let ms_remaining = round.locks_at() - now;
            let score = score(correct, ms_remaining);
            self.settle(Some(Attempt { answer, correct, ms_remaining, score }), now);
        }
        Ok(())
    }

    pub fn next_round(&mut self, now: ServerTime) {
        if let Some(round) = &mut self.snapshot.round {
            round.starts_at = round.starts_at.min(now + NEXT_ROUND_LEAD);
        }
    }

    /// Ends a round whose time is up.
    pub fn advance(&mut self, now: ServerTime) {
        if self.snapshot.round.as_ref().is_some_and(|round| now >= round.locks_at()) {
            self.settle(None, now);
        }
    }

    fn settle(&mut self, attempt: Option<Attempt>, now: ServerTime) {
        let (round, answers) = &self.cards[self.snapshot.results.len()];
        let solution = answers[0].clone();
        self.snapshot.results.push(RoundResult { kind: round.kind.clone(), solution, attempts: vec![attempt] });
        self.snapshot.settled_at = Some(now);
        self.deal(now + RESULT_TIME);
    }

    fn deal(&mut self, starts_at: ServerTime) {
        let played = self.snapshot.results.len();
        self.snapshot.round = self.cards.get(played).map(|(round, _)| Round { starts_at, ..round.clone() });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::duel::snapshot::Side;
    use crate::puzzles::KINDS;
    use rand::SeedableRng;

    #[test]
    fn scores_a_right_a_wrong_and_a_missing_answer() {
        let mut run = Practice::start(KINDS.to_vec(), &mut Rng::seed_from_u64(1), ServerTime(0));
        let opens_at = |run: &Practice| run.snapshot.round.as_ref().unwrap().opens_at();
        let right = run.cards[0].1[0].to_lowercase();

        run.submit(&right, opens_at(&run) + -1).unwrap();
        assert!(run.snapshot.results.is_empty(), "an early answer is ignored");
        run.submit(&right, opens_at(&run) + 7_500).unwrap();
        run.submit("wrong", opens_at(&run)).unwrap();
        let end = opens_at(&run) + 30_000;
        run.advance(end);

        let scores: Vec<_> = run.snapshot.results.iter().map(|round| round.score(Side::First)).collect();
        assert_eq!(scores, [210, 0, 0]);
        assert_eq!(phase(&run.snapshot, end + 3_000), Phase::Final);
    }
}

//! Totals, the winner and the series.

use super::ROUNDS;
use super::snapshot::{RoundResult, Side, Snapshot};
use crate::round::{Attempt, ROUND_TIME};
use crate::time::Millis;
use std::cmp::Ordering;

impl RoundResult {
    pub fn score(&self, side: Side) -> u32 {
        self.attempt(side).map_or(0, |attempt| attempt.score.into())
    }

    /// Equal scores are a win for nobody.
    pub fn won_by(&self, side: Side) -> bool {
        self.score(side) > self.score(side.other())
    }
}

pub fn total(results: &[RoundResult], side: Side) -> u32 {
    results.iter().map(|result| result.score(side)).sum()
}

/// A wrong answer counts its time, and no answer counts the whole round.
pub fn total_time(results: &[RoundResult], side: Side) -> Millis {
    let taken = |result: &RoundResult| result.attempt(side).map_or(ROUND_TIME, Attempt::time_taken);
    results.iter().map(taken).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub outcome: Outcome,
    /// The totals were equal, so the summed answer times were compared.
    pub on_time: bool,
}

pub fn verdict(results: &[RoundResult], me: Side) -> Verdict {
    let by_points = total(results, me).cmp(&total(results, me.other()));
    let by_time = total_time(results, me.other()).cmp(&total_time(results, me));
    let outcome = match by_points.then(by_time) {
        Ordering::Greater => Outcome::Win,
        Ordering::Less => Outcome::Loss,
        Ordering::Equal => Outcome::Draw,
    };
    Verdict { outcome, on_time: by_points.is_eq() }
}

/// How close it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    Points(u32),
    /// On equal totals.
    Time(Millis),
}

/// None for a draw.
pub fn margin(results: &[RoundResult]) -> Option<Margin> {
    let points = total(results, Side::First).abs_diff(total(results, Side::Second));
    match (points, (total_time(results, Side::First) - total_time(results, Side::Second)).abs()) {
        (0, 0) => None,
        (0, gap) => Some(Margin::Time(gap)),
        _ => Some(Margin::Points(points)),
    }
}

/// A side's wins in this run of rematches, with this duel once it is over. A draw counts for nobody.
pub fn series_wins(duel: &Snapshot, side: Side) -> u32 {
    let has_won = duel.results.len() == ROUNDS && verdict(&duel.results, side).outcome == Outcome::Win;
    duel.earlier_wins[side as usize] + u32::from(has_won)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::round::score;

    /// Each player's (right, time left), or no answer.
    fn round(attempts: [Option<(bool, Millis)>; 2]) -> RoundResult {
        let attempt = |(correct, ms_remaining)| Attempt {
            answer: "1".into(),
            correct,
            ms_remaining,
            score: score(correct, ms_remaining),
        };
        let attempts = attempts.map(|given| given.map(attempt)).to_vec();
        RoundResult { attempts, ..RoundResult::default() }
    }

    fn outcomes(results: &[RoundResult]) -> ([Outcome; 2], bool) {
        let [first, second] = [Side::First, Side::Second].map(|side| verdict(results, side));
        ([first.outcome, second.outcome], first.on_time)
    }

    #[test]
    fn the_higher_total_wins_however_slow() {
        let results = [round([Some((true, 100)), Some((false, 29_000))])];
        assert_eq!(outcomes(&results), ([Outcome::Win, Outcome::Loss], false));
        assert!(results[0].won_by(Side::First));
    }

    #[test]
    fn one_millisecond_breaks_a_tie_but_wins_no_round() {
        let results = [round([Some((true, 22_000)), Some((true, 22_001))])];
        assert_eq!(outcomes(&results), ([Outcome::Loss, Outcome::Win], true));
        assert!(!results[0].won_by(Side::First) && !results[0].won_by(Side::Second));
    }

    #[test]
    fn a_wrong_answer_counts_its_time_and_none_counts_thirty_seconds() {
        let results = [round([Some((false, 1_000)), None])];
        assert_eq!(total_time(&results, Side::First), 29_000);
        assert_eq!(total_time(&results, Side::Second), 30_000);
        assert_eq!(outcomes(&results), ([Outcome::Win, Outcome::Loss], true));
    }

    #[test]
    fn the_margin_is_in_points_and_then_in_time() {
        let margin_of = |left: [Millis; 2]| margin(&[round(left.map(|left| Some((true, left))))]);
        assert_eq!(margin_of([21_999, 22_000]).unwrap(), Margin::Points(5));
        assert_eq!(margin_of([22_450, 22_000]).unwrap(), Margin::Time(450));
        assert_eq!(margin_of([22_000, 22_003]).unwrap(), Margin::Time(3));
        assert_eq!(margin_of([22_000, 22_000]), None);
    }

    #[test]
    fn a_duel_joins_the_series_only_once_it_is_over() {
        let wins = |rounds, attempts| {
            let duel = Snapshot { results: vec![round(attempts); rounds], earlier_wins: [1, 1], ..Snapshot::default() };
            [Side::First, Side::Second].map(|side| series_wins(&duel, side))
        };
        assert_eq!(wins(2, [None, Some((true, 9_000))]), [1, 1]);
        assert_eq!(wins(3, [None, Some((true, 9_000))]), [1, 2]);
        assert_eq!(wins(3, [None, None]), [1, 1]);
    }

    #[test]
    fn equal_totals_and_times_are_a_draw() {
        let results = [round([Some((true, 9_000)), None]), round([None, Some((true, 9_000))])];
        assert_eq!(outcomes(&results), ([Outcome::Draw; 2], true));
    }
}

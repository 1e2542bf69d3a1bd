//! What a browser remembers of challenges: the runs that it began, and which times are its own.

use crate::seats::Storage;
use duelz_rules::duel::challenge::Challenge;
use duelz_rules::duel::practice::Practice;
use duelz_rules::duel::snapshot::{RoundResult, Side};

const RUNS: &str = "duelz.duel.challenges";
const OWN_TIMES: &str = "duelz.duel.own-times";
const MAX_RUNS: usize = 30;
const MAX_OWN_TIMES: usize = 100;

/// Tells one player's play of these puzzles from any other.
pub fn key_of(rounds: &[RoundResult], side: Side) -> String {
    let round = |round: &RoundResult| {
        format!("{} {};", round.prompt, round.attempt(side).map_or(-1, |attempt| attempt.ms_remaining))
    };
    rounds.iter().map(round).collect()
}

/// `key` is that of the challenge's sender.
pub fn keep_run(browser: &impl Storage, key: &str, run: &Practice) {
    browser.put_first(RUNS, (key.to_owned(), run.clone()), MAX_RUNS, |one, other| one.0 == other.0);
}

pub fn find_run(browser: &impl Storage, challenge: &Challenge) -> Option<Practice> {
    let key = key_of(&challenge.rounds, Side::First);
    let runs: Vec<(String, Practice)> = browser.read(RUNS)?;
    runs.into_iter().find(|(other, _)| *other == key).map(|(_, run)| run)
}

/// Call it for a result that may be sent as a link.
pub fn note_own(browser: &impl Storage, rounds: &[RoundResult], me: Side) {
    browser.put_first(OWN_TIMES, key_of(rounds, me), MAX_OWN_TIMES, String::eq);
}

/// The side of a reply that this browser played.
pub fn own_side(browser: &impl Storage, reply: &Challenge) -> Option<Side> {
    let own: Vec<String> = browser.read(OWN_TIMES)?;
    [Side::First, Side::Second].into_iter().find(|&side| own.contains(&key_of(&reply.rounds, side)))
}

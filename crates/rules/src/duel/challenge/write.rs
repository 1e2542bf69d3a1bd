//! From finished rounds to a fragment.

use super::envelope::{MAX_BYTES, MAX_CLASSIC_BYTES, seal};
use super::{CLASSIC_FORMAT, FIRST_RIGHT, FORMAT, NO_ANSWER, WRONG};
use crate::duel::ROUNDS;
use crate::duel::options::Options;
use crate::duel::snapshot::{RoundResult, Side};
use crate::round::{Attempt, ROUND_TIME};
use crate::text::{GraphemeStarts, shorten};

const MAX_WRONG_ANSWER_BYTES: usize = 9;

/// `players` is the sender and, in an answer to a challenge, the one who made it. Names are shortened to
/// fit. None if the rounds lack their puzzles, or those alone are too long.
pub fn write(
    rounds: &[RoundResult],
    options: Options,
    players: &[(Side, &str)],
    starts: GraphemeStarts,
) -> Option<String> {
    if rounds.len() != ROUNDS || rounds.iter().any(|round| round.answers.is_empty()) {
        return None;
    }
    let is_drill = rounds[0].kind == rounds[1].kind;
    let (mut bytes, max_bytes) = match options == Options::default() && !is_drill {
        true => (vec![CLASSIC_FORMAT], MAX_CLASSIC_BYTES),
        false => (vec![FORMAT, options.is_mix.into(), options.level as u8, options.words as u8], MAX_BYTES),
    };
    bytes.push(players.len() as u8);
    for round in rounds {
        push_text(&mut bytes, &round.kind);
        push_text(&mut bytes, &round.prompt);
        bytes.push(round.answers.len() as u8);
        round.answers.iter().for_each(|answer| push_text(&mut bytes, answer));
        players.iter().for_each(|&(side, _)| push_attempt(&mut bytes, round.attempt(side), &round.answers, starts));
    }
    for (index, (_, name)) in players.iter().enumerate() {
        let share = max_bytes.checked_sub(bytes.len())? / (players.len() - index);
        push_text(&mut bytes, &shorten(starts, name, share.checked_sub(1)?.min(u8::MAX.into())));
    }
    Some(seal(bytes))
}

fn push_text(bytes: &mut Vec<u8>, text: &str) {
    bytes.push(text.len() as u8);
    bytes.extend_from_slice(text.as_bytes());
}

fn push_attempt(bytes: &mut Vec<u8>, attempt: Option<&Attempt>, answers: &[String], starts: GraphemeStarts) {
    let Some(attempt) = attempt else { return bytes.push(NO_ANSWER) };
    if let Some(place) = answers.iter().position(|answer| *answer == attempt.answer) {
        bytes.push(FIRST_RIGHT.wrapping_add(place as u8));
    } else {
        bytes.push(WRONG);
        push_text(bytes, &shorten(starts, &attempt.answer, MAX_WRONG_ANSWER_BYTES));
    }
    bytes.extend_from_slice(&(attempt.ms_remaining.clamp(0, ROUND_TIME) as u16).to_le_bytes());
}

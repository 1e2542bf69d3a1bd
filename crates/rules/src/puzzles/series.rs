//! Next Number: type the sixth term of a series.
//!
//! The measure of difficulty is the rank of the simplest rule that fits, and each level has its own rules.

use super::notation::{read_number, read_numbers, write_numbers};
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use rand::RngExt;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "series",
    title: TRANSLATED,
    playback_ms: 0,
    generate: |rng| generate(rng, Level::Normal),
    spell: str::to_owned,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [0; 3],
    example: ("1 2 3 4 5", "6"),
    fits,
    bot_ms: [4_500, 10_000, 19_000],
    bot_right_in_100: [96, 86, 64],
};

const SHOWN: usize = 5;
/// Larger terms make the sums hard, not the rule.
const MAX_TERM: i32 = 400;

/// The terms that are shown, then the answer.
type Terms = [i32; SHOWN + 1];

fn generate(rng: &mut Rng, level: Level) -> Card {
    let rules: &[fn(&mut Rng) -> Terms] = match level {
        Level::Easy => &[same_gap],
        // There are few series of the last rule, so it is drawn less often.
        Level::Normal => &[growing_gaps, growing_gaps, two_gaps, two_gaps, same_factor],
        Level::Hard => &[multiply_and_add, multiply_or_add, sum_of_two],
    };
    let rule = rules[rng.random_range(0..rules.len())];
    loop {
        let terms = rule(rng);
        let is_fit = |place: usize| (1..=MAX_TERM).contains(&terms[place]) && !terms[..place].contains(&terms[place]);
        if (0..terms.len()).all(is_fit) && !has_rival(terms) {
            return Card { prompt: write_numbers(&terms[..SHOWN]), answers: vec![terms[SHOWN].to_string()] };
        }
    }
}

/// `next` is given a term and its place.
fn from(first: i32, mut next: impl FnMut(i32, i32) -> i32) -> Terms {
    let mut terms = [first; SHOWN + 1];
    for place in 0..SHOWN {
        terms[place + 1] = next(terms[place], place as i32);
    }
    terms
}

fn either_way(rng: &mut Rng, mut terms: Terms) -> Terms {
    if rng.random() {
        terms.reverse();
    }
    terms
}

fn either_sign(rng: &mut Rng) -> i32 {
    rng.random_range(2..=9) * if rng.random() { 1 } else { -1 }
}

/// 3 7 11 15 19
fn same_gap(rng: &mut Rng) -> Terms {
    let gap = rng.random_range(2..=10);
    let terms = from(rng.random_range(1..=25), |term, _| term + gap);
    either_way(rng, terms)
}

/// 2 5 10 17 26
fn growing_gaps(rng: &mut Rng) -> Terms {
    let (gap, growth) = (rng.random_range(1..=9), rng.random_range(1..=4));
    let terms = from(rng.random_range(1..=30), |term, place| term + gap + growth * place);
    either_way(rng, terms)
}

/// 4 11 9 16 14
fn two_gaps(rng: &mut Rng) -> Terms {
    loop {
        let gaps = [either_sign(rng), either_sign(rng)];
        if gaps[0] != gaps[1] {
            return from(rng.random_range(1..=50), |term, place| term + gaps[place as usize % 2]);
        }
    }
}

/// 3 6 12 24 48
fn same_factor(rng: &mut Rng) -> Terms {
    let factor = rng.random_range(2..=3);
    let terms = from(rng.random_range(1..=12), |term, _| term * factor);
    either_way(rng, terms)
}

/// 2 7 17 37 77
fn multiply_and_add(rng: &mut Rng) -> Terms {
    let (factor, extra) = (rng.random_range(2..=3), either_sign(rng));
    from(rng.random_range(1..=15), |term, _| term * factor + extra)
}

/// 3 6 11 22 27
fn multiply_or_add(rng: &mut Rng) -> Terms {
    let (factor, extra, turn) = (rng.random_range(2..=4), either_sign(rng), rng.random_range(0..2));
    from(rng.random_range(2..=15), |term, place| if place % 2 == turn { term * factor } else { term + extra })
}

/// 4 7 11 18 29
fn sum_of_two(rng: &mut Rng) -> Terms {
    let mut terms = [rng.random_range(2..=25); SHOWN + 1];
    terms[1] = rng.random_range(2..=25);
    for place in 2..terms.len() {
        terms[place] = terms[place - 2] + terms[place - 1];
    }
    terms
}

/// Whether a rule that a player might think of, dealt or not, fits the terms and gives another answer.
fn has_rival([a, b, c, d, e, answer]: Terms) -> bool {
    let [p, q, r, s] = [b - a, c - b, d - c, e - d];
    let rules = [
        // The gaps between the gaps change evenly, or not at all.
        (s - p == 3 * (r - q), e + q + 3 * (s - r)),
        // The gaps are multiplied.
        (q * q == p * r && r * r == q * s, e + s * s / r),
        // Each gap is the sum of the two before.
        (r == p + q && s == q + r, e + r + s),
        // Each term is the sum of the three before.
        (d == a + b + c && e == b + c + d, c + d + e),
        // Two series take turns, by adding or by multiplying.
        (c - a == e - c, d + d - b),
        (c * c == a * e, d * d / b),
        // Multiplying and adding take turns, either one first.
        (b * c == a * d && q == s, e * b / a),
        (c * d == b * e && p == r, e + p),
    ];
    rules.iter().any(|&(fits, next)| fits && next != answer)
}

fn fits(prompt: &str, answer: &str) -> bool {
    read_numbers(prompt).is_some_and(|terms| terms.len() == SHOWN) && read_number(answer).is_some()
}

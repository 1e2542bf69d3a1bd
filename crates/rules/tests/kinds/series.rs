use crate::{assert_bands, assert_solves, numbers};
use std::collections::BTreeSet;

/// The rank of a rule that is never dealt, but that a player might try.
const UNDEALT: usize = 4;

/// Tries each rule with every small constant. Gives the rank and the sixth term of each that fits.
fn readings(prompt: &str) -> BTreeSet<(usize, i64)> {
    let t: Vec<i64> = numbers(prompt).into_iter().map(|term| term as i64).collect();
    let mut found = BTreeSet::new();
    // A rule takes the terms before `given` as they are, and works out term `n` from those before it.
    let mut try_rule = |rank: usize, given: usize, rule: &dyn Fn(usize) -> i64| {
        if (given..5).all(|n| rule(n) == t[n]) {
            found.insert((rank, rule(5)));
        }
    };
    let gap = |n: usize| t[n] - t[n - 1];
    try_rule(1, 2, &|n| t[n - 1] + gap(1));
    try_rule(2, 3, &|n| t[n - 1] + gap(n - 2));
    if (2..5).all(|n| t[n] * t[0] == t[n - 1] * t[1]) {
        try_rule(2, 2, &|n| t[n - 1] * t[1] / t[0]);
    }
    try_rule(3, 2, &|n| t[n - 1] + t[n - 2]);
    try_rule(UNDEALT, 2, &|n| t[n - 1] * t[n - 2]);
    try_rule(UNDEALT, 3, &|n| t[n - 1] + t[n - 2] + t[n - 3]);
    try_rule(UNDEALT, 4, &|n| 2 * t[n - 2] - t[n - 4]);
    try_rule(UNDEALT, 4, &|n| 4 * t[n - 1] - 6 * t[n - 2] + 4 * t[n - 3] - t[n - 4]);
    for extra in -30..=30 {
        try_rule(2, 2, &|n| t[n - 1] + gap(n - 1) + extra);
        try_rule(UNDEALT, 2, &|n| t[n - 1] + t[n - 2] + extra);
        try_rule(UNDEALT, 1, &|n| t[n - 1] * (n as i64 + extra));
    }
    for factor in 2..=6 {
        try_rule(UNDEALT, 2, &|n| t[n - 2] * factor);
        for extra in -30..=30 {
            try_rule(3, 1, &|n| t[n - 1] * factor + extra);
            try_rule(UNDEALT, 1, &|n| t[n - 1] * factor + n as i64 + extra);
            for turn in 0..2 {
                try_rule(3, 1, &|n| if n % 2 == turn { t[n - 1] * factor } else { t[n - 1] + extra });
            }
        }
    }
    found
}

fn solve(prompt: &str) -> Vec<String> {
    let answers: BTreeSet<String> = readings(prompt).iter().map(|(_, next)| next.to_string()).collect();
    answers.into_iter().collect()
}

#[test]
fn every_rule_that_fits_gives_the_one_answer() {
    assert_solves("series", solve);
}

#[test]
fn the_solver_sees_when_two_rules_disagree() {
    // Each term is the sum of the two before, but the gaps 2, 3, 5, 8 also grow by 1, 2, 3.
    assert_eq!(solve("3 5 8 13 21"), ["33", "34"]);
}

#[test]
fn harder_series_fit_no_simpler_rule() {
    assert_bands("series", |prompt| readings(prompt).first().expect(prompt).0, [1..=1, 2..=2, 3..=3]);
}

//! The five items, and what the rules forbid.

use crate::ring::{ANN, BOB, Ring};
use duelz_rules::leet99::Difficulty::{Easy, Hard};
use duelz_rules::leet99::arsenal::Item;

fn with_points() -> Ring {
    let mut ring = Ring::of(2);
    ring[BOB].score = 100;
    ring
}

#[test]
fn clear_debuff_costs_10_ends_the_debuff_and_starts_immunity() {
    let mut ring = with_points();
    assert_eq!(ring.buy(BOB, Item::ClearDebuff), 0, "with no debuff it is refused free");
    ring.solve(ANN, Hard);
    assert_eq!(ring.buy(BOB, Item::ClearDebuff), 10);
    assert_eq!((ring[BOB].debuff, ring[BOB].immune_until), (None, 5_000));
}

#[test]
fn memory_defrag_costs_10_and_removes_stacked_garbage() {
    let mut ring = with_points();
    let real = ring[BOB].stack.clone();
    assert_eq!(ring.buy(BOB, Item::MemoryDefrag), 0, "with no garbage it is refused free");
    ring.solve(ANN, Easy);
    ring.solve(ANN, Easy);
    assert_eq!(ring.buy(BOB, Item::MemoryDefrag), 10);
    assert_eq!(ring[BOB].stack, real);
}

#[test]
fn skip_problem_costs_5_and_opens_the_top_of_the_stack() {
    let mut ring = with_points();
    let top = ring[BOB].stack[1];
    assert_eq!(ring.buy(BOB, Item::SkipProblem), 5);
    assert_eq!((ring[BOB].open, ring[BOB].stack.len(), ring[BOB].solved), (top, 1, 0));
}

#[test]
fn rate_limiter_costs_10_halves_the_arrivals_for_30_s_and_sells_once_in_60_s() {
    let mut ring = with_points();
    let wait = ring.wait_for_arrival(BOB);
    assert_eq!(ring.buy(BOB, Item::RateLimiter), 10);
    ring.wait(30_000);
    assert_eq!(ring.wait_for_arrival(BOB), wait - 15_000, "30 s counted as 15");
    ring.wait(29_999);
    assert_eq!(ring.buy(BOB, Item::RateLimiter), 0);
    ring.wait(1);
    assert_eq!(ring.buy(BOB, Item::RateLimiter), 10);
}

#[test]
fn rate_limiter_and_memory_leak_cancel_out() {
    let mut ring = with_points();
    let wait = ring.wait_for_arrival(BOB);
    ring.buy(BOB, Item::RateLimiter);
    ring.leak();
    assert_eq!(ring.wait_for_arrival(BOB), wait);
}

#[test]
fn hint_costs_5_and_shows_the_next_of_the_open_problems_two() {
    let mut ring = with_points();
    assert_eq!([(); 3].map(|()| (ring.buy(BOB, Item::Hint), ring[BOB].hints)), [(5, 1), (5, 2), (0, 2)]);
    ring.solve(BOB, Easy);
    assert_eq!(ring[BOB].hints, 0);
}

#[test]
fn what_the_rules_forbid_changes_nothing_for_anyone() {
    let mut ring = Ring::of(3);
    ring[ANN].score = 4;
    ring[2].score = 100;
    ring.log(2, "forfeit", "");
    let before = ring.0.clone();
    let stacked = before.setup.problems[usize::from(ring[ANN].stack[1].problem)].0.as_str();
    for (deed, detail) in
        [("solve", stacked), ("fail", stacked), ("buy", "hint"), ("buy", "moon"), ("aim", ""), ("win", "")]
    {
        ring.log(ANN, deed, detail);
    }
    for out_or_unknown in [2, 7] {
        for (deed, detail) in
            [("solve", &*before.open_problem(2).0), ("buy", "hint"), ("aim", "attackers"), ("forfeit", "")]
        {
            ring.log(out_or_unknown, deed, detail);
        }
    }
    assert_eq!(ring.0, before);
}

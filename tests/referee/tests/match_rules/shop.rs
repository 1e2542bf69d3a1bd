//! The five items, and what the rules forbid.

use crate::test_match::{ANN, BOB, TestMatch};
use duelz_rules::leet99::Difficulty::{Easy, Hard};
use duelz_rules::leet99::attacks_and_items::Item;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::setup::Setup;
use duelz_rules::ranking::PlayerIndex;
use referee_tests::matches::{DEFAULTS, setup};

fn with_points() -> TestMatch {
    let mut test_match = TestMatch::of(2);
    test_match[BOB].score = 100;
    test_match
}

#[test]
fn clear_debuff_costs_10_ends_the_debuff_and_starts_immunity() {
    let mut test_match = with_points();
    assert_eq!(test_match.buy(BOB, Item::ClearDebuff), 0, "with no debuff it is refused free");
    test_match.solve(ANN, Hard);
    assert_eq!(test_match.buy(BOB, Item::ClearDebuff), 10);
    assert_eq!((test_match[BOB].debuff, test_match[BOB].immune_until), (None, 5_000));
}

#[test]
fn memory_defrag_costs_10_and_removes_stacked_garbage() {
    let mut test_match = with_points();
    let real = test_match[BOB].stack.clone();
    assert_eq!(test_match.buy(BOB, Item::MemoryDefrag), 0, "with no garbage it is refused free");
    test_match.solve(ANN, Easy);
    test_match.solve(ANN, Easy);
    assert_eq!(test_match.buy(BOB, Item::MemoryDefrag), 10);
    assert_eq!(test_match[BOB].stack, real);
}

#[test]
fn skip_problem_is_free_once_then_costs_5_and_opens_the_top_of_the_stack() {
    let mut test_match = with_points();
    let top = test_match[BOB].stack[1];
    assert_eq!(test_match.buy(BOB, Item::SkipProblem), 0);
    assert_eq!((test_match[BOB].open, test_match[BOB].stack.len(), test_match[BOB].solved), (top, 1, 0));
    assert_eq!(test_match.buy(BOB, Item::SkipProblem), 5);
}

#[test]
fn rate_limiter_costs_10_halves_the_arrivals_for_30_s_and_sells_once_in_60_s() {
    let mut test_match = with_points();
    let wait = test_match.wait_for_arrival(BOB);
    assert_eq!(test_match.buy(BOB, Item::RateLimiter), 10);
    test_match.wait(30_000);
    assert_eq!(test_match.wait_for_arrival(BOB), wait - 15_000, "30 s counted as 15");
    test_match.wait(29_999);
    assert_eq!(test_match.buy(BOB, Item::RateLimiter), 0);
    test_match.wait(1);
    assert_eq!(test_match.buy(BOB, Item::RateLimiter), 10);
}

#[test]
fn rate_limiter_and_memory_leak_cancel_out() {
    let mut test_match = with_points();
    let wait = test_match.wait_for_arrival(BOB);
    test_match.buy(BOB, Item::RateLimiter);
    test_match.leak();
    assert_eq!(test_match.wait_for_arrival(BOB), wait);
}

#[test]
fn hint_is_free_once_then_costs_5_and_shows_the_next_of_the_open_problems_two() {
    let mut test_match = with_points();
    assert_eq!([(); 3].map(|()| (test_match.buy(BOB, Item::Hint), test_match[BOB].hints)), [(0, 1), (5, 2), (0, 2)]);
    test_match.solve(BOB, Easy);
    assert_eq!(test_match[BOB].hints, 0);
}

#[test]
fn with_no_points_a_player_gets_one_skip_and_one_hint_except_under_version_1() {
    for (rules, free) in [(1, 0), (2, 1)] {
        let mut test_match = TestMatch(MatchState::new(Setup { rules, ..setup(1, 2, DEFAULTS) }).unwrap());
        for item in [Item::SkipProblem, Item::SkipProblem, Item::Hint, Item::Hint] {
            test_match.buy(BOB, item);
        }
        assert_eq!((test_match[BOB].closed.len(), test_match[BOB].hints), (free, free));
    }
}

#[test]
fn what_the_rules_forbid_changes_nothing_for_anyone() {
    let mut test_match = TestMatch::of(3);
    test_match.buy(ANN, Item::Hint);
    test_match[ANN].score = 4;
    test_match[PlayerIndex(2)].score = 100;
    test_match.log(PlayerIndex(2), "forfeit", "");
    let before = test_match.0.clone();
    let stacked = before.setup.problems[usize::from(test_match[ANN].stack[1].problem)].id.as_str();
    for (action, detail) in
        [("solve", stacked), ("fail", stacked), ("buy", "hint"), ("buy", "moon"), ("aim", ""), ("win", "")]
    {
        test_match.log(ANN, action, detail);
    }
    for out_or_unknown in [2, 7] {
        for (action, detail) in [
            ("solve", &*before.open_problem(PlayerIndex(2)).id),
            ("buy", "hint"),
            ("aim", "attackers"),
            ("forfeit", ""),
        ] {
            test_match.log(PlayerIndex(out_or_unknown), action, detail);
        }
    }
    assert_eq!(test_match.0, before);
}

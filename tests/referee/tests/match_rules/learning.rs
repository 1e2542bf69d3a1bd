//! First steps, "Same problems for all" and "No attacks".

use crate::test_match::{ANN, BOB, TestMatch};
use duelz_rules::leet99::Difficulty;
use duelz_rules::leet99::attacks_and_items::Item;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::setup::{Mix, Settings};
use duelz_rules::ranking::PlayerIndex;
use referee_tests::matches::{DEFAULTS, setup};

#[test]
fn the_beginner_mix_opens_with_first_steps() {
    for seed in 0..50 {
        let test_match = TestMatch::with(seed, 2, Settings { mix: Mix::Beginner, ..DEFAULTS });
        assert!(test_match.0.open_problem(ANN).is_first_step && test_match.0.open_problem(BOB).is_first_step);
    }
}

#[test]
fn with_the_same_problems_everyone_opens_one_order_whatever_their_speed() {
    let mut test_match = TestMatch::with(1, 2, Settings { is_same_for_all: true, stack_limit: 20, ..DEFAULTS });
    let mut play = |player: PlayerIndex, gap| {
        let mut opened = Vec::new();
        while opened.len() < 8 {
            let (open, top) = (test_match[player].open, test_match[player].stack.last().copied());
            opened.extend((open.difficulty != Difficulty::Garbage).then_some(open));
            test_match.submit(player, "solve");
            assert!(top.is_none_or(|top| top == test_match[player].open), "the stack's top opens next");
            test_match.wait(gap);
        }
        opened
    };
    assert_eq!(play(ANN, 2_000), play(BOB, 20_000));
}

#[test]
fn with_no_attacks_nothing_arrives_a_skip_is_free_and_comes_round_and_the_match_ends_when_all_are_done() {
    let mut picked = setup(1, 2, Settings { is_peaceful: true, is_picked: true, minutes: 45, ..DEFAULTS });
    picked.problems.retain(|listed| ["garbage_0", "medium_0", "medium_1"].contains(&listed.id.as_str()));
    let mut test_match = TestMatch(MatchState::new(picked).unwrap());
    test_match.wait(30 * 60_000);
    assert_eq!(test_match.0.open_problem(ANN).id, "medium_0");
    test_match.submit(ANN, "solve");
    assert_eq!([Item::Hint, Item::Hint, Item::SkipProblem].map(|item| test_match.buy(ANN, item)), [0; 3]);
    test_match.buy(BOB, Item::SkipProblem);
    test_match.submit(BOB, "solve");
    assert_eq!(test_match.0.open_problem(BOB).id, "medium_0");
    for _ in 0..2 {
        test_match.submit(ANN, "solve");
    }
    assert_eq!((test_match[ANN].solved, test_match[ANN].is_done, test_match.0.is_over), (2, true, false));
    assert_eq!((test_match[BOB].stack.len(), test_match[BOB].debuff), (0, None));
    test_match.submit(BOB, "solve");
    assert!(test_match.0.is_over);
}

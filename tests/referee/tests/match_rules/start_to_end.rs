//! Stacks, arrivals, bots, the end and the ranking.

use crate::test_match::{ANN, BOB, TestMatch};
use duelz_rules::leet99::Difficulty::{self, Easy, Garbage, Hard, Medium};
use duelz_rules::leet99::match_state::EventKind;
use duelz_rules::leet99::setup::{MINUTES, Mix, Settings};
use duelz_rules::leet99::standings::standings;
use duelz_rules::ranking::PlayerIndex;
use referee_tests::matches::{DEFAULTS, pacing};
use std::collections::HashSet;

fn places(test_match: &TestMatch) -> Vec<(usize, usize)> {
    standings(&test_match.0).iter().map(|standing| (standing.place, standing.player.0)).collect()
}

#[test]
fn one_is_open_and_two_are_stacked_and_arrivals_land_on_top() {
    let mut test_match = TestMatch::of(2);
    let (open, stacked) = (test_match[ANN].open, test_match[ANN].stack.clone());
    test_match.wait(test_match.wait_for_arrival(ANN));
    assert_eq!(
        (test_match[ANN].open, &test_match[ANN].stack[..2], test_match[ANN].stack.len()),
        (open, &stacked[..], 3)
    );
    let arrived = test_match[ANN].stack[2];
    for expected in [arrived, stacked[1], stacked[0]] {
        test_match.submit(ANN, "solve");
        assert_eq!(test_match[ANN].open, expected);
    }
    test_match.submit(ANN, "solve");
    assert!(
        test_match[ANN].stack.is_empty() && ![open, arrived, stacked[0], stacked[1]].contains(&test_match[ANN].open)
    );
}

#[test]
fn each_mix_deals_its_shares_and_no_problem_twice_until_its_pool_is_used_up() {
    for (mix, shares) in [(Mix::Moderate, [40, 40, 20]), (Mix::Beginner, [70, 25, 5]), (Mix::Competitive, [20, 40, 40])]
    {
        let mut test_match = TestMatch::with(1, 2, Settings { mix, ..DEFAULTS });
        test_match[ANN].score = 1_000;
        let mut dealt = Vec::new();
        for _ in 0..100 {
            dealt.push(test_match[ANN].open);
            test_match.log(ANN, "buy", "skip_problem");
        }
        for ((difficulty, pool), share) in [(Easy, 45), (Medium, 40), (Hard, 20)].into_iter().zip(shares) {
            let problems: Vec<u16> =
                dealt.iter().filter(|dealt| dealt.difficulty == difficulty).map(|dealt| dealt.problem).collect();
            assert_eq!(problems.len(), share);
            assert_eq!(problems.iter().take(pool).collect::<HashSet<_>>().len(), share.min(pool));
        }
    }
}

#[test]
fn arrivals_start_about_60_s_apart_and_speed_up_over_any_length() {
    for minutes in MINUTES {
        let mut test_match = TestMatch::with(1, 2, Settings { minutes, ..DEFAULTS });
        let mut gaps = Vec::new();
        while !test_match.0.is_over {
            gaps.push(test_match.wait_for_arrival(ANN));
            test_match.wait(gaps[gaps.len() - 1]);
            test_match.0.players.iter_mut().for_each(|player| player.stack.clear());
        }
        assert!((54_000..=66_000).contains(&gaps[0]) && gaps[gaps.len() - 1] < 31_000, "{gaps:?}");
        assert_eq!(test_match.0.now, i64::from(minutes) * 60_000, "the match ends at time");
    }
}

#[test]
fn one_more_than_the_stack_limit_eliminates_and_the_last_one_left_wins() {
    for stack_limit in [5, 10, 20] {
        let mut test_match = TestMatch::with(1, 2, Settings { stack_limit, ..DEFAULTS });
        for stacked in 3..=stack_limit + 1 {
            assert!(test_match[BOB].is_alive() && !test_match.0.is_over, "before {stacked}");
            test_match[ANN].streak = 0;
            test_match.solve(ANN, Easy);
        }
        assert_eq!(test_match.0.events.last().unwrap().kind, EventKind::Overflowed(Some(ANN)));
        assert!(test_match.0.is_over);
        assert_eq!(places(&test_match), [(1, ANN.0), (2, BOB.0)]);
    }
}

#[test]
fn the_living_rank_by_score_then_smaller_stack_and_the_eliminated_latest_first() {
    let mut test_match = TestMatch::of(6);
    (test_match[PlayerIndex(0)].score, test_match[PlayerIndex(2)].score) = (90, 5);
    test_match[PlayerIndex(4)].stack.pop();
    test_match.log(PlayerIndex(0), "forfeit", "");
    test_match.log(PlayerIndex(1), "forfeit", "");
    assert_eq!(places(&test_match), [(1, 2), (2, 4), (3, 3), (3, 5), (5, 1), (6, 0)]);
}

#[test]
fn the_hosts_return_to_the_lobby_ends_the_match_even_if_they_only_watch() {
    let mut test_match = TestMatch::of(3);
    test_match.log(PlayerIndex(9), "lobby", "");
    test_match.wait(1_000);
    assert!(test_match.0.is_over && test_match.0.now == 0);
}

#[test]
fn a_match_that_is_left_to_bots_is_played_out_on_the_return_to_the_lobby() {
    let mut test_match = TestMatch::with(1, 1, Settings { bots: 5, ..DEFAULTS });
    test_match.log(ANN, "forfeit", "");
    let mut watched = test_match.0.clone();
    watched.advance_to(600_000);
    test_match.log(ANN, "lobby", "");
    assert_eq!(test_match.0, watched);
}

#[test]
fn bots_take_their_stated_times_fail_a_fifth_of_submits_and_never_shop() {
    let mut test_match = TestMatch::with(1, 0, Settings { bots: 99, stack_limit: 20, ..DEFAULTS });
    test_match.wait(600_000);
    let (mut opened_at, mut submits, mut failures) = ([Some(0); 99], 0, 0);
    let mut times: [Vec<i64>; 4] = Default::default();
    for event in &test_match.0.events {
        match event.kind {
            EventKind::Solved(difficulty) => {
                times[difficulty as usize]
                    .extend(opened_at[event.player.0].replace(event.at).map(|opened| event.at - opened));
                submits += 1;
            }
            EventKind::Failed => (opened_at[event.player.0], submits, failures) = (None, submits + 1, failures + 1),
            kind => assert!(!matches!(kind, EventKind::Bought(_))),
        }
    }
    let ranges: [(Difficulty, i64, i64); 4] = [(Garbage, 10, 25), (Easy, 30, 60), (Medium, 45, 90), (Hard, 60, 120)];
    for (difficulty, least, most) in ranges {
        let seconds = || times[difficulty as usize].iter().map(|time| time / 1000);
        assert!(
            (least..least + 4).contains(&seconds().min().unwrap())
                && (most - 4..=most).contains(&seconds().max().unwrap())
        );
    }
    assert!((16..24).contains(&(100 * failures / submits)), "{failures} of {submits}");
}

#[test]
fn with_99_bots_nobody_is_out_in_2_minutes_about_half_by_minute_7_and_at_most_10_reach_the_end() {
    for (first_out, out_by_seven, survivors) in (0..20).map(pacing) {
        assert!(first_out > 120_000 && (38..=61).contains(&out_by_seven) && survivors <= 10);
    }
}

#[test]
fn every_player_has_a_name_of_their_own() {
    let mut setup = referee_tests::matches::setup(3, 1, Settings { bots: 98, ..DEFAULTS });
    setup.people[0].1 = setup.name_of(PlayerIndex(5));
    assert_eq!((0..99).map(|player| setup.name_of(PlayerIndex(player))).collect::<HashSet<_>>().len(), 99);
}

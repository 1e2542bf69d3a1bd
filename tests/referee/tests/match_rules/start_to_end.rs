//! Stacks, arrivals, bots, the end and the ranking.

use crate::test_match::{ANN, BOB, TestMatch};
use duelz_rules::leet99::Difficulty::{self, Easy, Garbage, Hard, Medium};
use duelz_rules::leet99::match_state::EventKind;
use duelz_rules::leet99::setup::{BotLevel, MINUTES, Mix, Pace, Settings};
use duelz_rules::leet99::standings::{TieBreak, standings, tie_break};
use duelz_rules::ranking::PlayerIndex;
use referee_tests::matches::{DEFAULTS, pacing};
use referee_tests::model_players::{BEGINNER, COMPETENT, Figures, STRONG, play_against_bots};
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
fn after_three_easy_openers_each_mix_deals_its_shares_and_no_problem_twice_until_its_pool_is_used_up() {
    for (mix, shares) in [(Mix::Moderate, [40, 40, 20]), (Mix::Beginner, [70, 25, 5]), (Mix::Competitive, [20, 40, 40])]
    {
        let mut test_match = TestMatch::with(1, 2, Settings { mix, ..DEFAULTS });
        test_match[ANN].score = 1_000;
        let mut dealt = Vec::new();
        for _ in 0..103 {
            dealt.push(test_match[ANN].open);
            test_match.log(ANN, "buy", "skip_problem");
        }
        assert!(dealt[..3].iter().all(|opener| opener.difficulty == Easy));
        let shares = [shares[0] + 3, shares[1], shares[2]];
        for ((difficulty, pool), share) in [(Easy, 45), (Medium, 40), (Hard, 20)].into_iter().zip(shares) {
            let problems: Vec<u16> =
                dealt.iter().filter(|dealt| dealt.difficulty == difficulty).map(|dealt| dealt.problem).collect();
            assert_eq!(problems.len(), share);
            assert_eq!(problems.iter().take(pool).collect::<HashSet<_>>().len(), share.min(pool));
        }
    }
}

#[test]
fn the_first_three_problems_that_a_person_opens_are_easy_however_long_they_take() {
    let opened = |seed| {
        let mut test_match = TestMatch::with(seed, 2, Settings { stack_limit: 20, ..DEFAULTS });
        [(); 4].map(|()| {
            let difficulty = test_match[ANN].open.difficulty;
            test_match.wait(70_000);
            test_match.submit(ANN, "solve");
            difficulty
        })
    };
    assert!((0..20).all(|seed| opened(seed)[..3] == [Easy; 3]));
    assert!((0..20).any(|seed| opened(seed)[3] == Hard));
}

#[test]
fn frantic_arrivals_start_about_60_s_apart_and_speed_up_over_any_length() {
    for minutes in MINUTES {
        let mut test_match = TestMatch::with(1, 2, Settings { minutes, pace: Pace::Frantic, ..DEFAULTS });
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
fn steady_arrivals_go_from_about_55_s_apart_to_about_45() {
    let mut test_match = TestMatch::of(99);
    let mut gaps = vec![Vec::new(); 99];
    while !test_match.0.is_over {
        test_match.wait(1_000);
        for (player, arrivals) in test_match.0.players.iter_mut().zip(&mut gaps) {
            player.stack.clear();
            arrivals.push(player.next_arrival);
            arrivals.dedup();
        }
    }
    let mean = |gap: fn(&Vec<i64>) -> i64| gaps.iter().map(gap).sum::<i64>() / 99_000;
    assert!((53..=56).contains(&mean(|arrivals| arrivals[0])));
    assert!((44..=46).contains(&mean(|arrivals| arrivals[arrivals.len() - 1] - arrivals[arrivals.len() - 2])));
}

#[test]
fn whoever_attacked_last_in_the_20_s_before_an_overflow_gets_the_knockout() {
    for (wait, credited) in [(20_000, Some(ANN)), (20_001, None)] {
        let mut test_match = TestMatch::of(2);
        let full = vec![test_match[BOB].open; 10];
        (test_match[BOB].stack, test_match[BOB].next_arrival) = (full, wait);
        test_match.solve(ANN, Hard);
        test_match.wait(wait);
        assert_eq!(test_match.0.events.last().unwrap().kind, EventKind::Overflowed(None));
        assert_eq!((test_match[BOB].knocked_out_by, test_match[ANN].knockouts), (credited, credited.is_some().into()));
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
    let [early, scorer, smaller, larger] = [0, 2, 4, 3].map(|player| tie_break(&test_match.0, PlayerIndex(player)));
    assert_eq!((early, scorer), (Some(TieBreak::Millisecond(0)), None));
    assert_eq!([smaller, larger], [1, 2].map(|height| Some(TieBreak::Stack(height))));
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
fn with_99_standard_bots_at_the_frantic_pace_nobody_is_out_in_2_minutes_about_half_by_minute_7_and_at_most_10_reach_the_end()
 {
    for (first_out, out_by_seven, survivors) in (0..20).map(pacing) {
        assert!(first_out > 120_000 && (38..=61).contains(&out_by_seven) && survivors <= 10);
    }
}

#[test]
fn the_model_players_meet_the_pacing_targets() {
    let median = |model, level, figure: fn(Figures) -> usize| {
        let mut figures: Vec<usize> = (0..101).map(|seed| figure(play_against_bots(model, level, seed))).collect();
        *figures.select_nth_unstable(50).1
    };
    assert!(median(STRONG, BotLevel::Mixed, |figures| figures.place) <= 10);
    assert!(median(COMPETENT, BotLevel::Mixed, |figures| figures.place) <= 33);
    assert!(median(BEGINNER, BotLevel::Mixed, |figures| figures.seconds_alive) >= 7 * 60);
    assert!(median(BEGINNER, BotLevel::Rookie, |figures| figures.place) < 50);
}

#[test]
fn every_player_has_a_name_of_their_own() {
    let mut setup = referee_tests::matches::setup(3, 1, Settings { bots: 98, ..DEFAULTS });
    setup.people[0].1 = setup.name_of(PlayerIndex(5));
    assert_eq!((0..99).map(|player| setup.name_of(PlayerIndex(player))).collect::<HashSet<_>>().len(), 99);
}

//! Points, attacks, streaks and targeting.

use crate::test_match::{ANN, BOB, TestMatch};
use duelz_rules::leet99::Difficulty::{Easy, Garbage, Hard, Medium};
use duelz_rules::leet99::attacks_and_items::{Attack, Item};
use duelz_rules::leet99::setup::Settings;
use duelz_rules::ranking::PlayerIndex;
use referee_tests::matches::DEFAULTS;

fn time_left(test_match: &TestMatch) -> i64 {
    test_match[BOB].debuff.unwrap().until - test_match.0.now
}

#[test]
fn easy_scores_5_and_drops_garbage_on_top_of_the_targets_stack() {
    let mut test_match = TestMatch::of(2);
    let open = test_match[BOB].open;
    assert_eq!(test_match.solve(ANN, Easy), Some((Attack::GarbageDrop, BOB)));
    assert_eq!(
        (test_match[ANN].score, test_match[BOB].stack.len(), test_match[BOB].stack[2].difficulty),
        (5, 3, Garbage)
    );
    assert_eq!((test_match[BOB].open, test_match[BOB].debuff), (open, None));
}

#[test]
fn medium_scores_10_and_is_flashbang_for_25_s_or_vim_lock_for_12_s_evenly() {
    let mut flashbangs = 0;
    for seed in 0..400 {
        let mut test_match = TestMatch::with(seed, 2, DEFAULTS);
        let (attack, _) = test_match.solve(ANN, Medium).unwrap();
        assert!([(Attack::Flashbang, 25_000), (Attack::VimLock, 12_000)].contains(&(attack, time_left(&test_match))));
        assert_eq!(test_match[ANN].score, 10);
        flashbangs += u32::from(attack == Attack::Flashbang);
    }
    assert!((170..230).contains(&flashbangs), "{flashbangs}");
}

#[test]
fn hard_scores_20_and_is_ddos_for_12_s() {
    let mut test_match = TestMatch::of(2);
    test_match.solve(ANN, Hard);
    assert_eq!((test_match[ANN].score, test_match[BOB].debuff.unwrap().from), (20, ANN));
    test_match.wait(11_999);
    assert!(test_match[BOB].suffers(Attack::Ddos));
    test_match.wait(1);
    assert_eq!(test_match[BOB].debuff, None);
}

#[test]
fn every_third_in_a_row_is_a_memory_leak_instead_and_scores_as_usual() {
    let mut test_match = TestMatch::of(2);
    let attacks = [(); 6].map(|()| test_match.solve(ANN, Hard).unwrap().0);
    assert_eq!(attacks[..], [Attack::Ddos, Attack::Ddos, Attack::MemoryLeak].repeat(2));
    assert_eq!(test_match[ANN].score, 120);
}

#[test]
fn memory_leak_doubles_the_arrivals_for_30_s() {
    let mut test_match = TestMatch::of(2);
    test_match[BOB].next_arrival = 100_000;
    test_match.leak();
    assert_eq!((time_left(&test_match), test_match.wait_for_arrival(BOB)), (30_000, 50_000));
    test_match.wait(30_000);
    assert_eq!(test_match.wait_for_arrival(BOB), 40_000, "30 s counted as 60");
}

#[test]
fn garbage_scores_nothing_attacks_nobody_and_keeps_the_streak() {
    let mut test_match = TestMatch::of(2);
    test_match.solve(ANN, Easy);
    assert_eq!(test_match.solve(ANN, Garbage), None);
    assert_eq!((test_match[ANN].score, test_match[ANN].streak), (5, 1));
}

#[test]
fn a_failed_submit_or_a_skip_ends_the_streak() {
    let mut test_match = TestMatch::of(2);
    test_match.solve(ANN, Hard);
    test_match.submit(ANN, "fail");
    assert_eq!(test_match[ANN].streak, 0);
    test_match.solve(ANN, Hard);
    test_match.buy(ANN, Item::Hint);
    assert_eq!(test_match[ANN].streak, 1);
    test_match.buy(ANN, Item::SkipProblem);
    assert_eq!(test_match[ANN].streak, 0);
}

#[test]
fn high_intensity_makes_timed_attacks_last_13_tenths_as_long() {
    let mut test_match = TestMatch::with(1, 2, Settings { is_intense: true, ..DEFAULTS });
    test_match.solve(ANN, Hard);
    assert_eq!(time_left(&test_match), 15_600);
    test_match.leak();
    assert_eq!(time_left(&test_match), 39_000);
}

#[test]
fn a_newer_debuff_replaces_the_older() {
    let mut test_match = TestMatch::of(2);
    let wait = test_match.wait_for_arrival(BOB);
    test_match.leak();
    test_match.solve(ANN, Hard);
    assert!(test_match[BOB].suffers(Attack::Ddos));
    assert!(test_match.wait_for_arrival(BOB).abs_diff(wait) <= 1, "the leak has stopped");
}

#[test]
fn immunity_follows_a_debuff_for_5_s_and_garbage_still_lands() {
    let mut test_match = TestMatch::of(2);
    test_match.solve(ANN, Hard);
    test_match.wait(16_999);
    test_match.solve(ANN, Easy);
    test_match.solve(ANN, Hard);
    assert_eq!((test_match[BOB].debuff, test_match[BOB].stack.len()), (None, 3));
    test_match.wait(1);
    test_match.solve(ANN, Hard);
    assert!(test_match[BOB].suffers(Attack::Ddos));
}

/// How often each of four players is hit by 90 of Ann's solves. The one shown beforehand always is.
fn targets(test_match: &mut TestMatch) -> [u32; 4] {
    let mut hits = [0; 4];
    for _ in 0..90 {
        let shown = test_match.0.target_of(ANN).unwrap();
        assert_eq!(test_match.solve(ANN, Hard).unwrap().1, shown);
        hits[shown.0] += 1;
    }
    hits
}

#[test]
fn random_targeting_is_the_default_and_hits_any_living_opponent() {
    let mut test_match = TestMatch::of(4);
    assert!(matches!(targets(&mut test_match), [0, 15..90, 15..90, 15..90]));
    test_match.log(PlayerIndex(2), "forfeit", "");
    assert!(matches!(targets(&mut test_match), [0, 25..90, 0, 25..90]));
}

#[test]
fn attackers_targeting_hits_whoever_hit_me_in_the_last_20_s_else_anyone() {
    let mut test_match = TestMatch::of(4);
    test_match[ANN].score = 1_000;
    test_match.log(ANN, "aim", "attackers");
    test_match.log(PlayerIndex(2), "aim", "top_score");
    test_match.solve(PlayerIndex(2), Hard);
    test_match.wait(20_000);
    assert_eq!(targets(&mut test_match), [0, 0, 90, 0]);
    test_match.wait(1);
    assert!(matches!(targets(&mut test_match), [0, 15..90, 15..90, 15..90]));
}

#[test]
fn top_score_targeting_hits_the_leader_with_ties_at_random() {
    let mut test_match = TestMatch::of(4);
    test_match.log(ANN, "aim", "top_score");
    test_match[PlayerIndex(3)].score = 5;
    assert_eq!(targets(&mut test_match), [0, 0, 0, 90]);
    test_match[BOB].score = 5;
    assert!(matches!(targets(&mut test_match), [0, 25..90, 0, 25..90]));
}

#[test]
fn near_death_targeting_hits_the_largest_stack() {
    let mut test_match = TestMatch::of(4);
    test_match.log(ANN, "aim", "near_death");
    test_match[BOB].stack.pop();
    test_match[PlayerIndex(3)].stack.pop();
    assert_eq!(targets(&mut test_match), [0, 0, 90, 0]);
}

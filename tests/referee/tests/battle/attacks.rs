//! Points, attacks, streaks and targeting.

use crate::ring::{ANN, BOB, Ring};
use duelz_rules::leet99::Difficulty::{Easy, Garbage, Hard, Medium};
use duelz_rules::leet99::arsenal::{Attack, Item};
use duelz_rules::leet99::setup::Settings;
use referee_tests::matches::DEFAULTS;

fn time_left(ring: &Ring) -> i64 {
    ring[BOB].debuff.unwrap().until - ring.0.now
}

#[test]
fn easy_scores_5_and_drops_garbage_on_top_of_the_targets_stack() {
    let mut ring = Ring::of(2);
    let open = ring[BOB].open;
    assert_eq!(ring.solve(ANN, Easy), Some((Attack::GarbageDrop, BOB)));
    assert_eq!((ring[ANN].score, ring[BOB].stack.len(), ring[BOB].stack[2].difficulty), (5, 3, Garbage));
    assert_eq!((ring[BOB].open, ring[BOB].debuff), (open, None));
}

#[test]
fn medium_scores_10_and_is_flashbang_for_25_s_or_vim_lock_for_12_s_evenly() {
    let mut flashbangs = 0;
    for seed in 0..400 {
        let mut ring = Ring::with(seed, 2, DEFAULTS);
        let (attack, _) = ring.solve(ANN, Medium).unwrap();
        assert!([(Attack::Flashbang, 25_000), (Attack::VimLock, 12_000)].contains(&(attack, time_left(&ring))));
        assert_eq!(ring[ANN].score, 10);
        flashbangs += u32::from(attack == Attack::Flashbang);
    }
    assert!((170..230).contains(&flashbangs), "{flashbangs}");
}

#[test]
fn hard_scores_20_and_is_ddos_for_12_s() {
    let mut ring = Ring::of(2);
    ring.solve(ANN, Hard);
    assert_eq!((ring[ANN].score, ring[BOB].debuff.unwrap().from), (20, ANN));
    ring.wait(11_999);
    assert!(ring[BOB].suffers(Attack::Ddos));
    ring.wait(1);
    assert_eq!(ring[BOB].debuff, None);
}

#[test]
fn every_third_in_a_row_is_a_memory_leak_instead_and_scores_as_usual() {
    let mut ring = Ring::of(2);
    let attacks = [(); 6].map(|()| ring.solve(ANN, Hard).unwrap().0);
    assert_eq!(attacks[..], [Attack::Ddos, Attack::Ddos, Attack::MemoryLeak].repeat(2));
    assert_eq!(ring[ANN].score, 120);
}

#[test]
fn memory_leak_doubles_the_arrivals_for_30_s() {
    let mut ring = Ring::of(2);
    ring[BOB].next_arrival = 100_000;
    ring.leak();
    assert_eq!((time_left(&ring), ring.wait_for_arrival(BOB)), (30_000, 50_000));
    ring.wait(30_000);
    assert_eq!(ring.wait_for_arrival(BOB), 40_000, "30 s counted as 60");
}

#[test]
fn garbage_scores_nothing_attacks_nobody_and_keeps_the_streak() {
    let mut ring = Ring::of(2);
    ring.solve(ANN, Easy);
    assert_eq!(ring.solve(ANN, Garbage), None);
    assert_eq!((ring[ANN].score, ring[ANN].streak), (5, 1));
}

#[test]
fn a_failed_submit_or_a_skip_ends_the_streak() {
    let mut ring = Ring::of(2);
    ring.solve(ANN, Hard);
    ring.submit(ANN, "fail");
    assert_eq!(ring[ANN].streak, 0);
    ring.solve(ANN, Hard);
    ring.buy(ANN, Item::Hint);
    assert_eq!(ring[ANN].streak, 1);
    ring.buy(ANN, Item::SkipProblem);
    assert_eq!(ring[ANN].streak, 0);
}

#[test]
fn high_intensity_makes_timed_attacks_last_13_tenths_as_long() {
    let mut ring = Ring::with(1, 2, Settings { is_intense: true, ..DEFAULTS });
    ring.solve(ANN, Hard);
    assert_eq!(time_left(&ring), 15_600);
    ring.leak();
    assert_eq!(time_left(&ring), 39_000);
}

#[test]
fn a_newer_debuff_replaces_the_older() {
    let mut ring = Ring::of(2);
    let wait = ring.wait_for_arrival(BOB);
    ring.leak();
    ring.solve(ANN, Hard);
    assert!(ring[BOB].suffers(Attack::Ddos));
    assert!(ring.wait_for_arrival(BOB).abs_diff(wait) <= 1, "the leak has stopped");
}

#[test]
fn immunity_follows_a_debuff_for_5_s_and_garbage_still_lands() {
    let mut ring = Ring::of(2);
    ring.solve(ANN, Hard);
    ring.wait(16_999);
    ring.solve(ANN, Easy);
    ring.solve(ANN, Hard);
    assert_eq!((ring[BOB].debuff, ring[BOB].stack.len()), (None, 3));
    ring.wait(1);
    ring.solve(ANN, Hard);
    assert!(ring[BOB].suffers(Attack::Ddos));
}

/// How often each of four players is hit by 90 of Ann's solves. The one shown beforehand always is.
fn targets(ring: &mut Ring) -> [u32; 4] {
    let mut hits = [0; 4];
    for _ in 0..90 {
        let shown = ring.0.target_of(ANN).unwrap();
        assert_eq!(ring.solve(ANN, Hard).unwrap().1, shown);
        hits[shown] += 1;
    }
    hits
}

#[test]
fn random_targeting_is_the_default_and_hits_any_living_opponent() {
    let mut ring = Ring::of(4);
    assert!(matches!(targets(&mut ring), [0, 15..90, 15..90, 15..90]));
    ring.log(2, "forfeit", "");
    assert!(matches!(targets(&mut ring), [0, 25..90, 0, 25..90]));
}

#[test]
fn attackers_targeting_hits_whoever_hit_me_in_the_last_20_s_else_anyone() {
    let mut ring = Ring::of(4);
    ring[ANN].score = 1_000;
    ring.log(ANN, "aim", "attackers");
    ring.log(2, "aim", "top_score");
    ring.solve(2, Hard);
    ring.wait(20_000);
    assert_eq!(targets(&mut ring), [0, 0, 90, 0]);
    ring.wait(1);
    assert!(matches!(targets(&mut ring), [0, 15..90, 15..90, 15..90]));
}

#[test]
fn top_score_targeting_hits_the_leader_with_ties_at_random() {
    let mut ring = Ring::of(4);
    ring.log(ANN, "aim", "top_score");
    ring[3].score = 5;
    assert_eq!(targets(&mut ring), [0, 0, 0, 90]);
    ring[BOB].score = 5;
    assert!(matches!(targets(&mut ring), [0, 25..90, 0, 25..90]));
}

#[test]
fn near_death_targeting_hits_the_largest_stack() {
    let mut ring = Ring::of(4);
    ring.log(ANN, "aim", "near_death");
    ring[BOB].stack.pop();
    ring[3].stack.pop();
    assert_eq!(targets(&mut ring), [0, 0, 90, 0]);
}

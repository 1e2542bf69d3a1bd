//! A party's settings, extra time, holds, latecomers and an early end.

use crate::groups::{Group, LATEST};
use crate::party::{answer, lobby, open_round, start, wins};
use referee_tests::room::Reply;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn started(players: usize, settings: Value) -> Group {
    let mut group = lobby(players);
    assert_eq!(group.choose_settings(0, settings)["refused"], Value::Null);
    start(&mut group);
    group
}

fn play_round(group: &mut Group, players: &[usize]) {
    open_round(group, players);
    players.iter().for_each(|&player| drop(answer(group, player, player == 0, 0)));
}

fn control(group: &mut Group, function: &str, mut arguments: Value) -> Value {
    (arguments["since"], arguments["party"]) = (LATEST.into(), 1.into());
    assert_eq!(group.call(function, 0, arguments)["refused"], Value::Null);
    group.seen_by(0)["game"].clone()
}

fn totals(group: &mut Group) -> Vec<(i64, i64)> {
    let players = group.seen_by(0)["game"]["players"].clone();
    players.as_array().unwrap().iter().map(|row| (row[2].as_i64().unwrap(), row[3].as_i64().unwrap())).collect()
}

#[test]
fn no_kind_returns_while_a_chosen_one_is_unplayed_and_the_level_rises() {
    let mut group = started(2, json!({ "kinds": "everything", "rounds": 15, "level": "rising" }));
    let dealt = group.db.value("select jsonb_path_query_array(puzzles, '$[*].kind') from private.parties");
    let kinds: BTreeSet<_> = dealt.as_array().unwrap()[..12].iter().map(Value::to_string).collect();
    assert_eq!(kinds.len(), 12);

    let mut group = started(2, json!({ "kinds": ["anagram"], "rounds": 6, "level": "rising" }));
    let letters =
        "select jsonb_agg(length(puzzle ->> 'prompt')) from private.parties, jsonb_array_elements(puzzles) puzzle";
    assert_eq!(group.db.value(letters), json!([4, 4, 6, 6, 7, 7]));
}

#[test]
fn a_setting_out_of_range_is_refused() {
    let mut group = lobby(2);
    for bad in [json!([]), json!(["chess"]), json!([["twins"]]), json!("twins"), json!({ "some_of": ["twins"] })] {
        assert_eq!(group.choose_settings(0, json!({ "kinds": bad }))["refused"], "bad_settings", "{bad}");
    }
    assert_eq!(group.choose_settings(0, json!({ "seconds": 45 }))["refused"], "bad_settings");
}

#[test]
fn only_a_party_that_release_2_lacks_makes_its_pages_reload() {
    let mut group = lobby(2);
    group.choose_settings(0, json!({ "rounds": 6 }));
    assert_eq!(group.seen_by(0)["game"]["rounds"], 6);
    group.choose_settings(0, json!({ "seconds": 60 }));
    assert_eq!(group.seen_by(0)["game"].get("rounds"), None);
}

#[test]
fn extra_time_makes_8_s_score_and_tie_as_anothers_4_and_only_the_host_and_its_owner_know() {
    let mut group = lobby(3);
    group.call("set_extra_time", 0, json!({ "since": LATEST, "seat": 2, "is_on": true }));
    let notes = [0, 1, 2].map(|player| group.call("read_room", player, json!({}))["private"]["notes"].clone());
    assert_eq!(notes, [json!([[2, null, true]]), json!([[2, null, true]]), json!([])]);
    start(&mut group);
    open_round(&mut group, &[0, 1, 2]);
    for (player, elapsed) in [(0, 4_000), (1, 8_000), (2, 12_000)] {
        group.db.wait(4_000);
        answer(&mut group, player, true, elapsed);
    }
    assert_eq!(totals(&mut group), [(230, 4_000), (230, 4_000), (190, 12_000)]);

    open_round(&mut group, &[0, 1, 2]);
    group.db.wait(45_000);
    assert_eq!(answer(&mut group, 0, true, 45_000)["refused"], "too_late");
    assert_eq!(answer(&mut group, 1, true, 45_000).room()["game"]["result"]["number"], 2);
    assert_eq!(totals(&mut group)[1], (230 + 135, 4_000 + 22_500));
}

#[test]
fn with_right_answers_only_equal_totals_share_the_win() {
    let mut group = started(2, json!({ "scoring": "right", "seconds": 15 }));
    for _ in 0..3 {
        open_round(&mut group, &[0, 1]);
        answer(&mut group, 0, true, 0);
        group.db.wait(14_000);
        answer(&mut group, 1, true, 14_000);
    }
    assert_eq!((totals(&mut group), wins(&mut group)), (vec![(300, 0); 2], json!([1, 1])));
}

#[test]
fn a_hold_runs_no_clock_and_shows_no_puzzle_and_a_stand_in_can_go_on() {
    let mut group = started(2, json!({}));
    play_round(&mut group, &[0, 1]);
    control(&mut group, "hold_party", json!({ "is_held": true }));
    group.db.wait(300_000);
    let held = group.seen_by(1);
    assert_eq!(
        (&held["game"]["round"]["prompt"], &held["due_at"], &held["host"]),
        (&Value::Null, &Value::Null, &json!(2))
    );
    group.call("hold_party", 1, json!({ "since": LATEST, "party": 1, "is_held": false }));
    assert_eq!(group.seen_by(1)["game"]["round"]["starts_at"], group.db.now() + 3_000);
}

#[test]
fn a_hold_after_the_next_puzzle_was_released_holds_the_following_result() {
    let mut group = started(2, json!({}));
    play_round(&mut group, &[0, 1]);
    open_round(&mut group, &[0, 1]);
    assert!(control(&mut group, "hold_party", json!({ "is_held": true }))["round"]["prompt"].is_string());
    [0, 1].into_iter().for_each(|player| drop(answer(&mut group, player, true, 0)));
    group.db.wait(30_000);
    let party = group.seen_by(0)["game"].clone();
    assert_eq!((&party["result"]["number"], &party["round"]["prompt"]), (&json!(2), &Value::Null));
}

#[test]
fn a_latecomer_plays_from_the_next_round_and_an_early_end_keeps_the_standings() {
    let mut group = started(2, json!({ "pace": "host" }));
    open_round(&mut group, &[0, 1]);
    group.join(2);
    assert_eq!(answer(&mut group, 2, true, 0)["refused"], "not_playing");
    [0, 1].into_iter().for_each(|player| drop(answer(&mut group, player, player == 0, 0)));
    control(&mut group, "hold_party", json!({ "is_held": false }));
    open_round(&mut group, &[0, 1, 2]);
    assert_eq!(answer(&mut group, 2, true, 0)["refused"], Value::Null);
    assert_eq!(group.call("end_party", 1, json!({ "since": 0, "party": 1 }))["refused"], "not_host");
    let over = group.call("end_party", 0, json!({ "since": 0, "party": 1 })).room();
    assert_eq!((&over["game"]["round"], over["game"]["results"].as_array().unwrap().len()), (&Value::Null, 1));
    assert_eq!(wins(&mut group), json!([1, 0, 0]));
}

//! Puzzle Party's referee.

use crate::groups::Group;
use referee_tests::room::Reply;
use serde_json::{Value, json};
use std::collections::BTreeSet;

pub fn lobby(players: usize) -> Group {
    Group::created("party", "create_party", json!({}), players)
}

pub fn start(group: &mut Group) -> Value {
    let number = group.seen_by(0)["game"]["number"].clone();
    group.call("start_party", 0, json!({ "since": 0, "party": number }))
}

/// Waits until the round to come takes answers, and has each of `present` send a heartbeat then.
pub fn open_round(group: &mut Group, present: &[usize]) {
    let round = group.seen_by(0)["game"]["round"].clone();
    let starts_at = round["starts_at"].as_i64().unwrap();
    group.db.set_time(starts_at - 1_500);
    group.seen_by(0);
    group.db.set_time(starts_at + round["playback_ms"].as_i64().unwrap());
    present.iter().for_each(|&player| drop(group.seen_by(player)));
}

pub fn answer(group: &mut Group, player: usize, is_right: bool, elapsed_ms: i64) -> Value {
    let party = group.db.value("select parties from private.parties");
    let round = party["rounds_over"].as_u64().unwrap() as usize;
    let answer = if is_right { party["puzzles"][round]["answers"][0].clone() } else { json!("WRONG") };
    let arguments =
        json!({ "since": 0, "party": party["number"], "round": round + 1, "answer": answer, "elapsed_ms": elapsed_ms });
    group.call("submit_party_answer", player, arguments)
}

/// Starts and finishes a party in which only `winners` are right, all in the same time.
pub fn play(group: &mut Group, players: &[usize], winners: &[usize]) {
    assert_eq!(start(group)["refused"], Value::Null);
    while !group.seen_by(0)["game"]["round"].is_null() {
        open_round(group, players);
        for &player in players {
            assert_eq!(answer(group, player, winners.contains(&player), 0)["refused"], Value::Null);
        }
    }
}

pub fn wins(group: &mut Group) -> Value {
    group.db.value("select jsonb_agg(wins order by number) from private.seats")
}

fn play_again(group: &mut Group) {
    let number = group.seen_by(0)["game"]["number"].clone();
    group.call("party_again", 0, json!({ "since": 0, "party": number }));
}

#[test]
fn a_round_is_scored_as_a_duels_and_tells_nothing_until_it_ends() {
    let mut group = lobby(3);
    assert_eq!(start(&mut group).room()["game"]["round"]["prompt"], Value::Null);
    assert_eq!(answer(&mut group, 1, true, 0)["refused"], "too_early");
    open_round(&mut group, &[0, 1, 2]);
    let before = group.seen_by(2)["game"].clone();
    group.db.wait(8_500);
    assert_eq!(answer(&mut group, 0, true, 7_900)["private"]["game"]["round"], 1);
    answer(&mut group, 1, true, 1_000);
    assert_eq!(answer(&mut group, 0, false, 0)["refused"], Value::Null, "a second answer is ignored");
    let mut during = group.seen_by(2)["game"].clone();
    assert_eq!(std::mem::replace(&mut during["answered"], json!(0)), 2);
    assert_eq!(during, before);

    let game = answer(&mut group, 2, false, 8_500).room()["game"].clone();
    let expected = json!([
        [1, "Ann", 210, 7_900, 210, 22_100],
        [2, "Player 1", 210, 7_500, 210, 22_500],
        [3, "Player 2", 0, 30_000, 0, 21_500]
    ]);
    assert_eq!(game["players"], expected);
    assert_eq!(game["round"]["starts_at"], group.db.now() + 6_000);
}

#[test]
fn a_round_waits_for_those_present_and_for_one_answer() {
    let mut group = lobby(3);
    start(&mut group);
    open_round(&mut group, &[0, 1, 2]);
    group.db.wait(1_000);
    answer(&mut group, 0, true, 1_000);
    answer(&mut group, 1, true, 1_000);
    group.db.wait(29_999);
    assert_eq!(group.seen_by(0)["game"]["result"], Value::Null);
    group.db.wait(1);
    assert_eq!(group.seen_by(0)["game"]["result"]["number"], 1, "the third was waited for until time");

    open_round(&mut group, &[]);
    group.db.wait(20_000);
    assert_eq!(group.seen_by(1)["game"]["result"]["number"], 1, "nobody has answered");
    assert_eq!(answer(&mut group, 2, true, 20_000)["refused"], Value::Null, "a silent player may still answer");
    group.db.wait(11_000);
    assert_eq!(group.seen_by(1)["game"]["result"]["number"], 2);
    let late = json!({ "since": 0, "party": 1, "round": 2, "answer": "1", "elapsed_ms": 1 });
    assert_eq!(group.call("submit_party_answer", 1, late)["refused"], "too_late");
}

#[test]
fn a_latecomer_watches_the_round_in_play_and_a_party_needs_two() {
    let mut group = lobby(1);
    assert_eq!(start(&mut group)["refused"], "too_few_players");
    group.join(1);
    start(&mut group);
    open_round(&mut group, &[0, 1]);
    group.join(2);
    assert_eq!(answer(&mut group, 2, true, 0)["refused"], "not_playing");
    for player in [0, 1] {
        group.call("leave_room", player, json!({}));
    }
    assert_eq!(group.seen_by(2)["game"]["players"], json!([]), "with no player left, it is the lobby again");
}

#[test]
fn each_three_rounds_have_each_kind_and_no_card_returns_while_others_remain() {
    let mut group = lobby(2);
    group.db.run("delete from private.cards where number > 4");
    group.choose_settings(0, json!({ "rounds": 6 }));
    let mut cards = BTreeSet::new();
    for expected in [6, 12, 12] {
        play(&mut group, &[0, 1], &[1]);
        let puzzles = group.db.value("select puzzles from private.parties");
        for three in puzzles.as_array().unwrap().chunks(3) {
            assert_eq!(three.iter().map(|puzzle| puzzle["kind"].as_str()).collect::<BTreeSet<_>>().len(), 3);
            cards.extend(three.iter().map(Value::to_string));
        }
        assert_eq!(cards.len(), expected);
        play_again(&mut group);
    }
    assert_eq!(wins(&mut group), json!([0, 3]));
}

#[test]
fn those_who_share_first_place_each_get_a_win() {
    let mut group = lobby(3);
    play(&mut group, &[0, 1, 2], &[0, 2]);
    assert_eq!(wins(&mut group), json!([1, 0, 1]));
}

#[test]
fn a_start_that_nobody_asked_for_is_put_off() {
    let mut group = lobby(2);
    start(&mut group);
    group.db.wait(50_000);
    assert_eq!(group.seen_by(1)["game"]["round"]["starts_at"], group.db.now() + 1_500);
}

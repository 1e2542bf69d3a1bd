//! The race's referee.

use crate::groups::{Group, LATEST};
use duelz_client::race::Leaders;
use duelz_rules::Rng;
use duelz_rules::race::Size;
use duelz_rules::race::board::{Board, Piece, Slot};
use rand::{RngExt, SeedableRng};
use referee_tests::Referee;
use referee_tests::room::Reply;
use serde_json::{Value, json};

pub fn started(players: usize) -> Group {
    let mut group = Group::of(players);
    group.call("start_race", 0, json!({ "race": 1 }));
    group.db.wait(5_000);
    group
}

pub fn place(group: &mut Group, player: usize, number: usize, piece: u8, slot: Option<u8>) -> Value {
    let moves = format!("{piece}:{}", slot.map(|slot| slot.to_string()).unwrap_or_default());
    group.call("move_race_pieces", player, json!({ "since": 0, "race": 1, "first_move": number, "moves": moves }))
}

pub fn finish(group: &mut Group, player: usize) -> Value {
    (0..9)
        .map(|piece| place(group, player, usize::from(piece) + 1, piece, Some(piece)))
        .fold(Value::Null, |_, reply| reply)
        .room()["game"]
        .clone()
}

#[test]
fn the_board_follows_the_shared_fixture() {
    let mut db = Referee::on_moved_clock();
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../../../fixtures/race-moves.json")).unwrap() {
        let after = db.value(&format!(
            "select private.move_piece(array{}::int[], {}, {})",
            case["board"], case["piece"], case["slot"]
        ));
        assert_eq!(after, case["after"], "{}", case["case"]);
    }
}

#[test]
fn random_moves_leave_the_same_board_in_rust_and_sql() {
    let (mut group, mut rng) = (started(2), Rng::seed_from_u64(1));
    let (mut board, mut moves) = (Board::empty(Size::try_from(3).unwrap()), 0);
    while !board.is_finished() {
        let (piece, slot) = (rng.random_range(0..10), rng.random_ratio(9, 10).then(|| rng.random_range(0..10)));
        let reply = place(&mut group, 0, moves + 1, piece, slot);
        moves += usize::from(board.play(Piece(piece), slot.map(Slot)));
        assert_eq!(
            reply["private"]["game"],
            json!({ "race": 1, "board": board.slots().map(|(_, held)| held).collect::<Vec<_>>(), "moves": moves })
        );
        assert_eq!(reply.room()["game"]["racers"][0]["placed"], board.placed());
    }
}

#[test]
fn an_early_forged_repeated_or_out_of_order_move_changes_nothing() {
    let mut group = started(2);
    group.db.wait(-1);
    assert_eq!(place(&mut group, 0, 1, 0, Some(0))["refused"], "too_early");
    group.db.wait(1);
    place(&mut group, 0, 1, 0, Some(1));
    group.join(2);
    let boards = "select jsonb_agg(racers order by seat) from private.racers";
    let before = group.db.value(boards);
    for (player, number, refusal) in
        [(0, 1, Value::Null), (0, 3, json!("out_of_order")), (2, 1, json!("not_playing")), (9, 1, json!("no_seat"))]
    {
        assert_eq!(place(&mut group, player, number, 4, Some(4))["refused"], refusal);
    }
    assert_eq!(
        group.call("move_race_pieces", 0, json!({ "since": 0, "race": 2, "first_move": 2, "moves": "4:4" }))["refused"],
        "too_late"
    );
    assert_eq!(group.db.value(boards), before);
}

#[test]
fn the_referee_times_each_finish_and_ends_the_race_three_minutes_after_the_rest_are_away() {
    let mut group = started(3);
    assert_eq!(finish(&mut group, 0)["racers"][0]["finish_ms"], 9 * 150);
    group.db.wait(40_000);
    group.seen_by(0);
    let race = finish(&mut group, 1);
    assert_eq!((&race["racers"][1]["finish_ms"], &race["is_over"]), (&json!(40_000), &json!(false)));
    group.db.wait(21_000);
    assert_eq!(group.seen_by(0)["game"]["wait_ends_at"], group.db.now() + 180_000, "the third is away");
    group.db.wait(179_999);
    assert_eq!(group.seen_by(0)["game"]["is_over"], false);
    group.db.wait(1);
    assert_eq!(group.seen_by(0)["game"]["is_over"], true);
    assert_eq!(place(&mut group, 2, 1, 0, Some(0))["refused"], "too_late");
}

#[test]
fn a_race_ends_after_30_minutes_or_by_the_host_and_can_be_run_again() {
    let mut group = started(2);
    group.db.wait(30 * 60_000 - 1);
    assert_eq!(group.seen_by(0)["game"]["is_over"], false);
    group.db.wait(1);
    let first = group.seen_by(1)["game"].clone();
    assert_eq!(first["is_over"], true);

    group.join(2);
    group.call("race_again", 0, json!({ "race": 1 }));
    group.call("choose_race_puzzle", 0, json!({ "since": LATEST, "race": 2, "size": 8, "picture": null }));
    let second = group.call("start_race", 0, json!({ "race": 2 })).room()["game"].clone();
    assert_eq!(
        json!([second["size"], second["picture"], second["racers"].as_array().unwrap().len()]),
        json!([8, "reef", 3])
    );
    assert_ne!(second["seed"], first["seed"]);
    for stale in ["race_again", "end_race", "start_race"] {
        assert_eq!(group.call(stale, 0, json!({ "race": 1 })).room()["game"], second);
    }
    assert_eq!(group.call("end_race", 1, json!({ "race": 2 }))["refused"], "not_host");
    assert_eq!(group.call("end_race", 0, json!({ "race": 2 })).room()["game"]["is_over"], true);
}

#[test]
fn the_last_piece_of_a_race_is_broadcast_without_the_wait_that_progress_has() {
    let mut group = started(1);
    (0..8).for_each(|piece| drop(place(&mut group, 0, usize::from(piece) + 1, piece, Some(piece))));
    group.db.wait(100);
    place(&mut group, 0, 9, 8, Some(8));
    assert_eq!(group.db.sent[0].1["header"]["game"]["is_over"], true);
}

#[test]
fn silence_alone_never_ends_a_race_and_a_return_cancels_the_wait() {
    let mut group = started(2);
    group.join(2);
    group.db.wait(600_000);
    let race = group.seen_by(2)["game"].clone();
    assert_eq!(json!([race["is_over"], race["wait_ends_at"]]), json!([false, null]), "a watcher is the first back");
    assert!(finish(&mut group, 0)["wait_ends_at"].is_i64());
    group.db.wait(179_000);
    assert_eq!(group.seen_by(1)["game"]["wait_ends_at"], Value::Null);
    group.db.wait(2_000);
    assert_eq!(finish(&mut group, 1)["racers"][1]["placed"], 9);
}

#[test]
fn a_race_ends_at_once_when_its_last_unfinished_racer_leaves() {
    let mut group = started(2);
    finish(&mut group, 0);
    group.call("leave_room", 1, json!({}));
    assert_eq!(group.seen_by(0)["game"]["is_over"], true);
}

#[test]
fn only_a_seat_that_is_not_racing_gets_the_leading_boards() {
    let mut group = started(9);
    group.join(9);
    finish(&mut group, 0);
    for (player, number, piece, slot) in [(3, 1, 8, 8), (3, 2, 0, 0), (3, 3, 1, 2), (8, 1, 4, 4), (7, 1, 5, 5)] {
        place(&mut group, player, number, piece, Some(slot));
    }
    group.call("leave_room", 7, json!({}));
    let snapshot = group.seen_by(1);
    let sent = format!("{:?} {snapshot}", group.db.sent);
    assert!(sent.contains("placed") && !sent.contains("board"), "{sent}");

    for player in [0, 9] {
        let boards = group.call("watch_race", player, json!({}))["boards"].clone();
        assert_eq!(boards, json!([[4, "101"], [9, "10"], [2, "0"], [3, "0"], [5, "0"], [6, "0"]]));
    }
    for (player, refusal) in [(1, "still_playing"), (7, "no_seat"), (20, "no_seat")] {
        let reply = group.call("watch_race", player, json!({}));
        assert_eq!((&reply["refused"], &reply["boards"]), (&json!(refusal), &Value::Null));
    }
}

#[test]
fn a_watcher_reads_the_first_and_last_slots_of_the_largest_board() {
    let mut group = Group::created("race", "create_race", json!({ "size": 8, "picture": "reef" }), 1);
    group.call("start_race", 0, json!({ "race": 1 }));
    group.db.wait(5_000);
    group.join(1);
    group.call("move_race_pieces", 0, json!({ "since": 0, "race": 1, "first_move": 1, "moves": "63:63,0:0,31:31" }));
    let leaders: Leaders = serde_json::from_value(group.call("watch_race", 1, json!({}))).unwrap();
    assert_eq!(leaders.boards[0].1.pieces().collect::<Vec<_>>(), [0, 31, 63].map(Piece));
}

//! A group's room sends what changed.

use crate::groups::Group;
use crate::race::started;
use referee_tests::Referee;
use serde_json::{Value, json};

/// Also returns the race's version.
fn racing(players: usize) -> (Group, Value) {
    let mut group = started(players);
    let read = |player| group.call("read_room", player, json!({}))["update"]["version"].take();
    let version = (0..players).map(read).collect::<Vec<_>>().pop().unwrap();
    group.db.wait(2_000);
    (group, version)
}

fn moved(group: &mut Group, player: usize, since: &Value, first_move: u32, moves: &str) -> Value {
    group.call(
        "move_race_pieces",
        player,
        json!({ "since": since, "race": 1, "first_move": first_move, "moves": moves }),
    )
}

#[test]
fn a_move_is_answered_with_the_board_alone_and_broadcast_as_one_row() {
    let (mut group, since) = racing(50);
    let reply = moved(&mut group, 7, &since, 1, "0:0");
    assert_eq!((&reply["update"], &reply["private"]["game"]["moves"]), (&Value::Null, &json!(1)));
    let update = &group.db.sent[0].1;
    assert_eq!(
        (&update["header"], &update["seats"], &update["game"]),
        (&Value::Null, &Value::Null, &json!({ "racers": [[8, 1, 1]] }))
    );
}

#[test]
fn only_the_first_caller_to_be_held_back_is_asked_to_call_again() {
    let (mut group, since) = racing(3);
    let asked = [0, 1, 2].map(|player| moved(&mut group, player, &since, 1, "0:0")["call_at"].as_i64());
    assert_eq!(asked, [None, Some(group.db.now() + 1_000), None]);
}

#[test]
fn moves_in_one_call_count_once_each_up_to_the_first_bad_one() {
    let (mut group, since) = racing(1);
    for (first_move, moves, refusal, counted) in [
        (1, "0:0,1:2", Value::Null, 2),
        (2, "1:2,1:,2:2", Value::Null, 4),
        (5, "3:3,3:4,4:4", json!("bad_move"), 5),
        (6, &vec!["4:5,4:"; 33].join(","), json!("bad_move"), 5),
        (7, "4:4", json!("out_of_order"), 5),
    ] {
        let reply = moved(&mut group, 0, &since, first_move, moves);
        assert_eq!((&reply["refused"], &reply["private"]["game"]["moves"]), (&refusal, &json!(counted)), "{moves}");
    }
}

#[test]
fn an_update_names_the_seats_that_changed_and_numbers_those_that_remain() {
    let (mut group, since) = racing(4);
    group.call("leave_room", 1, json!({}));
    group.join(4);
    let update = group.call("heartbeat_room", 0, json!({ "since": since }))["update"].take();
    assert_eq!(
        (&update["header"]["seats"], &update["seats"]),
        (&json!([1, 3, 4, 5]), &json!([[5, "Player 4", false, "plays", 0]]))
    );
}

#[test]
fn a_heartbeat_leaves_held_back_progress_to_the_broadcast_and_has_it_afterwards() {
    let (mut group, since) = racing(2);
    let sent = moved(&mut group, 0, &since, 1, "0:0")["private_version"].take();
    moved(&mut group, 0, &sent, 2, "1:1");
    assert_eq!(group.call("heartbeat_room", 1, json!({ "since": sent })), json!({ "now": group.db.now() }));
    group.db.wait(1_000);
    assert_eq!(
        group.call("heartbeat_room", 1, json!({ "since": sent }))["update"]["game"]["racers"],
        json!([[1, 2, 2]])
    );
}

#[test]
fn a_later_protocol_gets_updates_too() {
    let mut group = Group::of(1);
    group.db.protocol = 3;
    group.db.wait(1_000);
    assert_eq!(group.join(1)["update"]["header"]["seats"], json!([1, 2]));
    assert_eq!(group.db.sent.iter().map(|(topic, _)| &topic[..8]).collect::<Vec<_>>(), ["updates:"]);
}

#[test]
fn saving_a_room_or_a_duel_writes_every_column() {
    let mut db = Referee::on_moved_clock();
    for (table, function, row) in [("private.rooms", "save_room", "room"), ("public.duels", "save_duel", "duel")] {
        let unsaved = db.value(&format!(
            r"select array_agg(attname) from pg_attribute, pg_proc
              where attrelid = '{table}'::regclass and attnum > 0 and not attisdropped and proname = '{function}'
                and prosrc !~ format('\m%s = {row}\.%s\M,?\n', attname, attname)"
        ));
        assert_eq!(unsaved, json!(["id"]), "add the new column to private.{function}");
        let writers = db.value(&format!("select array_agg(proname) from pg_proc where prosrc ~ 'update {table} '"));
        assert_eq!(writers, json!([function]));
    }
}

//! Many rooms behind one address, and what the project keeps about them.

use crate::duel::{ANN, create, token};
use crate::groups::{Group, LATEST};
use crate::party::lobby;
use referee_tests::{Referee, sample_or_all};
use serde_json::{Value, json};

#[test]
fn a_group_gives_up_its_broadcasts_before_a_duel_does_and_gets_them_back() {
    let mut group = lobby(12);
    group.db.run("insert into private.messages_sent values ('5 s', private.now(), 0, 5000)");
    group.db.wait(1_000);
    assert_eq!(group.choose_settings(0, json!({ "rounds": 6 }))["refused"], Value::Null);
    assert_eq!(group.db.sent, []);
    assert_eq!(group.seen_by(1)["is_quiet"], true);
    let code = create(&mut group.db, ANN)["snapshot"]["code"].clone();
    group.db.call("join_duel", json!({ "token": token(99), "name": "Bob", "code": code }));
    assert_eq!(group.db.sent.len(), 1);

    group.db.wait(70_000);
    assert_eq!(group.seen_by(0)["is_quiet"], false);
    assert_eq!(group.db.sent.len(), 1);
}

#[test]
fn addresses_are_stored_as_keyed_hashes_and_forgotten_and_an_ipv6_line_is_one() {
    let mut db = Referee::on_moved_clock();
    for (number, address) in ["2001:db8:0:1::1", "2001:DB8:0:1:ffff::2", "2001:db8:0:2::1", "::not"].iter().enumerate()
    {
        db.address = address.to_string();
        create(&mut db, &token(number));
        db.call("reserve_picture", json!({ "token": ANN, "bytes": 1 }));
    }
    let stored = "select coalesce(jsonb_agg(distinct address), '[]') from (
        select address from private.room_codes union select address from private.rate_counts
        union select address from private.stored_bytes union select address from private.pictures
    ) everywhere where address <> ''";
    let addresses = db.value(stored);
    assert_eq!(addresses.as_array().unwrap().len(), 3);
    assert!(addresses.as_array().unwrap().iter().all(|hash| hash.as_str().unwrap().len() == 64), "{addresses}");
    db.wait(4 * 86_400_000);
    assert_eq!(db.call("count_overdue_pictures", json!({}))["count"], 4);
    db.run("select sweep_pictures('{}')");
    assert_eq!(db.value(stored), json!([]));
}

#[test]
fn a_join_that_is_refused_is_not_charged_and_nor_is_a_second_match() {
    let mut room = Group::created("leet99", "create_leet99_room", json!({ "rules": 2, "bots": 0 }), 99);
    let mut charged = Vec::new();
    for number in 0..2 {
        assert_eq!(room.join(200)["refused"], "room_full");
        room.call("start_leet99_match", 0, json!({ "since": 0, "match": number }));
        room.call("end_leet99_match", 0, json!({ "since": 0, "match": number + 1 }));
        charged.push(room.db.value("select bytes from private.stored_bytes").as_i64().unwrap());
    }
    assert_eq!(charged[1] - charged[0], 270, "the first match's one log entry");
}

#[test]
fn a_stand_in_can_neither_remove_the_host_nor_take_hosting() {
    let mut group = Group::of(3);
    group.db.wait(61_000);
    for (function, seat) in [("remove_player", 1), ("hand_over_hosting", 2)] {
        let reply = group.call(function, 1, json!({ "since": LATEST, "seat": seat }));
        assert_eq!(reply["refused"], "only_standing_in");
    }
}

#[test]
fn someone_who_gave_up_a_seat_hears_no_more_and_a_lock_changes_the_topic_too() {
    let mut group = Group::of(3);
    let first = group.seen_by(2)["topic"].clone();
    group.call("leave_room", 2, json!({}));
    let second = group.seen_by(0)["topic"].clone();
    group.call("set_room_lock", 0, json!({ "since": LATEST, "is_locked": true }));
    assert!(first != second && second != group.seen_by(0)["topic"]);
}

#[test]
fn a_change_of_game_is_never_held_back_and_sitting_out_is() {
    let mut group = lobby(2);
    let mut sent = 0;
    for toggle in 0..100 {
        group.db.wait(50);
        group.call("set_sitting_out", 1, json!({ "since": LATEST, "sits_out": toggle % 2 == 0 }));
        sent += group.db.sent.len();
    }
    assert!(sent <= 11, "{sent} in 5 s");
    group.call("choose_game", 0, json!({ "since": LATEST, "game": "race", "rules": 1 }));
    assert!(group.db.sent.last().unwrap().1["next_game"].is_array());
}

#[test]
fn a_takedown_finds_a_room_by_an_earlier_code_with_every_picture_that_it_had() {
    let mut group = Group::of(2);
    for _ in 0..2 {
        let path = group.db.call("reserve_picture", json!({ "token": token(0), "bytes": 9 }))["path"].clone();
        group.db.run(&format!(
            "insert into storage.objects (bucket_id, name) values ('pictures', {})",
            referee_tests::literal(&path)
        ));
        group.call("choose_race_puzzle", 0, json!({ "since": LATEST, "race": 1, "size": 3, "picture": path }));
    }
    group.call("remove_player", 0, json!({ "since": 0, "seat": 2 }));
    let found = group.db.value(&format!("select find_rooms_to_take_down('{}', null)", group.code.as_str().unwrap()));
    assert_eq!((&found[0]["id"], &found[0]["pictures"]), (&group.id, &json!(2)));
    let closed = group.db.value(&format!("select take_down_room('{}', null)", group.id.as_str().unwrap()));
    assert_eq!(closed, json!({ "rooms": 1, "pictures": 2 }));
}

/// The pages that a call reads, once its plans are cached.
fn buffers(db: &mut Referee, call: &str) -> i64 {
    let mut read = 0;
    for number in 0..8 {
        let query =
            format!("explain (analyze, buffers) select {}", call.replace("TOKEN", &format!("'{}'", token(number))));
        let plan: Vec<String> = db.admin.query(&query, &[]).unwrap().iter().map(|row| row.get(0)).collect();
        let line = plan.iter().find_map(|line| line.split_once("shared hit=")).unwrap().1;
        read = line.split(' ').next().unwrap().parse().unwrap();
    }
    read
}

#[test]
fn no_call_reads_more_as_rooms_are_stored() {
    let calls =
        ["create_party(TOKEN, 'Ann')", "create_duel(TOKEN, 'Ann')", "find_seats('BCDF', TOKEN)", "look_up_room(TOKEN)"];
    let read = [300, sample_or_all(5_000, 30_000)].map(|rooms| {
        let mut db = Referee::on_moved_clock();
        db.run(&format!(
            "set statement_timeout = 0;
             insert into private.rooms (game, called_at, active_at)
             select 'party', private.now(), private.now() from generate_series(1, {rooms});
             insert into private.seats select id, 1, 'Ann', id, active_at from private.rooms;
             insert into duels (id, round_order, puzzles, created_at) select id, '[]', '[]', active_at from private.rooms;
             insert into duel_players select id, id, 1, 'Ann', id, active_at from private.rooms;
             insert into private.stored_bytes select private.now(), id, 1 from private.rooms;
             analyze"
        ));
        calls.map(|call| buffers(&mut db, call))
    });
    println!("buffers of {calls:?}: {read:?}");
    assert!(read[0].iter().zip(read[1]).all(|(few, many)| many <= 3 * few), "{read:?}");
}

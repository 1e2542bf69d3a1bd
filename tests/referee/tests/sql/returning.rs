//! Coming back to a seat, giving one up, and retries that arrive late.

use crate::duel::{ANN, BOB, Duel, create, join, token};
use crate::groups::Group;
use crate::leet99_room::lobby;
use referee_tests::Referee;
use referee_tests::room::Reply;
use serde_json::{Value, json};

/// The names of the seats found, and whether the code now belongs to another room.
fn find(db: &mut Referee, code: &Value, tokens: &[&str]) -> Value {
    let found = db.call("find_seats", json!({ "code": code, "tokens": tokens.join(",") }));
    let names: Vec<&Value> = found["seats"].as_array().unwrap().iter().map(|seat| &seat["name"]).collect();
    json!([names, found["is_code_reused"]])
}

#[test]
fn every_code_that_a_group_has_had_finds_its_seats_but_not_a_removed_one() {
    let mut group = Group::of(3);
    let first = group.code.clone();
    group.code = group.call("remove_player", 0, json!({ "since": 0, "seat": 3 })).room()["code"].clone();
    group.join(3);
    for code in [&first, &group.code] {
        assert_eq!(
            find(&mut group.db, code, &[&token(1), &token(2), &token(3)]),
            json!([["Player 1", "Player 3"], false])
        );
        assert_eq!(find(&mut group.db, code, &[&token(2)]), json!([[], false]), "nothing shows that the room exists");
    }
}

#[test]
fn a_duels_first_code_and_its_rematchs_find_its_seats_even_once_another_room_has_the_code() {
    let mut duel = Duel::finished();
    let first = duel.code.clone();
    duel.id = duel.call("rematch_duel", ANN, json!({}))["snapshot"]["rematch_id"].clone();
    let second = duel.column("room_code");
    assert_eq!(
        [&first, &second].map(|code| find(&mut duel.db, code, &[BOB])),
        [json!([["Bob"], false]), json!([["Bob"], false])]
    );

    duel.db.wait(11 * 60_000);
    let draw = format!(
        "create or replace function private.draw_code(alphabet text, length integer) returns text language sql return '{}'",
        first.as_str().unwrap()
    );
    duel.db.run(&draw);
    assert_eq!(create(&mut duel.db, &token(1))["snapshot"]["code"], first);
    assert_eq!(find(&mut duel.db, &first, &[BOB]), json!([["Bob"], true]));
}

#[test]
fn a_room_remembers_its_first_code_and_its_latest() {
    let mut db = Referee::on_moved_clock();
    let kept = db.value("select array[codes[1], codes[2], codes[50], codes[51]] from private.with_code(array(select generate_series(1, 50)::text), 'new') codes");
    assert_eq!(kept, json!(["1", "3", "new", null]));
}

#[test]
fn a_guest_who_leaves_a_lobby_frees_the_seat_for_anyone() {
    let mut duel = Duel::full();
    for guest in [BOB, &token(1)] {
        duel.heartbeat(ANN);
        duel.call("leave_duel", BOB, json!({}));
        assert_eq!(duel.db.sent[0].1["players"].as_array().unwrap().len(), 1);
        assert_eq!(join(&mut duel.db, guest, &duel.code)["private"]["slot"], 2);
        duel.heartbeat(guest);
        assert_eq!(duel.column("status"), "waiting", "Ann has not seen this guest yet");
        duel.call("heartbeat_duel", guest, json!({ "since": 0, "visible": false }));
    }
}

#[test]
fn a_name_is_free_again_after_ten_silent_minutes_and_the_old_seat_stays() {
    let mut room = lobby(1);
    room.db.protocol = 2;
    room.db.wait(600_000);
    assert_eq!(room.join_as(1, "ann")["refused"], "name_taken");
    room.db.wait(1);
    assert_eq!(room.join_as(1, "ann")["private"]["seat"], 2);
    assert_eq!(room.call("read_room", 0, json!({}))["private"]["seat"], 1);
}

#[test]
fn a_late_retry_of_any_setter_undoes_nothing() {
    let puzzle = |size| json!({ "race": 1, "size": size, "picture": null });
    let settings = |bots| json!({ "game": "leet99", "settings": json!({ "bots": bots }).to_string() });
    for (mut group, function, mut earlier, mut later) in [
        (Group::of(1), "choose_race_puzzle", puzzle(4), puzzle(8)),
        (lobby(1), "choose_settings", settings(1), settings(2)),
        (lobby(1), "set_leet99_ready", json!({ "is_ready": true }), json!({ "is_ready": false })),
    ] {
        earlier["since"] = group.seen_by(0)["version"].take();
        let mut game_after = |arguments: Value| {
            group.call(function, 0, arguments);
            group.seen_by(0)
        };
        let first = game_after(earlier.clone());
        later["since"] = first["version"].clone();
        let second = game_after(later);
        assert_ne!(first["game"], second["game"]);
        assert_eq!(game_after(earlier)["game"], second["game"], "{function}");
    }
}

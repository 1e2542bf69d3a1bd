//! Creating, joining, leaving and playing again.

use crate::duel::{ANN, BOB, Duel, create, join, token};
use duelz_rules::puzzles::KINDS;
use serde_json::{Value, json};

#[test]
fn a_new_duel_stores_three_kinds_of_puzzle_and_no_token() {
    let mut duel = Duel::waiting();
    let kinds: Vec<String> = serde_json::from_value(duel.column("round_order")).unwrap();
    assert_eq!(duel.column("jsonb_path_query_array(puzzles, '$[*].kind')"), json!(kinds));
    assert_eq!((kinds.len(), KINDS.iter().filter(|kind| kinds.iter().any(|id| id == kind.id)).count()), (3, 3));
    assert!(!json!(duel.everything()).to_string().contains(ANN));
}

#[test]
fn creating_and_joining_again_return_the_same_seats() {
    let mut duel = Duel::full();
    let before = duel.everything();
    assert_eq!(create(&mut duel.db, ANN)["snapshot"]["id"], duel.id);
    assert_eq!(join(&mut duel.db, BOB, &duel.code)["private"]["slot"], 2);
    assert_eq!(join(&mut duel.db, ANN, &duel.code)["private"]["slot"], 1);
    assert_eq!(duel.everything(), before);
}

#[test]
fn bad_entries_are_named_and_store_nothing() {
    let mut duel = Duel::full();
    let before = duel.everything();
    let code = duel.code.as_str().unwrap().to_lowercase();
    for (token, name, code, refusal) in [
        (&*token(1), "Cy", "AAAA", "unknown_code"),
        (&*token(1), "Cy", &format!(" {code} "), "room_full"),
        (&*token(1), " ", &code, "name_blank"),
        (&*token(1), &"x".repeat(21), &code, "name_too_long"),
        ("short", "Cy", &code, "bad_token"),
    ] {
        let reply = duel.db.call("join_duel", json!({ "token": token, "name": name, "code": code }));
        assert_eq!((&reply["refused"], &reply["snapshot"]), (&json!(refusal), &Value::Null));
    }
    assert_eq!(duel.db.call("create_duel", json!({ "token": token(1), "name": "" }))["refused"], "name_blank");
    assert_eq!(duel.everything(), before);
}

#[test]
fn a_wrong_token_learns_and_changes_nothing() {
    let mut duel = Duel::in_round();
    create(&mut duel.db, &token(1));
    let before = duel.everything();
    let stolen_hash = before[1][0]["session_token"].as_str().unwrap();
    for token in [&*token(1), stolen_hash] {
        for (function, arguments) in [
            ("read_duel", json!({})),
            ("heartbeat_duel", json!({ "since": duel.column("version"), "visible": true })),
            ("submit_duel_answer", json!({ "round": 1, "answer": "1", "elapsed_ms": 0 })),
            ("ready_for_duel_round", json!({ "round": 2 })),
            ("leave_duel", json!({})),
            ("rematch_duel", json!({})),
        ] {
            assert_eq!(duel.call(function, token, arguments), json!({ "now": duel.db.now(), "refused": "no_seat" }));
        }
    }
    assert_eq!(duel.everything(), before);
}

#[test]
fn the_countdown_waits_for_both_pages_to_be_visible_after_the_join() {
    let mut duel = Duel::waiting();
    duel.heartbeat(ANN);
    join(&mut duel.db, BOB, &duel.code);
    assert_eq!(duel.channels_sent_on(), ["duel_players"]);
    duel.heartbeat(BOB);
    assert_eq!(duel.column("status"), "waiting", "Ann's heartbeat came before the join");

    duel.call("heartbeat_duel", BOB, json!({ "since": 0, "visible": false }));
    duel.heartbeat(ANN);
    assert_eq!(duel.column("status"), "waiting", "Bob's page is hidden");

    duel.db.wait(180_000);
    duel.heartbeat(BOB);
    assert_eq!(duel.column("status"), "waiting", "Ann has not been heard from for minutes");

    let reply = duel.heartbeat(ANN);
    assert_eq!(duel.channels_sent_on(), ["duels"]);
    assert_eq!(reply["snapshot"]["round"]["starts_at"], duel.db.now() + 5_000);
    assert_eq!(duel.column("status"), "countdown");
}

#[test]
fn a_heartbeat_with_no_news_carries_only_the_time_and_the_opponent() {
    let mut duel = Duel::in_round();
    let step = json!({ "since": duel.column("version"), "visible": true });
    let then = duel.db.now();
    duel.call("heartbeat_duel", BOB, step.clone());
    duel.db.wait(2_000);
    assert_eq!(duel.call("heartbeat_duel", ANN, step), json!({ "now": then + 2_000, "presence": then }));
    assert!(duel.db.sent.is_empty());
}

#[test]
fn a_leave_is_announced_once_and_only_opening_the_seat_takes_it_back() {
    let mut duel = Duel::in_round();
    duel.call("leave_duel", BOB, json!({}));
    assert_eq!(duel.channels_sent_on(), ["duel_players"]);
    duel.call("leave_duel", BOB, json!({}));
    assert!(duel.db.sent.is_empty());
    assert_eq!(duel.heartbeat(BOB)["snapshot"]["players"][1]["left"], true);
    assert_eq!(duel.call("read_duel", BOB, json!({}))["snapshot"]["players"][1]["left"], false);
}

#[test]
fn nobody_joins_a_lobby_that_its_creator_left() {
    let mut duel = Duel::waiting();
    duel.call("leave_duel", ANN, json!({}));
    assert_eq!(join(&mut duel.db, BOB, &duel.code)["refused"], "unknown_code");
}

#[test]
fn a_rematch_keeps_the_slots_and_repeats_no_answer() {
    let mut duel = Duel::finished();
    // With two cards of each kind, a repeat would show within a few rematches.
    duel.db.run("update private.puzzle_kinds set card_count = 2");
    for _ in 0..10 {
        let earlier = duel.column("puzzles");
        duel.id = duel.call("rematch_duel", BOB, json!({}))["snapshot"]["rematch_id"].clone();
        for puzzle in duel.column("puzzles").as_array().unwrap() {
            assert!(!earlier.as_array().unwrap().iter().any(|old| old["answers"] == puzzle["answers"]));
        }
        assert_ne!(duel.column("room_code"), duel.code);
        assert_eq!([ANN, BOB].map(|token| duel.heartbeat(token)["private"]["slot"].clone()), [1, 2]);
        duel.play_out();
    }
}

#[test]
fn a_rematch_needs_a_finished_duel_and_an_opponent() {
    assert_eq!(Duel::in_round().call("rematch_duel", ANN, json!({}))["refused"], "too_early");
    let mut duel = Duel::finished();
    duel.call("leave_duel", BOB, json!({}));
    assert_eq!(duel.call("rematch_duel", ANN, json!({}))["refused"], "opponent_left");
}

#[test]
fn a_leave_that_crosses_a_rematch_leaves_that_too() {
    let mut duel = Duel::finished();
    let rematch = duel.call("rematch_duel", ANN, json!({}))["snapshot"]["rematch_id"].clone();
    duel.call("leave_duel", BOB, json!({}));
    duel.id = rematch;
    assert_eq!(duel.snapshot()["players"][1]["left"], true);
}

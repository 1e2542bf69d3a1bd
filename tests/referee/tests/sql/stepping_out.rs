//! Leaving, silence and coming back lose nothing that a player earned.

use crate::duel::{ANN, BOB, Duel, join, token};
use crate::groups::{Group, LATEST};
use crate::party::{answer, lobby, open_round, play, start, wins};
use referee_tests::room::Reply;
use serde_json::{Value, json};

fn step_out(group: &mut Group, player: usize) {
    group.call("step_out", player, json!({}));
}

fn rounds_over(group: &mut Group) -> Value {
    group.db.value("select rounds_over from private.parties")
}

#[test]
fn a_seat_that_steps_out_keeps_its_wins_and_returns_past_a_lock() {
    let mut group = lobby(2);
    play(&mut group, &[0, 1], &[0]);
    group.call("set_room_lock", 0, json!({ "since": LATEST, "is_locked": true }));
    step_out(&mut group, 0);
    // A heartbeat that was on its way is no return.
    group.seen_by(0);
    let room = group.seen_by(1);
    assert_eq!((&room["left"], &room["host"], &room["real_host"]), (&json!([1]), &json!(2), &json!(1)));

    let room = group.call("return_to_room", 0, json!({ "game": "party" })).room();
    assert_eq!((&room["left"], &room["host"], &room["seats"][0]["wins"]), (&json!([]), &json!(1), &json!(1)));
}

#[test]
fn the_stand_in_for_a_host_who_left_gets_hosting_back_after_a_minute_away() {
    let mut group = Group::of(3);
    step_out(&mut group, 0);
    group.db.wait(61_000);
    assert_eq!(group.seen_by(2)["host"], 3);
    assert_eq!(group.seen_by(1)["host"], 2);
}

#[test]
fn in_a_full_room_a_seat_that_has_left_gives_way_and_one_with_wins_last() {
    let mut group = lobby(50);
    group.db.run("update private.seats set wins = 1 where number = 2");
    (1..=2).for_each(|player| step_out(&mut group, player));
    for (newcomer, left) in [(50, json!([2])), (51, json!([]))] {
        assert_eq!(group.join(newcomer).room()["left"], left);
    }
    assert_eq!(group.join(52)["refused"], "room_full");
}

#[test]
fn an_outage_ends_no_round_with_everyone_cut_off_or_one_device_online() {
    for has_projector in [false, true] {
        let mut group = lobby(4);
        start(&mut group);
        open_round(&mut group, &[0, 1, 2, 3]);
        answer(&mut group, 0, true, 0);
        for _ in 0..8 {
            group.db.wait(3_000);
            if has_projector {
                group.seen_by(0);
            }
        }
        for player in 1..4 {
            assert_eq!(rounds_over(&mut group), 0);
            assert_eq!(answer(&mut group, player, true, 23_500)["refused"], Value::Null);
        }
        assert_eq!(rounds_over(&mut group), 1);
    }
}

#[test]
fn a_round_waits_for_a_silent_half_but_not_for_those_who_left() {
    let mut group = lobby(4);
    start(&mut group);
    open_round(&mut group, &[0, 1]);
    (0..2).for_each(|player| drop(answer(&mut group, player, true, 0)));
    assert_eq!(rounds_over(&mut group), 0);
    step_out(&mut group, 3);
    assert_eq!(rounds_over(&mut group), 1);
}

#[test]
fn a_party_in_which_nobody_scored_has_no_winner() {
    let mut group = lobby(2);
    play(&mut group, &[0, 1], &[]);
    assert_eq!(wins(&mut group), json!([0, 0]));
}

#[test]
fn a_leet_99_win_counts_once_the_losers_have_put_their_phones_away() {
    let mut group = Group::created("leet99", "create_leet99_room", json!({ "rules": 2, "bots": 0 }), 4);
    group.call("start_leet99_match", 0, json!({ "since": 0, "match": 0 }));
    for player in 0..2 {
        group.call("report_leet99_winner", player, json!({ "since": 0, "match": 1, "winner": 1 }));
    }
    assert_eq!(wins(&mut group), json!([0, 0, 0, 0]));
    group.call("end_leet99_match", 0, json!({ "since": 0, "match": 1 }));
    group.call("choose_game", 0, json!({ "since": LATEST, "game": "party", "rules": 1 }));
    for _ in 0..2 {
        group.db.wait(61_000);
        group.seen_by(0);
        assert_eq!(wins(&mut group), json!([1, 0, 0, 0]));
    }
}

#[test]
fn a_namesake_gets_an_absent_seat_only_from_the_real_host() {
    let mut group = lobby(3);
    play(&mut group, &[0, 1, 2], &[1]);
    group.join_as(3, "player 1");
    group.join_as(4, "Ann");
    let ask = |group: &mut Group, player, seat| {
        group.call("ask_for_seat", player, json!({ "since": LATEST, "seat": seat }))["refused"].clone()
    };
    let agree = |group: &mut Group, player| {
        group.call("answer_seat_request", player, json!({ "since": 0, "asker": 4, "agrees": true }))["refused"].clone()
    };
    assert_eq!(ask(&mut group, 3, 2), "seat_in_use");
    (0..2).for_each(|player| step_out(&mut group, player));
    assert_eq!(ask(&mut group, 4, 1), "seat_in_use", "the host's own seat");
    assert_eq!(ask(&mut group, 4, 2), "seat_in_use", "another's name");
    assert_eq!(ask(&mut group, 3, 2), Value::Null);
    assert_eq!(agree(&mut group, 2), "only_standing_in");
    assert_eq!(agree(&mut group, 3), "not_host");

    assert_eq!(group.call("read_room", 0, json!({})).room()["seat_requests"], json!([[4, 2]]));
    assert_eq!([agree(&mut group, 0), agree(&mut group, 0)], [Value::Null, Value::Null]);
    assert_eq!(group.call("read_room", 3, json!({}))["private"]["seat"], 2);
    assert_eq!(group.call("read_room", 1, json!({}))["refused"], "no_seat");
    assert_eq!(wins(&mut group), json!([0, 1, 0, 0]));
}

#[test]
fn a_duels_creator_can_invite_someone_else_once_the_guest_has_gone() {
    let mut duel = Duel::full();
    assert_eq!(duel.call("free_duel_seat", ANN, json!({}))["refused"], "seat_in_use");
    duel.db.wait(16_000);
    assert_eq!(duel.call("free_duel_seat", BOB, json!({}))["refused"], "not_host");
    assert_eq!(duel.call("free_duel_seat", ANN, json!({}))["refused"], Value::Null);
    assert_eq!(join(&mut duel.db, &token(7), &duel.code)["private"]["slot"], 2);
}

#[test]
fn a_duels_round_does_not_wait_for_an_opponent_who_left() {
    let mut duel = Duel::in_round();
    duel.call("leave_duel", BOB, json!({}));
    assert_eq!(duel.column("current_round"), 1);
    duel.submit(ANN, 1, "1", 0);
    assert_eq!(duel.column("current_round"), 2);
}

#[test]
fn the_first_link_leads_to_the_group_however_many_codes_wait_to_be_reclaimed() {
    let mut duel = Duel::counting_down();
    duel.open_round();
    let right = duel.right_answer();
    duel.submit(BOB, 1, &right, 0);
    duel.submit(ANN, 1, "0", 0);
    for round in 2..=3 {
        duel.open_round();
        [ANN, BOB].into_iter().for_each(|player| drop(duel.submit(player, round, "0", 0)));
    }
    duel.db.run("insert into private.room_codes select 'OLD' || n, 'race', 'epoch' from generate_series(1, 99) n");
    duel.id = duel.call("rematch_duel", ANN, json!({}))["snapshot"]["rematch_id"].clone();
    assert_eq!(duel.snapshot()["last_result"], json!({ "totals": [0, 250], "winner": 2 }));
    duel.heartbeat(BOB);
    duel.play_out();
    duel.call("leave_duel_for_group", ANN, json!({ "game": "party", "rules": 1 }));

    let joining = |player| json!({ "token": token(player), "name": "Cy", "code": duel.code, "game": "party" });
    assert_eq!(duel.db.call("join_room", joining(3)).room()["code"].as_str().unwrap().len(), 6);
    duel.db.wait(30 * 60_000);
    assert_eq!(duel.db.call("join_room", joining(4))["refused"], "unknown_code");
    let found = duel.db.call("find_seats", json!({ "code": duel.code, "tokens": BOB }));
    assert_eq!(found["seats"][0]["game"], "party");
}

//! One room for several games: changing game, sitting out, big screens, the lock, hosting, wins and invitations.

use crate::duel::{ANN, BOB, Duel, join, token};
use crate::groups::{Group, LATEST};
use crate::party::{self, wins};
use duelz_rules::leet99::setup::RULES_VERSION;
use referee_tests::room::Reply;
use serde_json::{Value, json};

fn choose(group: &mut Group, player: usize, game: &'static str) -> Value {
    let reply = group.call("choose_game", player, json!({ "since": LATEST, "game": game, "rules": RULES_VERSION }));
    if reply["refused"].is_null() {
        group.game = game;
    }
    reply
}

fn join_as_screen(group: &mut Group, number: usize) -> Value {
    group.db.call("join_room_as_screen", json!({ "token": token(number), "code": group.code, "game": group.game }))
}

fn look_up(group: &mut Group) -> Value {
    let mut reply = group.db.call("look_up_room", json!({ "code": group.code }));
    reply.as_object_mut().unwrap().retain(|key, value| key != "now" && !value.is_null());
    reply
}

#[test]
fn a_change_of_game_keeps_the_code_the_seats_the_wins_and_each_games_settings() {
    let mut group = party::lobby(2);
    group.join_as(2, "Ann");
    group.choose_settings(0, json!({ "rounds": 6 }));
    party::play(&mut group, &[0, 1, 2], &[1]);
    let before = group.seen_by(0);
    for game in ["race", "leet99", "party"] {
        choose(&mut group, 0, game);
        let after = group.seen_by(0);
        assert!(["id", "code", "host", "seats"].iter().all(|key| after[key] == before[key]), "{after}");
        assert_eq!(join(&mut group.db, &token(9), &group.code)["refused"], format!("code_is_for_{game}"));
    }
    let party = group.seen_by(0)["game"].clone();
    assert_eq!((&party["rounds"], &party["players"]), (&json!(6), &json!([])));
    assert_eq!(wins(&mut group), json!([0, 1, 0]));
}

#[test]
fn a_change_of_game_is_refused_with_its_reason() {
    let mut group = Group::created("leet99", "create_leet99_room", json!({ "rules": RULES_VERSION, "bots": 0 }), 51);
    assert_eq!(choose(&mut group, 1, "race")["refused"], "not_host");
    assert_eq!(choose(&mut group, 0, "duel")["refused"], "bad_game");
    assert_eq!(choose(&mut group, 0, "race")["refused"], "too_many_players");
    group.call("set_sitting_out", 50, json!({ "since": LATEST, "sits_out": true }));
    choose(&mut group, 0, "race");
    assert_eq!(group.seen_by(0)["seats"].as_array().unwrap().len(), 51);
    group.call("start_race", 0, json!({ "race": 1 }));
    assert_eq!(choose(&mut group, 0, "party")["refused"], "game_under_way");
}

#[test]
fn a_page_of_the_game_before_is_sent_on_and_keeps_its_seat() {
    let mut group = Group::of(2);
    let since = group.seen_by(1)["version"].clone();
    choose(&mut group, 0, "party");
    let changed_at = group.seen_by(0)["version"].take();
    let update = group.call("heartbeat_room", 1, json!({ "since": since }))["update"].clone();
    assert_eq!((&update["next_game"], &update["header"]), (&json!(["party", changed_at]), &Value::Null));
    assert_eq!(group.call("return_to_room", 1, json!({ "game": "race" }))["refused"], "code_is_for_party");
    assert_eq!(group.call("return_to_room", 1, json!({ "game": "party" }))["private"]["seat"], 2);
}

#[test]
fn a_late_retry_undoes_no_newer_choice() {
    let mut group = Group::of(2);
    for (function, key, first, second) in [
        ("choose_game", "game", json!("party"), json!("leet99")),
        ("set_sitting_out", "sits_out", json!(true), json!(false)),
        ("set_room_lock", "is_locked", json!(true), json!(false)),
    ] {
        let mut send = |since: Value, choice: &Value| {
            let mut arguments = json!({ "since": since, key: choice });
            if key == "game" {
                arguments["rules"] = json!(1);
            }
            group.call(function, 0, arguments);
            group.seen_by(0)["version"].take()
        };
        let after_first = send(json!(LATEST), &first);
        let after_second = send(after_first.clone(), &second);
        assert_ne!(after_first, after_second);
        assert_eq!(send(json!(after_first.as_i64().unwrap() - 1), &first), after_second, "{function}");
    }
    let since = group.seen_by(0)["version"].clone();
    group.call("hand_over_hosting", 0, json!({ "since": since, "seat": 2 }));
    group.call("hand_over_hosting", 1, json!({ "since": LATEST, "seat": 1 }));
    assert_eq!(group.call("hand_over_hosting", 0, json!({ "since": since, "seat": 2 })).room()["host"], 1);
}

#[test]
fn whoever_sits_out_and_big_screens_are_in_no_game() {
    let mut group = party::lobby(3);
    group.call("set_sitting_out", 1, json!({ "since": LATEST, "sits_out": true }));
    join_as_screen(&mut group, 7);
    group.call("set_sitting_out", 7, json!({ "since": LATEST, "sits_out": false }));
    party::play(&mut group, &[0, 2], &[2]);
    choose(&mut group, 0, "race");
    let racers = group.call("start_race", 0, json!({ "race": 1 })).room()["game"]["racers"].clone();
    assert_eq!(racers.as_array().unwrap().iter().map(|racer| &racer["seat"]).collect::<Vec<_>>(), [1, 3]);
    group.call("end_race", 0, json!({ "race": 1 }));
    choose(&mut group, 0, "leet99");
    let started = group.call("start_leet99_match", 0, json!({ "since": 0, "match": 0 }));
    assert_eq!(started.room()["game"]["setup"]["people"], json!([[1, "Ann"], [3, "Player 2"]]));
}

#[test]
fn three_big_screens_fit_beside_a_full_room_and_none_hosts() {
    let mut group = Group::of(50);
    (100..103).for_each(|screen| assert_eq!(join_as_screen(&mut group, screen)["refused"], Value::Null));
    assert_eq!(join_as_screen(&mut group, 103)["refused"], "too_many_screens");
    assert_eq!(group.call("hand_over_hosting", 0, json!({ "since": LATEST, "seat": 51 }))["refused"], "bad_host");
    group.db.wait(60_001);
    assert_eq!(group.seen_by(100)["host"], 1, "everyone else is away");
}

#[test]
fn a_lock_keeps_out_newcomers_and_screens_but_not_the_seated() {
    let mut group = Group::of(2);
    join_as_screen(&mut group, 7);
    let lock = json!({ "since": LATEST, "is_locked": true });
    assert_eq!(group.call("set_room_lock", 1, lock.clone())["refused"], "not_host");
    group.call("set_room_lock", 0, lock);
    assert_eq!(group.join(2)["refused"], "room_locked");
    assert_eq!(join_as_screen(&mut group, 8)["refused"], "room_locked");
    assert_eq!(group.join(1)["private"]["seat"], 2);
    assert_eq!(look_up(&mut group), json!({ "game": "race", "count": 2, "is_locked": true, "names": [] }));
    for player in [0, 1] {
        group.call("leave_room", player, json!({}));
    }
    assert_eq!(group.join(2).room()["host"], 4, "a room with only a screen in it lets a new host in");
}

#[test]
fn an_invitation_names_a_few_and_only_an_unknown_code_counts_against_the_caller() {
    let mut group = Group::of(6);
    group.call("hand_over_hosting", 0, json!({ "since": LATEST, "seat": 6 }));
    group.db.run("update private.settings set most_wrong_codes = 1");
    let names = ["Player 5", "Ann", "Player 1", "Player 2"];
    for _ in 0..2 {
        assert_eq!(
            look_up(&mut group),
            json!({ "game": "race", "count": 6, "is_locked": false, "host": names[0], "names": names })
        );
    }
    assert_eq!(group.db.call("look_up_room", json!({ "code": "AAAAAA" }))["refused"], "unknown_code");
    assert_eq!(look_up(&mut group), json!({ "refused": "too_many_guesses" }));
}

#[test]
fn a_race_of_two_counts_a_win_for_its_quickest_finisher_and_a_solo_race_none() {
    for (players, expected) in [(1, json!([0])), (2, json!([1, 0]))] {
        let mut group = crate::race::started(players);
        let moves = (0..9).map(|piece| format!("{piece}:{piece}")).collect::<Vec<_>>().join(",");
        for player in 0..players {
            group.db.wait(2_000);
            group.call("move_race_pieces", player, json!({ "since": 0, "race": 1, "first_move": 1, "moves": moves }));
        }
        assert_eq!(group.seen_by(0)["game"]["is_over"], true);
        assert_eq!(wins(&mut group), expected);
    }
}

#[test]
fn a_leet99_win_counts_once_when_most_of_its_people_agree() {
    let mut group = Group::created("leet99", "create_leet99_room", json!({ "rules": RULES_VERSION, "bots": 0 }), 4);
    group.call("start_leet99_match", 0, json!({ "since": 0, "match": 0 }));
    group.join(4);
    for (player, winner, expected) in [(0, 1, 0), (4, 2, 0), (1, 2, 0), (0, 2, 0), (2, 2, 0), (3, 2, 1), (3, 2, 1)] {
        group.call("report_leet99_winner", player, json!({ "since": 0, "match": 1, "winner": winner }));
        assert_eq!(wins(&mut group), json!([0, expected, 0, 0, 0]), "after {player} named {winner}");
    }
}

#[test]
fn play_something_else_seats_both_in_a_group_that_has_the_duels_code() {
    let open = |duel: &mut Duel, token: &str| {
        duel.db.call("leave_duel_for_group", json!({ "room": duel.id, "token": token, "game": "party", "rules": 1 }))
    };
    assert_eq!(open(&mut Duel::in_round(), ANN)["refused"], "too_early");
    let mut duel = Duel::finished();
    let group_room = open(&mut duel, BOB)["snapshot"]["group_room"].clone();
    assert_eq!(open(&mut duel, ANN)["snapshot"]["group_room"], group_room);
    let reply = duel.db.call("rematch_duel", json!({ "room": duel.id, "token": ANN }));
    assert_eq!((&reply["snapshot"]["rematch_id"], &reply["refused"]), (&Value::Null, &Value::Null));

    let found = duel.db.call("find_seats", json!({ "code": duel.code, "tokens": ANN }));
    assert_eq!(found["seats"], json!([{ "token": 0, "game": "party", "room": group_room["id"], "name": "Ann" }]));
    assert_eq!(join(&mut duel.db, &token(9), &duel.code)["refused"], "code_is_for_party");
    let room =
        duel.db.call("join_room", json!({ "token": token(9), "name": "Cy", "code": duel.code, "game": "party" }));
    assert_eq!((&room.room()["host"], &room["private"]["seat"]), (&json!(2), &json!(3)));
}

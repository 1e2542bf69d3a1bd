//! Leet 99's lobby, log and live code.

use crate::concurrency::at_once;
use crate::groups::Group;
use duelz_rules::leet99::setup::RULES_VERSION;
use duelz_rules::leet99::snapshot::{CHAT_LINES_KEPT, MAX_CHAT_GRAPHEMES};
use referee_tests::leet99_player::answers;
use referee_tests::room::{Reply, rows};
use serde_json::{Value, json};

const PROBLEM: &str = "backwards_punch_card";

pub fn lobby(players: usize) -> Group {
    Group::created("leet99", "create_leet99_room", json!({ "rules": RULES_VERSION, "bots": 0 }), players)
}

fn in_match(players: usize) -> Group {
    let mut room = lobby(players);
    room.call("start_leet99_match", 0, json!({ "since": 0, "match": 0 }));
    room.db.wait(5_000);
    room
}

fn act(room: &mut Group, player: usize, nonce: i32, action: &str) -> Value {
    room.call(
        "log_leet99_action",
        player,
        json!({ "since": 0, "match": 1, "nonce": nonce, "deed": action, "detail": "hint" }),
    )
}

fn submit(room: &mut Group, nonce: i32, outputs: Option<&str>) -> Value {
    room.call(
        "submit_leet99_solution",
        0,
        json!({ "since": 0, "match": 1, "nonce": nonce, "problem": PROBLEM, "revision": null, "outputs": outputs }),
    )
}

fn actions(room: &mut Group, player: usize) -> Vec<String> {
    let log = rows(&room.seen_by(player)["game"]["log"]);
    log.iter().map(|entry| format!("{} {}", entry["seat"], entry["deed"].as_str().unwrap())).collect()
}

#[test]
fn only_an_earlier_releases_page_is_refused_a_name_that_is_taken() {
    let mut room = lobby(1);
    assert_eq!(room.join_as(2, "Ann")["private"]["seat"], 2);
    room.db.protocol = 2;
    for name in ["Ann", " ann ", "ＡＮＮ"] {
        assert_eq!(room.join_as(1, name)["refused"], "name_taken");
    }
    assert_eq!(room.join_as(0, "Ann")["private"]["seat"], 1, "a retry is no namesake");
}

#[test]
fn the_host_sets_the_match_and_starts_it_with_at_least_two() {
    let mut room = lobby(1);
    let start = json!({ "since": 0, "match": 0 });
    assert_eq!(room.call("start_leet99_match", 0, start.clone())["refused"], "too_few_players");
    room.choose_settings(0, json!({ "minutes": 2, "bots": 1 }));
    let setup = room.call("start_leet99_match", 0, start.clone()).room()["game"]["setup"].clone();
    assert_eq!((&setup["settings"]["minutes"], &setup["people"]), (&json!(2), &json!([[1, "Ann"]])));
    assert_eq!(
        setup["problems"].as_array().unwrap().len() as u64,
        room.db.value("select count(*) / 2 from private.problems")
    );

    room.join(1);
    for function in ["start_leet99_match", "end_leet99_match"] {
        assert_eq!(room.call(function, 1, start.clone())["refused"], "not_host");
    }
    room.call("end_leet99_match", 0, json!({ "since": 0, "match": 1 }));
    assert_eq!(actions(&mut room, 1), ["1 lobby"]);
    assert_eq!(
        room.call("start_leet99_match", 0, start).room()["game"]["is_playing"],
        false,
        "a late retry starts nothing"
    );
}

#[test]
fn under_version_2_the_next_match_leaves_out_what_was_submitted_in_the_last_while_a_third_remains() {
    let next_problems = |room: &mut Group, number: u32| -> Vec<Value> {
        room.call("end_leet99_match", 0, json!({ "since": 0, "match": number }));
        let reply = room.call("start_leet99_match", 0, json!({ "since": 0, "match": number }));
        reply.room()["game"]["setup"]["problems"].as_array().unwrap().clone()
    };
    let mut room = lobby(2);
    room.db.run("update private.leet99_rooms set rules = 2");
    let all = next_problems(&mut room, 0);
    room.db.wait(5_000);
    submit(&mut room, 1, None);
    let expected: Vec<Value> = all.iter().filter(|problem| problem[0] != PROBLEM).cloned().collect();
    assert_eq!(next_problems(&mut room, 1), expected);
    assert_eq!(next_problems(&mut room, 2), all, "only the last match counts");

    let mut room = in_match(2);
    room.db.run(
        "insert into private.log_entries select room_id, row_number() over (), 1, now(), 1, null, 'solve', id
         from private.leet99_rooms, private.problems",
    );
    room.db.run("update private.leet99_rooms set rules = 2");
    let left = next_problems(&mut room, 1);
    for difficulty in ["garbage", "easy", "medium", "hard"] {
        let pool = room.db.value(&format!("select count(*) from private.problems where difficulty = '{difficulty}'"));
        let count = left.iter().filter(|problem| problem[2] == difficulty).count() as u64;
        assert_eq!(count, pool.as_u64().unwrap().div_ceil(3));
    }
}

#[test]
fn chat_keeps_the_last_100_lines_of_200_characters_and_refuses_a_flood() {
    let mut room = lobby(2);
    let say = |room: &mut Group, nonce: i32, line: &str| {
        room.call("send_leet99_chat", 0, json!({ "since": 0, "nonce": nonce, "line": line }))["refused"].clone()
    };
    assert_eq!(say(&mut room, 0, " \u{200B}"), "chat_blank");
    assert_eq!(say(&mut room, 0, &"😀".repeat(MAX_CHAT_GRAPHEMES + 1)), "chat_too_long");
    for nonce in 0..104 {
        room.db.wait(if nonce % 8 == 0 { 10_000 } else { 0 });
        assert_eq!(say(&mut room, nonce, &"😀".repeat(MAX_CHAT_GRAPHEMES)), Value::Null);
    }
    assert_eq!((say(&mut room, 104, "more"), say(&mut room, 103, "a retry")), (json!("too_fast"), Value::Null));
    let chat = room.seen_by(1)["game"]["chat"].as_array().unwrap().clone();
    assert_eq!((chat.len(), &chat[99]["number"], &chat[99]["name"]), (CHAT_LINES_KEPT, &json!(104), &json!("Ann")));
}

#[test]
fn a_submit_is_judged_logged_once_and_allowed_every_one_and_a_half_seconds() {
    let mut room = in_match(2);
    let right = answers(&mut room.db).remove(PROBLEM).unwrap();
    for _ in 0..2 {
        assert_eq!(submit(&mut room, 1, Some(&right))["private"]["game"]["last_submit_passed"], true);
    }
    room.db.wait(1_499);
    assert_eq!(submit(&mut room, 2, Some("[]"))["refused"], "too_fast");
    for (nonce, outputs) in [(2, Some("[]")), (3, None)] {
        room.db.wait(1_500);
        assert_eq!(submit(&mut room, nonce, outputs)["private"]["game"]["last_submit_passed"], false);
    }
    assert_eq!(act(&mut room, 0, 4, "solve")["refused"], "bad_action", "only the judge logs a solve");
    assert_eq!(actions(&mut room, 1), ["1 solve", "1 fail", "1 fail"]);
}

#[test]
fn entries_come_only_from_players_and_within_the_match() {
    let mut room = lobby(2);
    room.call("start_leet99_match", 0, json!({ "since": 0, "match": 0 }));
    assert_eq!(act(&mut room, 0, 1, "buy")["refused"], "too_early");
    room.db.wait(5_000);
    room.join(2);
    assert_eq!(act(&mut room, 2, 1, "buy")["refused"], "not_playing");
    act(&mut room, 1, 1, "forfeit");
    assert_eq!(act(&mut room, 1, 2, "buy")["refused"], "not_playing");
    room.db.wait(599_999);
    act(&mut room, 0, 1, "buy");
    room.db.wait(1);
    assert_eq!(act(&mut room, 0, 2, "buy")["refused"], "too_late");
    assert_eq!(actions(&mut room, 2), ["2 forfeit", "1 buy"]);
}

#[test]
fn a_flood_is_refused_and_a_seat_has_at_most_500_entries_and_a_forfeit() {
    let mut room = in_match(2);
    let buy = |room: &mut Group, nonce| {
        room.call(
            "log_leet99_action",
            0,
            json!({ "since": i32::MAX, "match": 1, "nonce": nonce, "deed": "buy", "detail": "" }),
        )["refused"]
            .clone()
    };
    for nonce in 0..500 {
        if nonce % 15 == 0 && nonce > 0 {
            assert_eq!(buy(&mut room, nonce), "too_fast");
            room.db.wait(10_000);
        }
        assert_eq!(buy(&mut room, nonce), Value::Null);
    }
    assert_eq!(buy(&mut room, 500), "too_many_actions");
    assert_eq!(act(&mut room, 0, 500, "forfeit")["refused"], Value::Null);
}

#[test]
fn no_entry_is_stamped_at_or_before_a_mark_even_if_the_clock_goes_back() {
    let mut room = in_match(2);
    for (nonce, step) in [(1, 0), (2, -3_000)] {
        room.db.wait(4_000);
        let mark = room.seen_by(1)["game"]["mark"].clone();
        room.db.wait(step);
        let log = act(&mut room, 0, nonce, "buy").room()["game"]["log"].clone();
        assert!(log[mark[1].as_u64().unwrap() as usize]["at"].as_i64() > mark[0].as_i64());
    }
}

#[test]
fn actions_at_once_are_numbered_without_gaps_and_retries_once() {
    let mut room = in_match(5);
    let mut connections: Vec<_> = (0..10).map(|_| room.db.another_connection()).collect();
    at_once(&mut connections, |index, db| {
        let token = crate::duel::token(index / 2);
        db.call(
            "log_leet99_action",
            json!({ "room": room.id, "token": token, "since": 0, "match": 1, "nonce": 1, "deed": "aim", "detail": "" }),
        )
    });
    assert_eq!(
        room.db.value("select array_agg(number order by number) from private.log_entries"),
        json!([1, 2, 3, 4, 5])
    );
}

#[test]
fn whoever_leaves_or_is_removed_forfeits_and_a_new_host_ends_the_match() {
    let mut room = in_match(4);
    room.call("remove_player", 0, json!({ "since": 0, "seat": 4 }));
    room.call("leave_room", 0, json!({}));
    assert_eq!(actions(&mut room, 1), ["4 forfeit", "1 forfeit"]);
    room.db.wait(86_400_000);
    let lobby = room.call("end_leet99_match", 2, json!({ "since": 0, "match": 1 }));
    assert_eq!(lobby.room()["game"]["is_playing"], false);
    let next = room.call("start_leet99_match", 1, json!({ "since": 0, "match": 1 })).room()["game"].clone();
    assert_eq!(
        (&next["number"], &next["log"], next["setup"]["people"].as_array().unwrap().len()),
        (&json!(2), &Value::Null, 2)
    );
}

#[test]
fn neither_a_living_rival_nor_a_latecomer_can_fetch_or_overhear_code() {
    const SECRET: &str = "return the_secret";
    let mut room = in_match(3);
    room.join(3);
    let share = |room: &mut Group| {
        room.call("share_leet99_source", 0, json!({ "match": 1, "source": SECRET }))["refused"].clone()
    };
    let watch = |room: &mut Group, player| room.call("watch_leet99_source", player, json!({ "match": 1, "seat": 1 }));
    assert_eq!(watch(&mut room, 1)["refused"], "still_playing");
    assert_eq!(share(&mut room), "not_watched");

    act(&mut room, 2, 1, "forfeit");
    watch(&mut room, 2);
    assert_eq!((share(&mut room), share(&mut room)), (Value::Null, json!("too_fast")));
    assert_eq!(watch(&mut room, 2)["source"], SECRET);

    act(&mut room, 3, 1, "forfeit");
    for (player, refusal) in [(1, "still_playing"), (3, "not_playing"), (9, "no_seat")] {
        let fetched = watch(&mut room, player);
        assert_eq!(fetched["refused"], refusal);
        assert!(!format!("{fetched} {}", room.call("read_room", player, json!({}))).contains(SECRET));
    }
    room.db.wait(8_000);
    assert_eq!(share(&mut room), "not_watched");
    assert_eq!(watch(&mut room, 2)["source"], Value::Null, "old code is not shown again");
    act(&mut room, 1, 1, "aim");
    assert!(!room.db.value("select jsonb_agg(payload) from realtime.messages").to_string().contains(SECRET));

    room.call("end_leet99_match", 0, json!({ "since": 0, "match": 1 }));
    room.call("start_leet99_match", 0, json!({ "since": 0, "match": 1 }));
    assert_eq!(room.call("watch_leet99_source", 2, json!({ "match": 2, "seat": 1 }))["refused"], "still_playing");
    assert_eq!(watch(&mut room, 2)["refused"], "too_late");
}

#[test]
fn a_full_room_broadcasts_every_entry_once_within_70_billed_messages_a_second() {
    let mut room = in_match(99);
    (99..120).for_each(|watcher| assert_eq!(room.join(watcher)["refused"], Value::Null));
    assert_eq!(room.join(120)["refused"], "room_full");
    let (mut sent_at, mut numbers) = (Vec::new(), Vec::new());
    for turn in 0..120 {
        room.db.wait(100);
        drop(if turn < 100 { act(&mut room, turn % 99, turn as i32, "aim") } else { room.seen_by(turn) });
        for (_, update) in room.db.sent.clone() {
            sent_at.push(room.db.now());
            numbers.extend(rows(&update["game"]["log"]).iter().map(|entry| entry[0].as_u64().unwrap()));
        }
    }
    assert_eq!(numbers, (1..=100).collect::<Vec<_>>());
    assert!(sent_at.windows(2).all(|pair| (pair[1] - pair[0]) * 70 >= 121 * 1_000), "{sent_at:?}");
}

//! The host's set, and code for a host who sits out.

use crate::groups::{Group, LATEST};
use crate::leet99_room::lobby;
use serde_json::{Value, json};

fn start(room: &mut Group, used: &str) -> Value {
    room.call("start_leet99_match_with", 0, json!({ "since": 0, "match": 0, "used": used }))
}

/// Without the garbage.
fn listed(room: &mut Group) -> Vec<String> {
    let query =
        "select jsonb_agg(listed -> 0) from private.leet99_rooms, jsonb_array_elements(setup -> 'problems') listed
                 where listed ->> 2 <> 'garbage'";
    serde_json::from_value(room.db.value(query)).unwrap()
}

#[test]
fn the_bank_has_240_problems_with_topics_and_ideas_and_a_match_lists_half() {
    let mut room = lobby(2);
    let bank = room.db.value(
        "select array[count(*), count(*) filter (where is_first_step), count(*) filter (where topics = '{}' or idea = '')]
         from private.problems where not is_retired",
    );
    assert_eq!(bank, json!([240, 40, 0]));
    start(&mut room, "");
    assert_eq!(listed(&mut room).len(), 100);
}

#[test]
fn picked_problems_come_in_order_and_too_few_for_a_battle_are_refused() {
    let (mut room, set) = (lobby(2), ["falling_apples", "backwards_punch_card"]);
    assert_eq!(room.choose_settings(0, json!({ "set": ["no_such_problem"] }))["refused"], "bad_settings");
    room.db.run("update private.problems set difficulty = 'easy' where id = 'backwards_punch_card'");
    room.choose_settings(0, json!({ "set": set }));
    assert_eq!(start(&mut room, "")["refused"], "set_too_small");
    room.choose_settings(0, json!({ "is_peaceful": true }));
    assert_eq!(room.choose_settings(0, json!({ "minutes": 45 }))["refused"], Value::Null);
    start(&mut room, "falling_apples");
    assert_eq!(listed(&mut room), set);
}

#[test]
fn a_club_that_plays_8_easy_problems_a_week_is_offered_no_repeat_in_8_weeks() {
    let mut used: Vec<String> = Vec::new();
    for week in 1..=8 {
        let mut room = lobby(2);
        room.choose_settings(0, json!({ "set": ["easy"], "is_same_for_all": true }));
        start(&mut room, &used.join(","));
        let offered = listed(&mut room);
        assert!(offered.iter().all(|id| !used.contains(id)), "week {week}");
        used.extend_from_slice(&offered[..8]);
    }
}

#[test]
fn code_is_kept_only_for_a_host_who_sits_out_and_reaches_nobody_else() {
    let save = |room: &mut Group| {
        let arguments = json!({ "match": 1, "problem": "falling_apples", "source": "my_secret" });
        room.call("save_leet99_code", 1, arguments)["refused"].clone()
    };
    let read = |room: &mut Group, player| {
        room.call("read_leet99_code", player, json!({ "seat": 2, "problem": "falling_apples" }))
    };
    let mut playing = lobby(2);
    start(&mut playing, "");
    assert_eq!(save(&mut playing), "not_watched");
    assert_eq!(read(&mut playing, 0)["refused"], "still_playing");

    let mut room = lobby(3);
    room.call("set_sitting_out", 0, json!({ "since": LATEST, "sits_out": true }));
    start(&mut room, "");
    assert_eq!(save(&mut room), Value::Null);
    assert_eq!(read(&mut room, 0)["source"], "my_secret");
    assert_eq!(read(&mut room, 2)["refused"], "not_host");
    assert!(!room.call("read_room", 2, json!({})).to_string().contains("my_secret"));
    room.call("step_out", 0, json!({}));
    assert_eq!(read(&mut room, 1)["refused"], "only_standing_in");
}

//! Names on a big screen, and what only a host, or only the real one, may do.

use crate::groups::{Group, LATEST};
use crate::party::lobby;
use serde_json::{Value, json};

fn control(group: &mut Group, function: &str, player: usize, mut arguments: Value) -> Value {
    arguments["since"] = LATEST.into();
    group.call(function, player, arguments)["refused"].clone()
}

fn names(group: &mut Group) -> Vec<String> {
    serde_json::from_value(group.db.value("select jsonb_agg(name order by number) from private.seats")).unwrap()
}

#[test]
fn a_rude_name_is_replaced_on_invitations_and_once_there_is_a_big_screen_until_the_host_undoes_it() {
    let mut group = lobby(1);
    group.join_as(1, "Fuck you");
    group.join_as(2, "Cassandra");
    let invited = group.db.call("look_up_room", json!({ "code": group.code }))["names"].clone();
    assert_eq!((&names(&mut group)[1], invited[2].as_str()), (&"Fuck you".to_owned(), Some("Cassandra")));

    control(&mut group, "host_on_screen", 0, json!({ "is_on": true }));
    assert_ne!(names(&mut group)[1], "Fuck you");
    assert_eq!(json!(names(&mut group)), invited);
    assert!(!group.call("read_room", 2, json!({})).to_string().contains("Fuck"));
    assert_eq!(group.call("read_room", 1, json!({}))["private"]["notes"], json!([[2, "Fuck you", false]]));
    control(&mut group, "rename_player", 0, json!({ "seat": 2, "is_friendly": false }));
    assert_eq!(names(&mut group)[1], "Fuck you");
}

#[test]
fn friendly_names_differ_last_as_long_as_the_switch_and_turn_the_chat_off() {
    let mut group = Group::created("leet99", "create_leet99_room", json!({ "rules": 2, "bots": 0 }), 30);
    let typed = names(&mut group);
    control(&mut group, "set_friendly_names", 0, json!({ "is_on": true }));
    let friendly: std::collections::BTreeSet<_> = names(&mut group).into_iter().collect();
    assert_eq!((friendly.len(), typed.iter().any(|name| friendly.contains(name))), (30, false));
    assert_eq!(control(&mut group, "send_leet99_chat", 1, json!({ "nonce": 1, "line": "hi" })), "chat_off");
    control(&mut group, "set_friendly_names", 0, json!({ "is_on": false }));
    assert_eq!(names(&mut group), typed);
}

#[test]
fn a_guest_has_no_control_and_a_stand_in_cannot_take_the_room() {
    let mut group = lobby(3);
    let controls = [
        ("rename_player", json!({ "seat": 1, "is_friendly": true })),
        ("set_extra_time", json!({ "seat": 1, "is_on": true })),
        ("remove_player", json!({ "seat": 1 })),
        ("hand_over_hosting", json!({ "seat": 2 })),
        ("finish_evening", json!({ "is_finished": true })),
    ];
    for (function, arguments) in &controls {
        assert_eq!(control(&mut group, function, 1, arguments.clone()), "not_host", "{function}");
    }
    for function in ["set_friendly_names", "host_on_screen"] {
        assert_eq!(control(&mut group, function, 1, json!({ "is_on": true })), "not_host", "{function}");
    }
    group.call("step_out", 0, json!({}));
    for (function, arguments) in controls {
        assert_eq!(control(&mut group, function, 1, arguments), "only_standing_in", "{function}");
    }
    assert_eq!(control(&mut group, "rename_player", 1, json!({ "seat": 3, "is_friendly": true })), Value::Null);
    assert_eq!(control(&mut group, "rename_player", 1, json!({ "seat": 9, "is_friendly": true })), "no_such_player");
}

#[test]
fn a_null_in_place_of_a_choice_changes_nothing() {
    let mut group = lobby(2);
    control(&mut group, "set_friendly_names", 0, json!({ "is_on": true }));
    let stored = "select jsonb_build_array(version, (select count(*) from private.choices)) from private.rooms";
    let before = group.db.value(stored);
    for (function, arguments) in [
        ("set_friendly_names", json!({ "is_on": null })),
        ("set_extra_time", json!({ "seat": 2, "is_on": null })),
        ("rename_player", json!({ "seat": 2, "is_friendly": null })),
        ("host_on_screen", json!({ "is_on": null })),
        ("finish_evening", json!({ "is_finished": null })),
        ("hold_party", json!({ "party": 1, "is_held": null })),
    ] {
        control(&mut group, function, 0, arguments);
        assert_eq!(group.db.value(stored), before, "{function}");
    }
}

#[test]
fn an_invitation_leaves_out_those_who_have_left_unless_all_have() {
    let mut group = lobby(2);
    for (player, names) in [(1, json!(["Ann"])), (0, json!(["Ann", "Player 1"]))] {
        group.call("step_out", player, json!({}));
        assert_eq!(group.db.call("look_up_room", json!({ "code": group.code }))["names"], names);
    }
}

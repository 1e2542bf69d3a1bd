//! A game's settings, and the engine's requests for them.

use crate::duel::token;
use crate::groups::{Group, LATEST};
use crate::{leet99_room, party};
use duelz_client::group::choose_setting;
use duelz_client::leet99::Leet99;
use duelz_client::realtime::{Command, Event};
use duelz_client::room::{CallId, Effect, Entrance, Room};
use duelz_rules::leet99::setup::{BotLevel, MINUTES, Mix, Pace, STACK_LIMITS};
use duelz_rules::party::settings::LENGTHS;
use duelz_rules::time::DeviceTime;
use serde_json::{Value, json};

#[test]
fn the_referee_takes_just_the_settings_that_the_lobbies_offer() {
    let takes = |group: &mut Group, settings: Value| group.choose_settings(0, settings)["refused"].is_null();
    let (mut leet99, mut party) = (leet99_room::lobby(1), party::lobby(1));
    for number in 0..30 {
        assert_eq!(takes(&mut leet99, json!({ "minutes": number })), MINUTES.contains(&number));
        assert_eq!(takes(&mut leet99, json!({ "stack_limit": number })), STACK_LIMITS.contains(&number));
        assert_eq!(takes(&mut party, json!({ "rounds": number })), LENGTHS.contains(&number));
    }
    for (name, offered) in [
        ("mix", json!(Mix::ALL)),
        ("pace", json!(Pace::ALL)),
        ("bot_level", json!(BotLevel::ALL)),
        ("is_intense", json!([true, false])),
        ("bots", json!([98, 0])),
    ] {
        for value in offered.as_array().unwrap() {
            assert!(takes(&mut leet99, json!({ name: value })));
            assert_eq!(&leet99.seen_by(0)["game"]["settings"][name], value);
        }
    }
}

#[test]
fn a_new_room_has_the_defaults_and_a_bad_choice_changes_none() {
    let mut room = leet99_room::lobby(2);
    let defaults = json!({
        "minutes": 10, "mix": "moderate", "is_intense": false, "stack_limit": 10, "bots": 0, "pace": "steady",
        "bot_level": "standard", "is_peaceful": false, "is_same_for_all": false,
    });
    for bad in [
        r#"{"minutes": 2, "bots": 99}"#,
        r#"{"bots": -1}"#,
        r#"{"bots": 1.0}"#,
        r#"{"bots": "1"}"#,
        r#"{"pace": "slow"}"#,
        r#"{"pace": null}"#,
        r#"{"rounds": 6}"#,
        "[]",
        "{",
    ] {
        let reply = room.call("choose_settings", 0, json!({ "since": LATEST, "game": "leet99", "settings": bad }));
        assert_eq!(reply["refused"], "bad_settings", "{bad}");
    }
    assert_eq!(room.choose_settings(1, json!({ "minutes": 2 }))["refused"], "not_host");
    assert_eq!(room.seen_by(0)["game"]["settings"], defaults);
}

#[test]
fn a_setting_is_fixed_while_its_game_is_on_and_lasts_to_the_next() {
    let mut race = Group::of(2);
    race.choose_settings(0, json!({ "has_guide": true }));
    race.call("start_race", 0, json!({ "race": 1 }));
    assert_eq!(race.choose_settings(0, json!({ "has_guide": false }))["refused"], "game_under_way");
    for function in ["end_race", "race_again"] {
        race.call(function, 0, json!({ "race": 1 }));
    }
    assert_eq!(race.seen_by(1)["game"]["has_guide"], true);

    let mut party = party::lobby(2);
    party::play(&mut party, &[0, 1], &[0]);
    party.choose_settings(0, json!({ "rounds": 6 }));
    assert_eq!(party.seen_by(1)["game"]["rounds"], 3, "the podium is of a party of three");
    party.call("party_again", 0, json!({ "since": 0, "party": 1 }));
    assert_eq!(party.seen_by(1)["game"]["rounds"], 6);
}

#[test]
fn a_seats_choices_go_with_it() {
    let mut room = leet99_room::lobby(2);
    room.call("set_leet99_ready", 1, json!({ "since": LATEST, "is_ready": true }));
    assert_eq!(room.db.value("select count(*) from private.choices"), 1);
    room.call("leave_room", 1, json!({}));
    assert_eq!(room.db.value("select count(*) from private.choices"), 0);
}

/// The host's page, on a link that delivers broadcasts at once and replies 600 ms late.
struct Host {
    room: Room<Leet99>,
    now: i64,
    replies: Vec<(i64, CallId, String)>,
}

impl Host {
    fn hear_broadcasts(&mut self, group: &Group) {
        for (name, update) in &group.db.sent {
            let frame =
                json!({ "topic": format!("realtime:{name}"), "event": "broadcast", "payload": { "payload": update } });
            self.room.handle_socket(1, Event::Text(frame.to_string()), DeviceTime(self.now));
        }
    }

    fn run_for(&mut self, span: i64, group: &mut Group) {
        for _ in 0..span / 100 {
            self.now += 100;
            group.db.wait(100);
            let now = DeviceTime(self.now);
            for (_, call_id, reply) in self.replies.extract_if(.., |(at, ..)| *at <= now.0) {
                self.room.handle_outcome(call_id, Ok(reply), now);
            }
            for effect in self.room.poll(now) {
                match effect {
                    Effect::Call(call_id, call) => {
                        let reply = group.db.try_call(call.function, &serde_json::from_str(&call.body()).unwrap());
                        self.replies.push((self.now + 600, call_id, reply.unwrap()));
                        self.hear_broadcasts(group);
                    }
                    Effect::Socket(Command::Open(number)) => self.room.handle_socket(number, Event::Opened, now),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn a_second_choice_counts_when_a_broadcast_has_overtaken_the_reply_to_the_first() {
    for (name, value) in [("pace", json!("frantic")), ("minutes", json!(2))] {
        let mut group = leet99_room::lobby(2);
        let entrance = Entrance::Return { room: group.id.as_str().unwrap().into() };
        let mut host = Host { room: Room::new(token(0), entrance, Vec::new()), now: 0, replies: Vec::new() };
        host.run_for(5_000, &mut group);

        host.room.request(choose_setting("leet99", "minutes", 6));
        host.room.request(choose_setting("leet99", name, &value));
        host.run_for(300, &mut group);
        group.call("send_leet99_chat", 1, json!({ "since": 0, "nonce": 1, "line": "hi" }));
        assert!(!group.db.sent.is_empty());
        host.hear_broadcasts(&group);
        host.run_for(3_000, &mut group);

        assert!(!host.room.has_requests());
        assert_eq!(group.seen_by(1)["game"]["settings"][name], value);
    }
}

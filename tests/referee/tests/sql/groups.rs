//! Seats, the host and the message budget of a group's room.

use crate::concurrency::at_once;
use crate::duel::{create, join, token};
use crate::race::place;
use referee_tests::Referee;
use referee_tests::room::Reply;
use serde_json::{Value, json};

/// A `since` that is never out of date.
pub const LATEST: i32 = i32::MAX;

/// Player N has token N and seat N + 1.
pub struct Group {
    pub db: Referee,
    pub id: Value,
    pub code: Value,
    pub game: &'static str,
}

impl Group {
    /// A race.
    pub fn of(players: usize) -> Self {
        Self::created("race", "create_race", json!({ "size": 3, "picture": "reef" }), players)
    }

    pub fn created(game: &'static str, function: &str, arguments: Value, players: usize) -> Self {
        Self::created_in(Referee::on_moved_clock(), game, function, arguments, players)
    }

    pub fn created_in(
        mut db: Referee,
        game: &'static str,
        function: &str,
        mut arguments: Value,
        players: usize,
    ) -> Self {
        (arguments["token"], arguments["name"]) = (token(0).into(), "Ann".into());
        let room = db.call(function, arguments).room();
        let mut group = Self { db, id: room["id"].clone(), code: room["code"].clone(), game };
        (1..players).for_each(|player| assert_eq!(group.join(player)["refused"], Value::Null));
        group
    }

    pub fn join(&mut self, player: usize) -> Value {
        self.join_as(player, &format!("Player {player}"))
    }

    pub fn join_as(&mut self, player: usize, name: &str) -> Value {
        self.db.call("join_room", json!({ "token": token(player), "name": name, "code": self.code, "game": self.game }))
    }

    pub fn call(&mut self, function: &str, player: usize, mut arguments: Value) -> Value {
        (arguments["room"], arguments["token"]) = (self.id.clone(), token(player).into());
        self.db.call(function, arguments)
    }

    /// Makes a choice that is never a late retry.
    pub fn choose_settings(&mut self, player: usize, settings: Value) -> Value {
        self.call(
            "choose_settings",
            player,
            json!({ "since": LATEST, "game": self.game, "settings": settings.to_string() }),
        )
    }

    pub fn seen_by(&mut self, player: usize) -> Value {
        self.call("heartbeat_room", player, json!({ "since": 0 })).room()
    }
}

#[test]
fn the_longest_present_player_stands_in_until_the_host_returns() {
    let mut group = Group::of(3);
    group.db.wait(60_000);
    assert_eq!(group.seen_by(2)["host"], 1);
    group.db.wait(1);
    assert_eq!(group.seen_by(2)["host"], 3);
    group.db.wait(1);
    assert_eq!(group.seen_by(1)["host"], 3, "seat 2 came earlier, but was away");
    assert_eq!(group.call("start_race", 1, json!({ "race": 1 }))["refused"], "not_host");
    assert_eq!(group.seen_by(0)["host"], 1);
    group.call("leave_room", 0, json!({}));
    assert_eq!(group.seen_by(1)["host"], 3);
}

#[test]
fn removing_a_player_changes_the_code_and_the_topic() {
    let mut group = Group::of(3);
    group.db.wait(1_000);
    let before = group.seen_by(0);
    assert_eq!(group.call("remove_player", 1, json!({ "since": 0, "seat": 3 }))["refused"], "not_host");
    group.db.wait(1_000);
    let after = group.call("remove_player", 0, json!({ "since": 0, "seat": 3 })).room();
    assert_eq!(
        group.db.sent.iter().map(|(topic, _)| topic.as_str()).collect::<Vec<_>>(),
        [after["topic"].as_str().unwrap()]
    );
    assert!(before["code"] != after["code"] && before["topic"] != after["topic"]);
    assert_eq!(group.call("read_room", 2, json!({}))["refused"], "no_seat");
    assert_eq!(group.join(2)["refused"], "unknown_code");
    assert_eq!(
        group.call("remove_player", 0, json!({ "since": 0, "seat": 3 })).room(),
        after,
        "a retry changes nothing"
    );
}

#[test]
fn fifty_play_and_a_join_that_races_the_start_is_wholly_in_or_watching() {
    let mut group = Group::of(50);
    assert_eq!(group.join(50)["refused"], "room_full");
    group.db.wait(600_001);
    assert_eq!(group.join(50).room()["seats"].as_array().unwrap().len(), 50, "a long-gone seat gave way");

    let group = Group::of(1);
    let mut connections: Vec<_> = (0..10).map(|_| group.db.another_connection()).collect();
    let replies = at_once(&mut connections, |player, db| match player {
        0 => db.call("start_race", json!({ "room": group.id, "token": token(0), "race": 1 })),
        _ => db.call("join_room", json!({ "token": token(player), "name": "Bob", "code": group.code, "game": "race" })),
    });
    let in_time = replies[1..].iter().filter(|reply| reply.room()["game"]["starts_at"].is_null()).count();
    assert_eq!(replies[0]["update"]["game"]["racers"].as_array().unwrap().len(), 1 + in_time);
    assert!(replies.iter().all(|reply| reply["refused"].is_null()));
}

#[test]
fn an_away_seat_is_dealt_into_a_game_but_a_long_gone_one_is_not() {
    let mut group = Group::of(3);
    group.db.wait(1);
    group.seen_by(2);
    group.db.wait(600_000);
    let racers = group.call("start_race", 0, json!({ "race": 1 })).room()["game"]["racers"].clone();
    assert_eq!(racers.as_array().unwrap().iter().map(|racer| &racer["seat"]).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn a_code_of_another_game_names_that_game() {
    let mut group = Group::of(1);
    assert!(group.code.as_str().unwrap().chars().filter(|c| !"01AEIOUY".contains(*c)).count() == 6);
    assert_eq!(join(&mut group.db, &token(7), &group.code)["refused"], "code_is_for_race");
    group.code = create(&mut group.db, &token(8)).room()["code"].clone();
    assert_eq!(group.join(9)["refused"], "code_is_for_duel");
}

#[test]
fn a_busy_room_stays_within_70_billed_messages_a_second_and_sends_its_last_change() {
    for (players, watchers) in [(2, 0), (50, 0), (50, 50)] {
        let mut group = Group::of(players);
        group.call("start_race", 0, json!({ "race": 1 }));
        (players..players + watchers).for_each(|watcher| assert_eq!(group.join(watcher)["refused"], Value::Null));
        group.db.wait(5_000);
        let mut sent_at = Vec::new();
        for turn in 0..300 {
            let number = turn / players + 1;
            place(&mut group, turn % players, number, 0, Some(1 + number as u8 % 2));
            sent_at.extend((!group.db.sent.is_empty()).then(|| group.db.now()));
            group.db.wait(20);
        }
        let least_gap = (1_000 * (1 + players + watchers) as i64 / 70).max(1_000);
        assert!(sent_at.len() >= 4 && sent_at.windows(2).all(|pair| pair[1] - pair[0] >= least_gap), "{sent_at:?}");

        let due_at = group.db.value("select private.epoch_ms(send_at) from private.rooms").as_i64().unwrap();
        group.db.set_time(due_at);
        let version = group.seen_by(0)["version"].take();
        let sent = group.db.sent[0].1.clone();
        let last_mover = json!([1 + 299 % players, 0, 300 / players]);
        assert!(sent["version"] == version && sent["game"]["racers"].as_array().unwrap().contains(&last_mover));
        assert_eq!(group.db.value("select sum(moves) from private.racers"), 300);
    }
}

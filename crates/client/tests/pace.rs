//! How often the engine calls from a race's room, and what it asks for.

use duelz_client::error::ClientError;
use duelz_client::race::Race;
use duelz_client::realtime::{Command, Event};
use duelz_client::room::{Effect, Ending, Entrance, Room};
use duelz_rules::race::board::Piece;
use duelz_rules::time::DeviceTime;
use serde_json::{Value, json};

const MINUTE: i64 = 60_000;

/// A phone with a working socket, and a referee whose clock reads the same as the device's.
struct Phone {
    room: Room<Race>,
    now: i64,
    reply_time: i64,
    /// The time, function and arguments of each.
    calls: Vec<(i64, &'static str, Value)>,
    replies: Vec<(i64, duelz_client::room::CallId, Value)>,
    first_reply: Option<Value>,
}

impl Phone {
    fn open(starts_at: Option<i64>) -> Self {
        let game =
            json!({ "number": 1, "size": 3, "seed": 1, "picture": "reef", "starts_at": starts_at, "is_over": false });
        let header =
            json!({ "id": "a", "topic": "updates:a", "host": 1, "is_locked": false, "seats": [1], "game": game });
        let update = json!({ "version": 5, "since": 0, "header": header, "seats": [[1, "Ann", false, "plays", 0]], "game": { "racers": [[1, 0, 0, null, "Ann"]] } });
        Self::with_first_reply(json!({ "update": update, "private": { "seat": 1 } }))
    }

    fn with_first_reply(reply: Value) -> Self {
        let room = Room::new("token".into(), Entrance::Return { room: "a".into() }, Vec::new());
        let mut phone =
            Self { room, now: 0, reply_time: 20, calls: Vec::new(), replies: Vec::new(), first_reply: Some(reply) };
        phone.calls_in(5_000);
        phone
    }

    fn calls_in(&mut self, span: i64) -> usize {
        let before = self.calls.len();
        for _ in 0..span / 10 {
            self.now += 10;
            let now = DeviceTime(self.now);
            for (_, call_id, mut reply) in self.replies.extract_if(.., |(at, ..)| *at <= now.0) {
                reply["now"] = now.0.into();
                self.room.handle_outcome(call_id, Ok(reply.to_string()), now);
            }
            for effect in self.room.poll(now) {
                match effect {
                    Effect::Call(call_id, call) => {
                        self.calls.push((self.now, call.function, serde_json::from_str(&call.body()).unwrap()));
                        self.replies.push((
                            self.now + self.reply_time,
                            call_id,
                            self.first_reply.take().unwrap_or(json!({})),
                        ));
                    }
                    Effect::Socket(Command::Open(number)) => self.room.handle_socket(number, Event::Opened, now),
                    Effect::Socket(Command::Send(frame)) => {
                        let mut frame: Value = serde_json::from_str(&frame).unwrap();
                        (frame["event"], frame["payload"]) = ("phx_reply".into(), json!({ "status": "ok" }));
                        self.room.handle_socket(1, Event::Text(frame.to_string()), now);
                    }
                    _ => {}
                }
            }
        }
        self.calls.len() - before
    }

    fn broadcast(&mut self, since: u32, version: u32) {
        // Supabase adds an `id` to every payload.
        let payload = json!({ "payload": { "since": since, "version": version, "id": "0" } });
        let frame = json!({ "topic": "realtime:updates:a", "event": "broadcast", "payload": payload });
        self.room.handle_socket(1, Event::Text(frame.to_string()), DeviceTime(self.now));
    }
}

#[test]
fn a_lobby_stops_calling_after_twenty_minutes_until_a_touch_a_look_or_a_broadcast() {
    let mut phone = Phone::open(None);
    let wakers: [fn(&mut Phone); 3] = [
        |phone| phone.room.note_activity(DeviceTime(phone.now)),
        |phone| phone.room.set_visible(true, DeviceTime(phone.now)),
        |phone| phone.broadcast(5, 6),
    ];
    for wake in wakers {
        assert!((395..=406).contains(&phone.calls_in(20 * MINUTE)));
        assert_eq!((phone.calls_in(5 * MINUTE), phone.room.is_idle(DeviceTime(phone.now))), (0, true));
        wake(&mut phone);
        assert_eq!(phone.calls_in(10), 1);
    }
}

#[test]
fn a_hidden_lobby_slows_after_a_minute_but_a_race_keeps_its_pace() {
    for (starts_at, calls_a_minute) in [(None, 5), (Some(0), 20)] {
        let mut phone = Phone::open(starts_at);
        phone.room.set_visible(false, DeviceTime(phone.now));
        phone.calls_in(2 * MINUTE);
        assert_eq!(phone.calls_in(MINUTE), calls_a_minute);
        phone.calls_in(20 * MINUTE);
        assert_eq!(phone.calls_in(MINUTE) > 0, starts_at.is_some());
    }
}

#[test]
fn slow_replies_space_calls_out_unevenly_and_prompt_ones_restore_the_pace() {
    let mut phone = Phone::open(None);
    phone.reply_time = 3_500;
    phone.calls_in(20_000);
    let count = phone.calls_in(MINUTE);
    let gaps: Vec<i64> =
        phone.calls[phone.calls.len() - count..].windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
    assert!(count < 15 && gaps.iter().any(|gap| *gap != gaps[0]), "{gaps:?}");
    phone.reply_time = 20;
    phone.calls_in(15_000);
    assert_eq!(phone.calls_in(MINUTE), 20);
}

#[test]
fn a_broadcast_moves_since_on_and_a_gap_is_fetched_at_once() {
    let mut phone = Phone::open(None);
    phone.broadcast(5, 7);
    assert_eq!(phone.calls_in(10), 0);
    phone.broadcast(8, 9);
    assert_eq!((phone.calls_in(10), &phone.calls.last().unwrap().2["since"]), (1, &json!(7)));
}

#[test]
fn queued_moves_go_in_one_call() {
    let mut phone = Phone::open(Some(0));
    for (piece, to) in [(0, 0), (1, 2), (4, 4)] {
        phone.room.move_piece(Piece(piece), Some(Piece(to).own_slot()), DeviceTime(phone.now));
    }
    phone.room.move_piece(Piece(1), None, DeviceTime(phone.now));
    phone.calls_in(1_000);
    let moves: Vec<_> =
        phone.calls.iter().filter(|call| call.1 == "move_race_pieces").map(|call| &call.2["moves"]).collect();
    assert_eq!((moves, phone.room.outbox().len()), (vec![&json!("0:0,1:2,4:4,1:")], 0));
}

#[test]
fn a_referee_that_knows_only_whole_snapshots_needs_updating() {
    let snapshot = json!({ "id": "a", "version": 1, "seats": [], "game": { "number": 1, "racers": [] } });
    let phone = Phone::with_first_reply(json!({ "snapshot": snapshot, "private": { "seat": 1 } }));
    assert_eq!(phone.room.ended(), Some(&Ending::Failed(ClientError::NotMigrated)));
}

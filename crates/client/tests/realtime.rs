//! The Realtime protocol, with frames as the real server writes them and no socket.

use duelz_client::realtime::{Command, Event, Socket, SocketUpdate};
use duelz_rules::time::DeviceTime;
use serde_json::{Value, json};

struct Harness {
    socket: Socket,
    now: DeviceTime,
    connection: u32,
}

impl Harness {
    /// Connected, with the joins of channels `a` and `b` sent as refs 1 and 2.
    fn joining() -> (Self, Vec<Value>) {
        let mut harness = Self { socket: Socket::default(), now: DeviceTime(0), connection: 1 };
        harness.socket.listen_to(&["a".into(), "b".into()], harness.now);
        assert_eq!(harness.socket.poll(harness.now), [Command::Open(1)]);
        harness.event(Event::Opened);
        let joins = harness.frames();
        (harness, joins)
    }

    fn joined() -> Self {
        let (mut harness, _) = Self::joining();
        assert_eq!(harness.hear("realtime:a", "phx_reply", "1", json!({ "status": "ok", "response": {} })), None);
        let news = harness.hear("realtime:b", "phx_reply", "2", json!({ "status": "ok", "response": {} }));
        assert_eq!(news, Some(SocketUpdate::Listening));
        harness
    }

    fn event(&mut self, event: Event) -> Option<SocketUpdate<u32>> {
        self.socket.handle(self.connection, event, self.now)
    }

    fn hear(
        &mut self,
        topic: &str,
        event: &str,
        reference: impl Into<Value>,
        payload: Value,
    ) -> Option<SocketUpdate<u32>> {
        let frame = json!({ "topic": topic, "event": event, "ref": reference.into(), "payload": payload });
        self.event(Event::Text(frame.to_string()))
    }

    fn broadcast(&mut self, topic: &str) -> Option<SocketUpdate<u32>> {
        let payload = json!({ "type": "broadcast", "event": "snapshot", "payload": 7, "meta": { "id": "x" } });
        self.hear(topic, "broadcast", Value::Null, payload)
    }

    fn frames(&mut self) -> Vec<Value> {
        let frame = |command| match command {
            Command::Send(text) => serde_json::from_str(&text).unwrap(),
            other => json!(format!("{other:?}")),
        };
        self.socket.poll(self.now).into_iter().map(frame).collect()
    }

    /// Sleeps until the socket wants to act, and returns how long that was and the first thing it did.
    fn wake(&mut self) -> (i64, Value) {
        let slept = self.socket.next_wake().unwrap() - self.now;
        self.now = self.now + slept;
        (slept, self.frames().remove(0))
    }
}

#[test]
fn a_join_is_private_and_is_its_own_join_ref() {
    let (_, joins) = Harness::joining();
    let config = json!({
        "broadcast": { "ack": false, "self": false },
        "presence": { "enabled": false, "key": "" },
        "private": true,
        "postgres_changes": [],
    });
    let expected = json!({ "topic": "realtime:b", "event": "phx_join", "ref": "2", "join_ref": "2", "payload": { "config": config } });
    assert_eq!(joins[1], expected);
}

#[test]
fn only_broadcasts_on_our_channels_and_this_connection_are_news() {
    let mut harness = Harness::joined();
    assert_eq!(harness.broadcast("realtime:a"), Some(SocketUpdate::Broadcast(7)));
    assert_eq!(harness.broadcast("realtime:c"), None);
    assert_eq!(harness.event(Event::Text("[1, 2".into())), None);
    harness.connection = 0;
    assert_eq!(harness.broadcast("realtime:a"), None);
    harness.event(Event::Closed);
    assert!(harness.socket.is_listening());
}

#[test]
fn a_closed_or_refused_channel_is_joined_again_ever_more_slowly() {
    let mut harness = Harness::joined();
    harness.hear("realtime:a", "system", Value::Null, json!({ "extension": "system", "status": "error" }));
    let mut reference = json!("1");
    for (event, wait) in [("phx_close", 250), ("phx_reply", 1_000), ("phx_error", 2_000)] {
        harness.hear("realtime:a", event, reference, json!({ "status": "error", "response": { "reason": "No" } }));
        assert!(!harness.socket.is_listening());
        let (slept, join) = harness.wake();
        assert_eq!((slept, &join["event"], &join["topic"]), (wait, &json!("phx_join"), &json!("realtime:a")));
        reference = join["ref"].clone();
    }
    harness.hear("realtime:a", "phx_reply", reference, json!({ "status": "ok" }));
    harness.hear("realtime:a", "phx_close", "1", json!({}));
    assert!(harness.socket.is_listening(), "the close of an earlier join is ignored");
}

#[test]
fn a_socket_that_misses_a_ping_is_closed_before_another_opens() {
    let mut harness = Harness::joined();
    let (_, ping) = harness.wake();
    assert_eq!((&ping["topic"], &ping["event"]), (&json!("phoenix"), &json!("heartbeat")));
    harness.hear("phoenix", "phx_reply", ping["ref"].clone(), json!({ "status": "ok" }));
    assert_eq!(harness.wake().0, 10_000);
    assert_eq!(harness.wake(), (4_000, json!("Close")));
    assert_eq!(harness.wake(), (250, json!("Open(2)")));
    harness.socket.wake(harness.now);
    assert_eq!(harness.frames(), [""; 0], "waking while connecting opens no second socket");
    harness.connection = 2;
    harness.event(Event::Opened);
    assert_eq!(harness.frames().len(), 2);
}

#[test]
fn changing_rooms_leaves_and_joins_on_the_same_socket() {
    let mut harness = Harness::joined();
    harness.socket.listen_to(&["b".into(), "c".into()], harness.now);
    let frames: Vec<Value> =
        harness.frames().iter().map(|frame| json!([frame["event"], frame["topic"], frame["join_ref"]])).collect();
    assert_eq!(frames, [json!(["phx_leave", "realtime:a", "1"]), json!(["phx_join", "realtime:c", "4"])]);
}

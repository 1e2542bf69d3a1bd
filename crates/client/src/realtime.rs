//! Supabase Realtime's protocol (Phoenix channels, version 1.0.0), for listening to private broadcasts.
//!
//! There is at most one connection. Each has a number, and events from an earlier one are ignored.

use duelz_rules::time::{DeviceTime, Millis};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// The server takes 5 s to refuse a join.
const JOIN_TIMEOUT: Millis = 10_000;
const CONNECT_TIMEOUT: Millis = 10_000;
/// Shorter than the server needs, to notice a socket that died in silence. Pings aren't billed.
const PING_GAP: Millis = 10_000;
const PONG_TIMEOUT: Millis = 4_000;
const BACKOFF: [Millis; 5] = [250, 1_000, 2_000, 5_000, 10_000];

const JOIN: &str = r#"{"config":{"broadcast":{"ack":false,"self":false},"presence":{"enabled":false,"key":""},"private":true,"postgres_changes":[]}}"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Open a connection, whose events carry this number.
    Open(u32),
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    Text(String),
    Closed,
}

#[derive(Debug, PartialEq, Eq)]
pub enum SocketUpdate<T> {
    /// Every channel is joined. What was sent before now is not replayed.
    Listening,
    Broadcast(T),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Link {
    Down { retry_at: DeviceTime },
    Connecting { give_up_at: DeviceTime },
    Open { ping_at: DeviceTime },
    Pinged { give_up_at: DeviceTime },
}

#[derive(Debug, Default)]
struct Channel {
    topic: String,
    join_ref: Option<String>,
    /// When to join, or to join again if no reply came. None once joined.
    join_at: Option<DeviceTime>,
    failures: usize,
}

#[derive(Debug)]
pub struct Socket {
    link: Link,
    connection: u32,
    failures: usize,
    last_ref: u32,
    channels: Vec<Channel>,
    commands: Vec<Command>,
}

#[derive(Serialize)]
struct OutgoingFrame<'a> {
    topic: &'a str,
    event: &'a str,
    payload: Option<&'a RawValue>,
    #[serde(rename = "ref")]
    reference: &'a str,
    join_ref: &'a str,
}

#[derive(Deserialize)]
struct Frame<T> {
    topic: String,
    event: String,
    #[serde(rename = "ref")]
    reference: Option<String>,
    payload: Payload<T>,
}

#[derive(Deserialize)]
struct Payload<T> {
    status: Option<String>,
    payload: Option<T>,
}

fn backoff(failures: &mut usize) -> Millis {
    *failures += 1;
    BACKOFF[(*failures).min(BACKOFF.len()) - 1]
}

impl Default for Socket {
    fn default() -> Self {
        let link = Link::Down { retry_at: DeviceTime::default() };
        Self { link, connection: 0, failures: 0, last_ref: 0, channels: Vec::new(), commands: Vec::new() }
    }
}

impl Socket {
    /// Leaves every other channel. Names are as the database sends them, with no `realtime:` prefix.
    pub fn listen_to(&mut self, names: &[String], now: DeviceTime) {
        let mut earlier = std::mem::take(&mut self.channels);
        for name in names {
            let topic = format!("realtime:{name}");
            self.channels.push(match earlier.iter().position(|channel| channel.topic == topic) {
                Some(kept) => earlier.remove(kept),
                None => Channel { topic, join_at: Some(now), ..Channel::default() },
            });
        }
        for channel in earlier.iter().filter(|channel| channel.join_ref.is_some()) {
            self.send(&channel.topic, "phx_leave", "{}", channel.join_ref.as_deref());
        }
        // The plan limits sockets too.
        if self.channels.is_empty() && !matches!(self.link, Link::Down { .. }) {
            self.commands.push(Command::Close);
            self.link = Link::Down { retry_at: now };
        }
    }

    pub fn is_wanted(&self) -> bool {
        !self.channels.is_empty()
    }

    pub fn is_listening(&self) -> bool {
        self.is_open() && self.channels.iter().all(|channel| channel.join_at.is_none())
    }

    /// The page is visible or online again, so the connection is tested or retried at once.
    pub fn wake(&mut self, now: DeviceTime) {
        if let Link::Down { retry_at: at } | Link::Open { ping_at: at } = &mut self.link {
            *at = now.min(*at);
        }
    }

    pub fn handle<T: DeserializeOwned>(
        &mut self,
        connection: u32,
        event: Event,
        now: DeviceTime,
    ) -> Option<SocketUpdate<T>> {
        match (event, self.link) {
            _ if connection != self.connection => {}
            (_, Link::Down { .. }) => {}
            (Event::Opened, _) => self.link = Link::Open { ping_at: now + PING_GAP },
            (Event::Closed, _) => self.disconnect(now),
            (Event::Text(text), _) => return self.receive(serde_json::from_str(&text).ok()?, now),
        }
        None
    }

    pub fn poll(&mut self, now: DeviceTime) -> Vec<Command> {
        match self.link {
            Link::Down { retry_at } if now >= retry_at && !self.channels.is_empty() => {
                self.connection += 1;
                self.link = Link::Connecting { give_up_at: now + CONNECT_TIMEOUT };
                self.commands.push(Command::Open(self.connection));
            }
            Link::Connecting { give_up_at } | Link::Pinged { give_up_at } if now >= give_up_at => self.disconnect(now),
            Link::Open { ping_at } if now >= ping_at => {
                self.link = Link::Pinged { give_up_at: now + PONG_TIMEOUT };
                self.send("phoenix", "heartbeat", "{}", None);
            }
            _ => {}
        }
        let mut channels = std::mem::take(&mut self.channels);
        for channel in &mut channels {
            if self.is_open() && channel.join_at.is_some_and(|at| now >= at) {
                channel.join_ref = Some(self.send(&channel.topic, "phx_join", JOIN, None));
                channel.join_at = Some(now + JOIN_TIMEOUT);
            }
        }
        self.channels = channels;
        std::mem::take(&mut self.commands)
    }

    pub fn next_wake(&self) -> Option<DeviceTime> {
        let joins = self.channels.iter().filter_map(|channel| channel.join_at);
        match self.link {
            Link::Down { .. } if self.channels.is_empty() => None,
            Link::Down { retry_at: at } | Link::Connecting { give_up_at: at } => Some(at),
            Link::Open { ping_at: at } | Link::Pinged { give_up_at: at } => joins.chain([at]).min(),
        }
    }

    fn is_open(&self) -> bool {
        matches!(self.link, Link::Open { .. } | Link::Pinged { .. })
    }

    fn receive<T>(&mut self, frame: Frame<T>, now: DeviceTime) -> Option<SocketUpdate<T>> {
        if frame.topic == "phoenix" {
            // Only a connection that lasted until a pong resets the backoff.
            self.failures = 0;
            self.link = Link::Open { ping_at: now + PING_GAP };
            return None;
        }
        let channel = self.channels.iter_mut().find(|channel| channel.topic == frame.topic)?;
        match frame.event.as_str() {
            "broadcast" => {
                channel.failures = 0;
                return frame.payload.payload.map(SocketUpdate::Broadcast);
            }
            // Joining again closes the earlier join, and that must not look like a new failure.
            _ if frame.reference.is_none() || frame.reference != channel.join_ref => {}
            "phx_reply" if frame.payload.status.as_deref() == Some("ok") => {
                channel.join_at = None;
                return self.is_listening().then_some(SocketUpdate::Listening);
            }
            "phx_reply" | "phx_close" | "phx_error" => {
                channel.join_ref = None;
                channel.join_at = Some(now + backoff(&mut channel.failures));
            }
            _ => {}
        }
        None
    }

    fn disconnect(&mut self, now: DeviceTime) {
        self.link = Link::Down { retry_at: now + backoff(&mut self.failures) };
        self.commands = vec![Command::Close];
        for channel in &mut self.channels {
            (channel.join_ref, channel.join_at) = (None, Some(now));
        }
    }

    /// Returns the frame's ref, which for a join is also its `join_ref`.
    fn send(&mut self, topic: &str, event: &str, payload: &str, join_ref: Option<&str>) -> String {
        self.last_ref += 1;
        let reference = self.last_ref.to_string();
        let join_ref = join_ref.unwrap_or(&reference);
        let payload = serde_json::from_str(payload).ok();
        let frame = OutgoingFrame { topic, event, payload, reference: &reference, join_ref };
        self.commands.extend(serde_json::to_string(&frame).map(Command::Send));
        reference
    }
}

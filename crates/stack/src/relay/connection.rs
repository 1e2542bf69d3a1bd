//! One client's socket and the channels that it has joined.

use super::frame::{Frame, Version};
use super::{Broadcast, Relay};
use axum::extract::ws::{Message, WebSocket};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::time::Duration;
use tokio::time::{Instant, sleep_until};

const IDLE_LIMIT: Duration = Duration::from_secs(60);
const MOST_CHANNELS: usize = 100;

struct Channel {
    join_ref: Value,
    private: bool,
}

struct Connection {
    version: Version,
    relay: Relay,
    channels: HashMap<String, Channel>,
}

pub async fn run(mut socket: WebSocket, version: Version, relay: Relay) {
    let mut broadcasts = relay.broadcasts.subscribe();
    let mut connection = Connection { version, relay, channels: HashMap::new() };
    let mut heard_at = Instant::now();
    loop {
        let outgoing: Vec<Message> = tokio::select! {
            incoming = socket.recv() => {
                let Some(Ok(message)) = incoming else { return };
                heard_at = Instant::now();
                connection.answer(&message).await.into_iter().map(|frame| version.encode(frame)).collect()
            }
            broadcast = broadcasts.recv() => broadcast.iter().filter_map(|sent| connection.deliver(sent)).collect(),
            () = sleep_until(heard_at + IDLE_LIMIT) => return,
        };
        for message in outgoing {
            if socket.send(message).await.is_err() {
                return;
            }
        }
    }
}

impl Connection {
    fn deliver(&self, broadcast: &Broadcast) -> Option<Message> {
        let topic = format!("realtime:{}", broadcast.topic);
        let listening = self.channels.get(&topic)?.private == broadcast.private;
        listening.then(|| self.version.encode_broadcast(&topic, broadcast))
    }

    /// Malformed frames and clients' own broadcasts get no answer and go nowhere.
    async fn answer(&mut self, message: &Message) -> Vec<Frame> {
        let Some(frame) = message.to_text().ok().and_then(|text| self.version.decode(text)) else {
            return Vec::new();
        };
        match (frame.topic.as_str(), frame.event.as_str()) {
            ("phoenix", "heartbeat") => vec![reply(&frame, Ok(json!({})))],
            (topic, "phx_join") => {
                let replaced = self.close(topic);
                let joined = self.join(&frame).await;
                replaced.into_iter().chain([reply(&frame, joined)]).collect()
            }
            (topic, "phx_leave") => [reply(&frame, Ok(json!({})))].into_iter().chain(self.close(topic)).collect(),
            (topic, _) if self.channels.contains_key(topic) => Vec::new(),
            _ => vec![reply(&frame, Err("unmatched topic".into()))],
        }
    }

    async fn join(&mut self, frame: &Frame) -> Result<Value, String> {
        let name = frame.topic.strip_prefix("realtime:").ok_or("unmatched topic")?;
        let config = &frame.payload["config"];
        let private = config["private"] == true;
        let wants_changes = config["postgres_changes"].as_array().is_some_and(|bindings| !bindings.is_empty());
        if name.is_empty() {
            return Err("TopicNameRequired: You must provide a topic name".into());
        } else if !config.is_object() || wants_changes || config["presence"]["enabled"] == true {
            return Err("Unsupported: the local relay carries broadcasts only".into());
        } else if self.channels.len() >= MOST_CHANNELS {
            return Err("ChannelRateLimitReached: Too many channels".into());
        } else if private && !self.relay.may_listen(name).await.unwrap_or(false) {
            return Err(format!("Unauthorized: You do not have permissions to read from this Channel topic: {name}"));
        }
        self.channels.insert(frame.topic.clone(), Channel { join_ref: frame.reference.clone(), private });
        Ok(json!({ "postgres_changes": [] }))
    }

    fn close(&mut self, topic: &str) -> Option<Frame> {
        let Channel { join_ref, .. } = self.channels.remove(topic)?;
        let (topic, event) = (topic.into(), "phx_close".into());
        Some(Frame { reference: join_ref.clone(), join_ref, topic, event, payload: json!({}) })
    }
}

fn reply(to: &Frame, outcome: Result<Value, String>) -> Frame {
    Frame {
        join_ref: to.join_ref.clone(),
        reference: to.reference.clone(),
        topic: to.topic.clone(),
        event: "phx_reply".into(),
        payload: match outcome {
            Ok(response) => json!({ "status": "ok", "response": response }),
            Err(reason) => json!({ "status": "error", "response": { "reason": reason } }),
        },
    }
}

//! One client's socket and the channels that it has joined.

use super::frame::{Frame, Version};
use super::{Broadcast, Relay};
use axum::extract::ws::{Message, WebSocket};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::time::Duration;
use tokio::time::{Instant, sleep, sleep_until};

const IDLE_LIMIT: Duration = Duration::from_secs(60);
const MAX_CHANNELS: usize = 100;
/// The real server waits this long before it refuses a join, and does nothing else on that socket meanwhile.
const REFUSAL_DELAY: Duration = Duration::from_secs(5);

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
                let answers = connection.answer(&message).await;
                if !connection.channels.is_empty() {
                    connection.relay.limiter.lock().await.keep_streaming(heard_at.into_std());
                }
                answers.into_iter().map(|frame| version.encode(frame)).collect()
            }
            broadcast = broadcasts.recv() => match broadcast {
                Ok(broadcast) => connection.deliver(&broadcast).await,
                Err(_) => Vec::new(),
            },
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
    /// Over the plan's rate, the broadcast is dropped and its channel is closed.
    async fn deliver(&mut self, broadcast: &Broadcast) -> Vec<Message> {
        let topic = format!("realtime:{}", broadcast.topic);
        if self.channels.get(&topic).is_none_or(|channel| channel.private != broadcast.private) {
            return Vec::new();
        } else if self.relay.limiter.lock().await.try_bill(Instant::now().into_std()) {
            return vec![self.version.encode_broadcast(&topic, broadcast)];
        }
        let payload = json!({
            "extension": "system", "status": "error", "message": "Too many messages per second", "channel": broadcast.topic
        });
        let error = Frame {
            join_ref: Value::Null,
            reference: Value::Null,
            topic: topic.clone(),
            event: "system".into(),
            payload,
        };
        [error].into_iter().chain(self.close(&topic)).map(|frame| self.version.encode(frame)).collect()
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
                if joined.is_err() {
                    sleep(REFUSAL_DELAY).await;
                }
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
        self.relay.install_schema().await.map_err(|error| format!("UnableToConnectToProject: {error}"))?;
        if name.is_empty() {
            return Err("TopicNameRequired: You must provide a topic name".into());
        } else if !config.is_object() || wants_changes || config["presence"]["enabled"] == true {
            return Err("Unsupported: the local relay carries broadcasts only".into());
        } else if self.channels.len() >= MAX_CHANNELS {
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

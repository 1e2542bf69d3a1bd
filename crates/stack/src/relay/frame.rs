//! Phoenix's two wire formats. Duelz speaks the first, and supabase-js the second.

use super::Broadcast;
use axum::extract::ws::Message;
use serde::Deserialize;
use serde_json::{Value, json};

const BINARY_BROADCAST: u8 = 4;
const JSON_ENCODING: u8 = 1;

#[derive(Clone, Copy)]
pub enum Version {
    Objects,
    Arrays,
}

/// The fields are in the order of the array format.
#[derive(Deserialize)]
pub struct Frame {
    #[serde(default)]
    pub join_ref: Value,
    #[serde(rename = "ref")]
    pub reference: Value,
    pub topic: String,
    pub event: String,
    pub payload: Value,
}

impl Version {
    pub fn decode(self, text: &str) -> Option<Frame> {
        let opening = match self {
            Self::Objects => '{',
            Self::Arrays => '[',
        };
        serde_json::from_str(text).ok().filter(|_| text.trim_start().starts_with(opening))
    }

    pub fn encode(self, frame: Frame) -> Message {
        let Frame { join_ref, reference, topic, event, payload } = frame;
        let encoded = match self {
            Self::Objects => json!({ "ref": reference, "topic": topic, "event": event, "payload": payload }),
            Self::Arrays => json!([join_ref, reference, topic, event, payload]),
        };
        Message::text(encoded.to_string())
    }

    pub fn encode_broadcast(self, topic: &str, broadcast: &Broadcast) -> Message {
        let Broadcast { id, event, payload, .. } = broadcast;
        let meta = json!({ "id": id });
        match self {
            Self::Objects => self.encode(Frame {
                join_ref: Value::Null,
                reference: Value::Null,
                topic: topic.into(),
                event: "broadcast".into(),
                payload: json!({ "type": "broadcast", "event": event, "payload": payload, "meta": meta }),
            }),
            Self::Arrays => {
                let (meta, payload) = (meta.to_string(), payload.to_string());
                let header = [BINARY_BROADCAST, topic.len() as u8, event.len() as u8, meta.len() as u8, JSON_ENCODING];
                Message::binary(
                    [&header, topic.as_bytes(), event.as_bytes(), meta.as_bytes(), payload.as_bytes()].concat(),
                )
            }
        }
    }
}

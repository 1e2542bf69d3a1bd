//! Makes a simulated phone one of release 1's. It calls without asking for updates, and each whole snapshot
//! that it gets is handed to today's engine as an update of everything.

use serde_json::{Value, json};

/// A duel's snapshot is left as it is.
pub fn as_update(snapshot: &Value) -> Value {
    let Some(seats) = snapshot["seats"].as_array() else { return snapshot.clone() };
    let mut header = snapshot.clone();
    header["seats"] = seats.iter().map(|seat| seat["number"].clone()).collect();
    let listed =
        |seat: &Value| json!([seat["number"], seat["name"], seat["away"], "plays", seat["wins"].as_u64().unwrap_or(0)]);
    let seats: Vec<Value> = seats.iter().map(listed).collect();
    json!({ "version": snapshot["version"], "since": 0, "header": header, "seats": seats, "game": snapshot["game"] })
}

pub fn reply_with_update(reply: &str) -> String {
    let mut reply: Value = serde_json::from_str(reply).unwrap();
    assert!(reply["update"].is_null(), "release 1 can't read an update");
    reply["snapshot"] = as_update(&reply["snapshot"]);
    reply.to_string()
}

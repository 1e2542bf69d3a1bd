//! Reads a room out of a reply, in a form that is easy to assert on.

use crate::Referee;
use serde_json::{Value, json};

/// The columns of each list in a game's changes.
const COLUMNS: [(&str, &[&str]); 3] = [
    ("racers", &["seat", "placed", "moves", "finish_ms", "name"]),
    ("log", &["number", "at", "seat", "deed", "detail"]),
    ("chat", &["number", "seat", "name", "text"]),
];

pub trait Reply {
    /// A duel's snapshot, or a group's update of everything, as one object.
    fn room(&self) -> Value;
}

impl Reply for Value {
    fn room(&self) -> Value {
        match self.get("update") {
            Some(update) => whole_room(update),
            None => self["snapshot"].clone(),
        }
    }
}

/// The header, with the seats and the game's changes in it.
pub fn whole_room(update: &Value) -> Value {
    let mut room = update.get("header").unwrap_or_else(|| panic!("{update} has no header")).clone();
    room["version"] = update["version"].clone();
    room["seats"] = named_rows(&update["seats"], &["number", "name", "away", "role", "wins"]);
    for (key, change) in update["game"].as_object().into_iter().flatten() {
        room["game"][key] = match COLUMNS.iter().find(|(list, _)| list == key) {
            Some((_, columns)) => named_rows(change, columns),
            None => change.clone(),
        };
    }
    room
}

/// As the referee holds it. Unlike a call, this changes nothing.
pub fn stored_room(referee: &mut Referee, id: &str) -> Value {
    whole_room(&referee.value(&format!("select private.room_update(rooms, 0) from private.rooms where id = '{id}'")))
}

/// An update leaves out a list that is empty.
pub fn rows(list: &Value) -> Vec<Value> {
    list.as_array().cloned().unwrap_or_default()
}

fn named_rows(list: &Value, columns: &[&str]) -> Value {
    let named = |row: Value| columns.iter().enumerate().map(|(index, name)| (*name, row[index].clone())).collect();
    json!(rows(list).into_iter().map(named).collect::<Vec<Value>>())
}

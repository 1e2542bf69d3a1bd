//! Calls for people who are known by their names.

use referee_tests::Referee;
use referee_tests::room::Reply;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Seat {
    token: String,
    /// As it was when the seat was taken.
    pub room: Value,
}

/// Creates or joins, with a token made of the name.
pub fn enter(db: &mut Referee, function: &str, name: &str, mut arguments: Value) -> Seat {
    let token = format!("{name:-<32}");
    (arguments["token"], arguments["name"]) = (json!(token), json!(name));
    Seat { token, room: db.call(function, arguments).room() }
}

impl Seat {
    pub fn call(&self, db: &mut Referee, function: &str, mut arguments: Value) -> Value {
        (arguments["room"], arguments["token"]) = (self.room["id"].clone(), json!(self.token));
        db.call(function, arguments)
    }

    /// The part of the room that belongs to a group's game.
    pub fn game(&self, db: &mut Referee) -> Value {
        self.call(db, "read_room", json!({})).room()["game"].take()
    }

    pub fn invite(&self, db: &mut Referee, name: &str, game: &str) -> Seat {
        match game {
            "duel" => enter(db, "join_duel", name, json!({ "code": self.room["code"] })),
            _ => enter(db, "join_room", name, json!({ "code": self.room["code"], "game": game })),
        }
    }
}

//! Notes calls with their replies and broadcasts, in a form that is the same on every run.

use referee_tests::Referee;
use serde_json::{Value, json};

/// Keys whose text is drawn at random. Each value is noted as its key and a number.
const DRAWN: [&str; 5] = ["id", "code", "topic", "rematch_id", "path"];
const MAX_NOTED_BYTES: usize = 200;

pub struct Recorder {
    pub db: Referee,
    pub calls: Vec<Value>,
    drawn: Vec<(String, String)>,
}

/// A token and its room.
#[derive(Clone)]
pub struct Seat {
    pub token: String,
    pub room: Value,
}

pub fn token(name: &str) -> String {
    format!("{name:-<32}")
}

impl Recorder {
    pub fn new(db: Referee) -> Self {
        Self { db, calls: Vec::new(), drawn: Vec::new() }
    }

    pub fn call(&mut self, function: &str, arguments: Value) -> Value {
        let reply = self.db.call(function, arguments.clone());
        let mut call = json!({ "function": function, "arguments": arguments, "reply": reply, "sent": self.db.sent });
        self.find_drawn(&mut call);
        let text = self.drawn.iter().fold(call.to_string(), |text, (value, name)| text.replace(value, name));
        self.calls.push(serde_json::from_str(&text).unwrap());
        reply
    }

    /// Creates or joins, with a token made of the name.
    pub fn enter(&mut self, function: &str, name: &str, mut arguments: Value) -> (Seat, Value) {
        (arguments["token"], arguments["name"]) = (token(name).into(), name.into());
        let snapshot = self.call(function, arguments)["snapshot"].take();
        (Seat { token: token(name), room: snapshot["id"].clone() }, snapshot["code"].clone())
    }

    pub fn act(&mut self, seat: &Seat, function: &str, arguments: Value) -> Value {
        self.call(function, seat.add_to(arguments))
    }

    fn find_drawn(&mut self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.find_drawn(item)),
            Value::Object(fields) => {
                for (key, field) in fields {
                    match field {
                        Value::Number(_) if key == "seed" => *field = 0.into(),
                        Value::String(text) if text.len() > MAX_NOTED_BYTES => *text = format!("{} bytes", text.len()),
                        Value::String(text) if text == "echo" => {}
                        Value::String(text) if DRAWN.contains(&key.as_str()) => self.note_drawn(key, text),
                        _ => self.find_drawn(field),
                    }
                }
            }
            _ => {}
        }
    }

    fn note_drawn(&mut self, key: &str, text: &str) {
        if !self.drawn.iter().any(|(known, _)| known == text) {
            self.drawn.push((text.to_owned(), format!("<{key} {}>", self.drawn.len())));
        }
    }
}

impl Seat {
    pub fn add_to(&self, mut arguments: Value) -> Value {
        (arguments["room"], arguments["token"]) = (self.room.clone(), self.token.as_str().into());
        arguments
    }
}

//! Plays the steps of a recording, and notes what comes back in a form that is the same on every run.
//!
//! A step is `{"wait": MS}`, `{"sql": …}`, `{"query": …}` or `{"function": …, "arguments": …}`. A value that the
//! referee drew at random in line 3 is noted as `<code 3>`, and a new step may name the latest as `<code>`. A long
//! text is noted as `201 bytes`.

use referee_tests::Referee;
use serde_json::{Value, json};

/// Keys whose text is drawn at random.
const DRAWN: [&str; 5] = ["id", "code", "topic", "rematch_id", "path"];
const MAX_NOTED_BYTES: usize = 200;
/// Every recording first uses a code that no room has.
const NO_SUCH_CODE: (&str, &str) = ("AEIOU", "<code 0>");

pub struct Recorder {
    pub db: Referee,
    /// Each value with its name.
    drawn: Vec<(String, String)>,
    line: usize,
}

impl Recorder {
    pub fn new(db: Referee) -> Self {
        Self { db, drawn: vec![(NO_SUCH_CODE.0.into(), NO_SUCH_CODE.1.into())], line: 0 }
    }

    /// Returns the step with what came back.
    pub fn play(&mut self, step: &Value) -> Value {
        self.line += 1;
        if let Some(ms) = step["wait"].as_i64() {
            self.db.wait(ms);
            step.clone()
        } else if let Some(sql) = step["sql"].as_str() {
            self.db.run(&self.with_values(sql));
            step.clone()
        } else if let Some(query) = step["query"].as_str() {
            let reply = self.db.value(query);
            self.with_names(json!({ "query": query, "reply": reply }))
        } else {
            let (function, arguments) = (step["function"].as_str().unwrap(), self.arguments_of(step));
            let reply = self.db.call(function, arguments.clone());
            for (_, payload) in self.db.sent.iter_mut().filter(|(_, payload)| payload.get("since").is_some()) {
                // Realtime gives an id of its own to a message that has none.
                payload.as_object_mut().unwrap().remove("id");
            }
            self.with_names(
                json!({ "function": function, "arguments": arguments, "reply": reply, "sent": self.db.sent }),
            )
        }
    }

    fn arguments_of(&self, step: &Value) -> Value {
        let mut arguments: Value = serde_json::from_str(&self.with_values(&step["arguments"].to_string())).unwrap();
        for argument in arguments.as_object_mut().unwrap().values_mut() {
            if let Some(bytes) = argument.as_str().and_then(|text| text.strip_suffix(" bytes")) {
                *argument = "x".repeat(bytes.parse().unwrap()).into();
            }
        }
        arguments
    }

    fn with_values(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (value, name) in self.drawn.iter().rev() {
            let (unnumbered, _) = name.split_once(' ').unwrap();
            text = text.replace(name, value).replace(&format!("{unnumbered}>"), value);
        }
        text
    }

    fn with_names(&mut self, mut step: Value) -> Value {
        self.find_drawn(&mut step);
        let text = self.drawn.iter().fold(step.to_string(), |text, (value, name)| text.replace(value, name));
        serde_json::from_str(&text).unwrap()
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
            let mut name = format!("<{key} {}>", self.line);
            while self.drawn.iter().any(|(_, taken)| *taken == name) {
                name = name.replace('>', "+>");
            }
            self.drawn.push((text.to_owned(), name));
        }
    }
}

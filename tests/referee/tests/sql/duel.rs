//! A duel to play by hand, for the other modules.

use referee_tests::Referee;
use serde_json::{Value, json};

pub const ANN: &str = "ann-token-0123456789-0123456789-0123456789";
pub const BOB: &str = "bob-token-0123456789-0123456789-0123456789";

pub fn token(number: usize) -> String {
    format!("{number:032}")
}

pub fn create(db: &mut Referee, token: &str) -> Value {
    db.call("create_duel", json!({ "token": token, "name": "Ann" }))
}

pub fn join(db: &mut Referee, token: &str, code: &Value) -> Value {
    db.call("join_duel", json!({ "token": token, "name": "Bob", "code": code }))
}

pub struct Duel {
    pub db: Referee,
    pub id: Value,
    pub code: Value,
}

impl Duel {
    pub fn waiting() -> Self {
        let mut db = Referee::on_moved_clock();
        let snapshot = create(&mut db, ANN)["snapshot"].clone();
        Self { db, id: snapshot["id"].clone(), code: snapshot["code"].clone() }
    }

    pub fn full() -> Self {
        let mut duel = Self::waiting();
        join(&mut duel.db, BOB, &duel.code);
        duel
    }

    pub fn counting_down() -> Self {
        let mut duel = Self::full();
        duel.heartbeat(ANN);
        duel.heartbeat(BOB);
        duel
    }

    /// The clock stands at the start of round 1's 30 s.
    pub fn in_round() -> Self {
        let mut duel = Self::counting_down();
        duel.open_round();
        duel
    }

    pub fn finished() -> Self {
        let mut duel = Self::counting_down();
        duel.play_out();
        duel
    }

    pub fn call(&mut self, function: &str, token: &str, mut arguments: Value) -> Value {
        (arguments["room"], arguments["token"]) = (self.id.clone(), token.into());
        self.db.call(function, arguments)
    }

    pub fn heartbeat(&mut self, token: &str) -> Value {
        self.call("heartbeat_duel", token, json!({ "since": 0, "visible": true }))
    }

    pub fn snapshot(&mut self) -> Value {
        self.heartbeat(ANN)["snapshot"].clone()
    }

    pub fn submit(&mut self, token: &str, round: i64, answer: &str, elapsed_ms: i64) -> Value {
        self.call("submit_duel_answer", token, json!({ "round": round, "answer": answer, "elapsed_ms": elapsed_ms }))
    }

    pub fn column(&mut self, expression: &str) -> Value {
        self.db.value(&format!("select {expression} from duels where id = '{}'", self.id.as_str().unwrap()))
    }

    pub fn right_answer(&mut self) -> String {
        self.column("puzzles -> (current_round - 1) -> 'answers' -> 0").as_str().unwrap().to_owned()
    }

    /// Fetches the coming puzzle as a client would, and moves the clock to the start of its 30 s.
    pub fn open_round(&mut self) {
        let round = self.snapshot()["round"].clone();
        let starts_at = round["starts_at"].as_i64().unwrap();
        self.db.set_time(starts_at - 1_500);
        self.heartbeat(ANN);
        self.db.set_time(starts_at + round["playback_ms"].as_i64().unwrap());
    }

    pub fn play_out(&mut self) {
        for round in 1..=3 {
            self.open_round();
            self.submit(ANN, round, "1", 0);
            self.submit(BOB, round, "2", 0);
        }
    }

    /// Every row of the three tables, to show that a call changed nothing.
    pub fn everything(&mut self) -> [Value; 3] {
        ["duels", "duel_players", "round_results"]
            .map(|table| self.db.value(&format!("select jsonb_agg(t order by id) from {table} t")))
    }

    pub fn channels_sent_on(&self) -> Vec<&str> {
        self.db.sent.iter().map(|(topic, _)| topic.split(':').next().unwrap()).collect()
    }
}

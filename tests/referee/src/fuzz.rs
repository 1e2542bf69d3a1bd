//! Calls every documented function with awkward arguments of the right types. None may raise an error.

use crate::Referee;
use crate::api::{documented_functions, documented_refusals};
use crate::room::Reply;
use duelz_rules::Rng;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Map, Value, json};

const SETTINGS: [&str; 7] = [
    r#"{"rounds": 6}"#,
    r#"{"has_guide": true}"#,
    r#"{"bots": 2, "pace": "frantic"}"#,
    r#"{"rounds": 6.0}"#,
    r#"{"rounds": "\u0000"}"#,
    r#"{"bots": 1e999999}"#,
    "[[[[]]]]",
];

fn awkward(sql_type: &str) -> Vec<Value> {
    match sql_type {
        "text" => {
            let texts = ["", " ", "'; --", "\\", "%", "0x55", "8.5e1", "\u{202E}", "😀", "{}", "ab"].map(String::from);
            let long =
                ["9".repeat(40), "é".repeat(600), format!("a{}", "\u{301}".repeat(1_900)), "x".repeat(1_000_000)];
            texts.into_iter().chain(long).map(Value::from).collect()
        }
        "integer" => [i32::MIN, -1, 0, 1, 1, 2, 2, 3, 4, 32_768, i32::MAX].map(Value::from).to_vec(),
        "boolean" => vec![json!(true), json!(false)],
        "uuid" => vec![json!("00000000-0000-0000-0000-000000000000")],
        other => panic!("add awkward values of type {other}"),
    }
}

/// `duel` is a duel's snapshot, and `tokens` are its players'. They get a room of each other game beside it.
pub fn fuzz(db: &mut Referee, duel: Value, tokens: [&str; 2], rules: u32, calls: usize, rng: &mut Rng) {
    let (functions, refusals, [ann, bob]) = (documented_functions(), documented_refusals(), tokens);
    let race = db.call("create_race", json!({ "token": ann, "name": "Ann", "size": 3, "picture": "reef" })).room();
    let leet99 =
        db.call("create_leet99_room", json!({ "token": ann, "name": "Ann", "rules": rules, "bots": 1 })).room();
    let party = db.call("create_party", json!({ "token": ann, "name": "Ann" })).room();
    db.call("join_room", json!({ "token": bob, "name": "Bob", "code": party["code"], "game": "party" }));
    let rooms = [duel, race, leet99, party];

    for _ in 0..calls {
        let signature = functions.choose(rng).unwrap();
        let (function, parameters) = signature.trim_end_matches(')').split_once('(').unwrap();
        let own_game = ["duel", "race", "leet99", "party"].iter().position(|game| function.contains(game));
        let own_game = own_game.filter(|_| rng.random_ratio(9, 10));
        let room = &rooms[own_game.unwrap_or_else(|| rng.random_range(0..rooms.len()))];
        let mut arguments = Map::new();
        for (name, sql_type) in parameters.split(", ").filter_map(|parameter| parameter.split_once(' ')) {
            let value = match (name, rng.random_range(0..10)) {
                (_, 0) => Value::Null,
                ("room", 2..) => room["id"].clone(),
                ("game", 2..) => json!(["race", "leet99", "party"].choose(rng)),
                ("settings", 3..) => json!(SETTINGS.choose(rng)),
                ("deed", 2..) => json!(["buy", "aim", "aim", "forfeit"].choose(rng)),
                ("match", 2..) => db.value("select max(number) from private.leet99_rooms"),
                ("nonce", 5..) => json!(rng.random::<i32>()),
                ("problem", 2..) => json!("exact_fraction"),
                ("revision", 2..) => Value::Null,
                ("race" | "party", 2..) => json!(1),
                ("code", 5..) => room["code"].clone(),
                ("token", 2..) => json!(tokens.choose(rng)),
                _ => awkward(sql_type).choose(rng).unwrap().clone(),
            };
            arguments.insert(name.into(), value);
        }
        let reply = db.call(function, arguments.into());
        assert!(reply["now"].is_i64(), "{function} gave {reply}");
        if let Some(code) = reply["refused"].as_str() {
            assert!(refusals.contains(&code), "docs/api.md lacks {code}");
        }
        db.wait(rng.random_range(0..400));
    }
}

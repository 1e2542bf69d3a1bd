//! Every documented function, with awkward arguments of the right types. None may raise an error.

use crate::access::documented_functions;
use crate::duel::{ANN, BOB, Duel};
use duelz_rules::Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};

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

#[test]
fn no_argument_causes_an_error() {
    let functions = documented_functions();
    let documentation = include_str!("../../../../docs/api.md");
    let mut rng = Rng::seed_from_u64(1);
    for mut duel in [Duel::waiting(), Duel::counting_down(), Duel::in_round(), Duel::finished()] {
        let race = duel.db.call("create_race", json!({ "token": ANN, "name": "Ann", "size": 3, "picture": "reef" }));
        let leet99 = duel.db.call("create_leet99_room", json!({ "token": ANN, "name": "Ann", "rules": 1, "bots": 1 }));
        let party = duel.db.call("create_party", json!({ "token": ANN, "name": "Ann" }));
        duel.db.call(
            "join_room",
            json!({ "token": BOB, "name": "Bob", "code": party["snapshot"]["code"], "game": "party" }),
        );
        let [race, leet99, party] =
            [race, leet99, party].map(|reply| (reply["snapshot"]["id"].clone(), reply["snapshot"]["code"].clone()));
        let rooms = [(duel.id.clone(), duel.code.clone()), race, leet99, party];
        for _ in 0..2_000 {
            let signature = functions.choose(&mut rng).unwrap();
            let (function, parameters) = signature.trim_end_matches(')').split_once('(').unwrap();
            let own_game = ["duel", "race", "leet99", "party"].iter().position(|game| function.contains(game));
            let own_game = own_game.filter(|_| rng.random_ratio(9, 10));
            let (room, code) = &rooms[own_game.unwrap_or_else(|| rng.random_range(0..rooms.len()))];
            let mut arguments = Map::new();
            for (name, sql_type) in parameters.split(", ").filter_map(|parameter| parameter.split_once(' ')) {
                let value = match (name, rng.random_range(0..10)) {
                    (_, 0) => Value::Null,
                    ("room", 2..) => room.clone(),
                    ("game", 2..) => json!(["race", "leet99", "party"].choose(&mut rng)),
                    ("deed", 2..) => json!(["buy", "aim", "aim", "forfeit"].choose(&mut rng)),
                    ("match", 2..) => duel.db.value("select max(number) from private.leet99_rooms"),
                    ("nonce", 5..) => json!(rng.random::<i32>()),
                    ("problem", 2..) => json!("exact_fraction"),
                    ("revision", 2..) => Value::Null,
                    ("race" | "party", 2..) => json!(1),
                    ("code", 5..) => code.clone(),
                    ("token", 2..) => json!([ANN, BOB].choose(&mut rng)),
                    _ => awkward(sql_type).choose(&mut rng).unwrap().clone(),
                };
                arguments.insert(name.into(), value);
            }
            let reply = duel.db.call(function, arguments.into());
            assert!(reply["now"].is_i64(), "{function} gave {reply}");
            if let Some(code) = reply["refused"].as_str() {
                assert!(documentation.contains(&format!("| `{code}` |")), "docs/api.md lacks {code}");
            }
            duel.db.wait(rng.random_range(0..400));
        }
    }
}

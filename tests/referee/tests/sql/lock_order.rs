//! No two calls deadlock, even while expired codes and old rooms are being reclaimed.

use crate::concurrency::at_once;
use crate::duel::{ANN, Duel, create, token};
use crate::groups::Group;
use duelz_rules::Rng;
use duelz_rules::leet99::setup::RULES_VERSION;
use rand::{RngExt, SeedableRng};
use referee_tests::api::documented_functions;
use referee_tests::room::Reply;
use referee_tests::{Referee, sample_or_all};
use serde_json::{Map, Value, json};

const THREE_HOURS: i64 = 3 * 3_600_000;

#[test]
fn reclaiming_a_code_does_not_wait_for_a_call_that_has_its_room() {
    let (duel, group) = (Duel::waiting(), Group::of(1));
    for (mut db, table, function, arguments) in [
        (duel.db, "duels", "heartbeat_duel", json!({ "room": duel.id, "token": ANN, "since": 0, "visible": true })),
        (group.db, "private.rooms", "read_room", json!({ "room": group.id, "token": token(0) })),
    ] {
        db.wait(THREE_HOURS);
        db.run(&format!("begin; select from {table} for no key update"));
        assert_eq!(create(&mut db.another_connection(), &token(9))["refused"], Value::Null);
        assert!(db.call(function, arguments).room()["code"].is_string());
    }
}

/// A room of the function's game, with two seats. Returns its snapshot.
fn open_room(db: &mut Referee, game: &str, tokens: &[String; 2], is_started: bool) -> Value {
    let (function, mut arguments) = match game {
        "duel" => ("create_duel", json!({})),
        "race" => ("create_race", json!({ "size": 3, "picture": "reef" })),
        "party" => ("create_party", json!({})),
        _ => ("create_leet99_room", json!({ "rules": RULES_VERSION, "bots": 0 })),
    };
    (arguments["token"], arguments["name"]) = (tokens[0].as_str().into(), "Ann".into());
    let room = db.call(function, arguments).room();
    let steps: &[&str] = match game {
        "duel" => &["join_duel", "heartbeat_duel"],
        "race" => &["join_room", "start_race"],
        "party" => &["join_room", "start_party"],
        _ => &["join_room", "start_leet99_match"],
    };
    for step in &steps[..1 + usize::from(is_started)] {
        let signature =
            documented_functions().into_iter().find(|known| known.starts_with(&format!("{step}("))).unwrap();
        tokens.iter().for_each(|token| drop(call(db, &signature, game, &room, token)));
    }
    room
}

/// With arguments that the function is likely to accept.
fn call(db: &mut Referee, signature: &str, game: &str, room: &Value, token: &str) -> Value {
    let (function, parameters) = signature.trim_end_matches(')').split_once('(').unwrap();
    let argument = |parameter: &str| {
        let (name, sql_type) = parameter.split_once(' ').unwrap();
        let value = match (name, sql_type) {
            ("room", _) => room["id"].clone(),
            ("code", _) => room["code"].clone(),
            ("token" | "tokens", _) => json!(token),
            ("name", _) => json!(token[20..]),
            ("game", _) if function != "choose_game" && function != "leave_duel_for_group" => json!(game),
            ("game", _) => json!("party"),
            ("settings", _) => json!(r#"{"has_guide": true}"#),
            ("picture", _) => json!("reef"),
            ("deed", _) => json!("forfeit"),
            ("mix", _) => json!("beginner"),
            ("moves", _) => json!("0:0"),
            ("problem", _) => json!("backwards_punch_card"),
            ("revision", _) => Value::Null,
            ("match", _) => json!(u8::from(!function.starts_with("start"))),
            ("size" | "minutes" | "stack_limit", _) => json!(6),
            ("seat" | "round", _) => json!(2),
            ("since", _) => json!(9_999),
            (_, "integer") => json!(1),
            (_, "boolean") => json!(true),
            _ => json!("x"),
        };
        (name.to_owned(), value)
    };
    db.call(function, parameters.split_terminator(", ").map(argument).collect::<Map<_, _>>().into())
}

#[test]
fn every_pair_of_functions_runs_together_beside_a_call_that_reclaims() {
    let (functions, mut rng) = (documented_functions(), Rng::seed_from_u64(1));
    let mut db = Referee::on_moved_clock();
    let mut connections = [(); 3].map(|()| db.another_connection());
    let pairs =
        functions.iter().enumerate().flat_map(|(index, one)| functions[index..].iter().map(move |other| [one, other]));
    for (number, pair) in pairs.enumerate().step_by(sample_or_all(17, 1)) {
        let named = ["duel", "race", "leet99", "party"]
            .into_iter()
            .find(|game| pair.iter().any(|function| function.contains(game)));
        let (game, tokens) = (named.unwrap_or("race"), [0, 1].map(|seat| token(number * 4 + seat)));
        let room = open_room(&mut db, game, &tokens, rng.random());
        db.wait([6_000, THREE_HOURS, 64 * THREE_HOURS][rng.random_range(0..3)]);
        let callers =
            [0, 1].map(|_| tokens.get(rng.random_range(0..3)).cloned().unwrap_or_else(|| token(number * 4 + 2)));
        // A deadlock is an error, and `call` panics on any.
        let replies = at_once(&mut connections, |index, db| match pair.get(index) {
            Some(function) => call(db, function, game, &room, &callers[index]),
            None => create(db, &token(number * 4 + 3)),
        });
        assert!(replies.iter().all(|reply| reply["now"].is_i64()), "{pair:?}");
    }
}

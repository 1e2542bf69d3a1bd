//! Leet 99 as the native build plays it, in JSON. `pacing COUNT` gives the figures of matches between
//! bots, `random COUNT` gives logs with their standings, and `full COUNT` does so for 99 people.
//! `attacks COUNT` names the attacks of one player's first four solves. `models COUNT` gives the figures of
//! the model players against bots.

use duelz_rules::leet99::setup::{BotLevel, Setup};
use referee_tests::matches::{DEFAULTS, first_attacks, pacing, play_at_random, random_setup, setup, standings_table};
use referee_tests::model_players::{BEGINNER, COMPETENT, Figures, Model, STRONG, play_against_bots};
use serde_json::{Value, json};

fn played(setup: Setup) -> Value {
    let (log, state) = play_at_random(&setup);
    json!({ "setup": setup, "log": log, "standings": standings_table(&state), "lasted": state.now })
}

fn figures(model: Model, level: BotLevel, seed: u32) -> Value {
    let Figures { place, solves, seconds_alive, reach_the_end, worst_minute } = play_against_bots(model, level, seed);
    json!({ "place": place, "solves": solves, "secondsAlive": seconds_alive, "reachTheEnd": reach_the_end, "worstMinute": worst_minute })
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let one = |seed| match arguments[1].as_str() {
        "pacing" => json!(pacing(seed)),
        "models" => json!({
            "strong": figures(STRONG, BotLevel::Mixed, seed),
            "competent": figures(COMPETENT, BotLevel::Mixed, seed),
            "beginner": figures(BEGINNER, BotLevel::Mixed, seed),
            "beginner_with_rookies": figures(BEGINNER, BotLevel::Rookie, seed),
        }),
        "random" => played(random_setup(seed)),
        "full" => played(setup(seed, 99, DEFAULTS)),
        "attacks" => json!(first_attacks(seed)),
        other => panic!("{other} is not pacing, models, random, full or attacks"),
    };
    println!("{}", (0..arguments[2].parse().unwrap()).map(one).collect::<Value>());
}

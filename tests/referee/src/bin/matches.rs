//! Leet 99 as the native build plays it, in JSON. `pacing COUNT` gives the figures of matches between
//! bots, `random COUNT` gives logs with their standings, and `full COUNT` does so for 99 people.
//! `attacks COUNT` names the attacks of one player's first three solves.

use duelz_rules::leet99::setup::Setup;
use referee_tests::matches::{DEFAULTS, first_attacks, pacing, play_at_random, random_setup, setup, standings_table};
use serde_json::{Value, json};

fn played(setup: Setup) -> Value {
    let (log, state) = play_at_random(&setup);
    json!({ "setup": setup, "log": log, "standings": standings_table(&state), "lasted": state.now })
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let one = |seed| match arguments[1].as_str() {
        "pacing" => json!(pacing(seed)),
        "random" => played(random_setup(seed)),
        "full" => played(setup(seed, 99, DEFAULTS)),
        "attacks" => json!(first_attacks(seed)),
        other => panic!("{other} is not pacing, random, full or attacks"),
    };
    println!("{}", (0..arguments[2].parse().unwrap()).map(one).collect::<Value>());
}

//! A recorded match gives the same standings for as long as its version of the rules is played.
//!
//! docs/extending.md says how to record one for a new version. Never edit an earlier one.

use duelz_rules::leet99::log::Entry;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::setup::{RULES_VERSION, Setup};
use referee_tests::matches::standings_table;
use serde_json::Value;

#[test]
fn each_version_of_the_rules_replays_its_recorded_match() {
    for version in 1..=RULES_VERSION {
        let file = duelz_stack::repository().join(format!("tests/fixtures/releases/match-{version}.json"));
        let text = std::fs::read_to_string(&file).unwrap_or_else(|_| panic!("{} is missing", file.display()));
        let [mut recorded]: [Value; 1] = serde_json::from_str(&text).unwrap();
        let setup = Setup { rules: version, ..serde_json::from_value(recorded["setup"].take()).unwrap() };
        let mut state = MatchState::new(setup).unwrap();
        for entry in serde_json::from_value::<Vec<Entry>>(recorded["log"].take()).unwrap() {
            state.apply(&entry);
        }
        assert!(state.is_over && state.players.len() == 99);
        let cause = "a change that alters a match needs a new RULES_VERSION: see docs/extending.md";
        assert!(standings_table(&state) == recorded["standings"], "{cause}");
    }
}

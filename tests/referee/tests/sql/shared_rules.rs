//! The SQL half of the fixture that the rules crate also runs.

use duelz_rules::deck;
use duelz_rules::puzzles::KINDS;
use referee_tests::{Referee, literal};
use serde_json::{Value, json};

fn cases(group: &str) -> Vec<Value> {
    let fixture: Value = serde_json::from_str(include_str!("../../../fixtures/shared-rules.json")).unwrap();
    fixture[group].as_array().unwrap().clone()
}

#[test]
fn scores() {
    let mut db = Referee::on_moved_clock();
    for case in cases("scores") {
        let score = db.value(&format!("select private.round_score({}, {})", case["correct"], case["ms_remaining"]));
        assert_eq!(score, case["score"], "{case}");
    }
}

#[test]
fn answers_and_names() {
    let mut db = Referee::on_moved_clock();
    for (group, function) in [("answers", "clean_answer"), ("names", "clean_name")] {
        for case in cases(group) {
            let result = db.value(&format!("select private.{function}({})", literal(&case["typed"])));
            assert_eq!(result["refusal"], case["refused"], "{case}");
            assert!(case["clean"].is_null() || result["clean"] == case["clean"], "{case} gave {result}");
        }
    }
}

#[test]
fn the_stored_deck_is_the_generated_one() {
    let mut db = Referee::on_moved_clock();
    for kind in KINDS {
        let cards: Vec<Value> = deck::cards(kind).into_iter().map(|card| json!([card.prompt, card.answers])).collect();
        let query = "select jsonb_agg(jsonb_build_array(prompt, answers) order by number) from private.cards";
        assert_eq!(db.value(&format!("{query} where kind = '{}'", kind.id)), json!(cards));
    }
}

#[test]
fn every_refusal_that_has_a_message_is_documented_or_made_on_the_device() {
    use duelz_client::room::Game;
    use duelz_client::{duel::Duel, error, leet99::Leet99, race::Race};
    let documentation = include_str!("../../../../docs/api.md");
    for (code, _) in
        [error::REFUSAL_MESSAGES, Duel::REFUSAL_MESSAGES, Race::REFUSAL_MESSAGES, Leet99::REFUSAL_MESSAGES].concat()
    {
        assert!(code.starts_with("code_") || documentation.contains(&format!("| `{code}` |")), "{code}");
    }
}

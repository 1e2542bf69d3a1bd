//! The Rust half of the fixture that the SQL tests also run.

use duelz_rules::name::Name;
use duelz_rules::puzzles::anagram::Words;
use duelz_rules::round::answer::{AnswerError, normalise};
use duelz_rules::round::score;
use duelz_rules::text::LineError;
use serde_json::Value;

fn cases(group: &str) -> Vec<Value> {
    let fixture = include_str!("../../../tests/fixtures/shared-rules.json");
    serde_json::from_str::<Value>(fixture).unwrap()[group].as_array().unwrap().clone()
}

fn expected(case: &Value) -> Result<String, &str> {
    case["clean"].as_str().map(str::to_owned).ok_or_else(|| case["refused"].as_str().unwrap())
}

#[test]
fn scores() {
    for case in cases("scores") {
        let points = score(case["correct"] == true, case["ms_remaining"].as_i64().unwrap());
        assert_eq!(case["score"], points, "{case}");
    }
}

#[test]
fn answers() {
    for case in cases("answers") {
        let answer = normalise(case["typed"].as_str().unwrap()).map_err(|error| match error {
            AnswerError::Blank => "answer_blank",
            AnswerError::TooLong => "answer_too_long",
        });
        assert_eq!(answer, expected(&case), "{case}");
    }
}

#[test]
fn accents() {
    for case in cases("accents") {
        let words = Words::named(case["words"].as_str().unwrap()).unwrap();
        let answer = normalise(case["typed"].as_str().unwrap()).unwrap();
        assert_eq!(words.without_accents(&answer), case["plain"], "{case}");
    }
}

#[test]
fn an_accent_that_follows_its_letter_makes_no_n_of_n_with_tilde_and_no_vowel_of_an_umlaut() {
    assert_ne!(Words::Es.without_accents("AN\u{303}O"), "ANO");
    assert_ne!(Words::De.without_accents("SCHO\u{308}N"), "SCHON");
}

#[test]
fn names() {
    for case in cases("names") {
        let name = match Name::parse(case["typed"].as_str().unwrap()) {
            Ok(name) => Ok(name.as_str().to_owned()),
            Err(LineError::Blank) => Err("name_blank"),
            Err(LineError::TooLong) => Err("name_too_long"),
        };
        assert_eq!(name, expected(&case), "{case}");
    }
}

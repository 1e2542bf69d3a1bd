//! Comparing plain data, and reading the runner's reports.

use duelz_rules::leet99::Problem;
use duelz_rules::leet99::data::{as_python, same_data};
use duelz_rules::leet99::judge::{Job, Mode, Report, assess};
use duelz_rules::leet99::verdict::{Note, State};
use serde_json::{Value, json};

fn problem() -> Problem {
    let problem = json!({
        "id": "pick", "difficulty": "easy", "title": "", "statement": "", "starter": "", "revision": "", "hints": [],
        "any_order": true, "inputs": ["[null, 2]", "[3, 4]"], "expected": ["[1, 1, 2]"],
    });
    serde_json::from_value(problem).unwrap()
}

#[test]
fn data_is_compared_as_the_shared_fixture_says() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../../../tests/fixtures/judge.json")).unwrap() {
        let same =
            same_data(case["got"].as_str().unwrap(), case["expected"].as_str().unwrap(), case["any_order"] == true);
        assert_eq!(case["same"], same, "{case}");
    }
}

#[test]
fn only_words_outside_strings_are_respelled() {
    assert_eq!(as_python(r#"[null, "null \" true\\", true]"#), r#"[None, "null \" true\\", True]"#);
}

#[test]
fn a_free_order_names_the_item_that_differs_and_sends_nothing() {
    let (verdict, outputs) = assess(&problem(), Report::parse(r#"{"results": [{"value": "[2, 1, 2]"}]}"#));
    assert_eq!((verdict.state, outputs), (State::Failed, None));
    assert_eq!((&*verdict.cases[0].call, &verdict.cases[0].note), ("pick(None, 2)", &Note::Missing("1".into())));
}

#[test]
fn a_report_that_only_claims_to_pass_does_not() {
    for forged in ["passed", r#"{"passed": true}"#, r#"{"results": []}"#] {
        assert_eq!(assess(&problem(), Report::parse(forged)).1, None);
    }
}

#[test]
fn a_run_sees_no_hidden_input_and_code_is_limited_to_50_kb() {
    let problem = problem();
    let inputs = |mode| json!(Job::new(&problem, "", mode).unwrap())["inputs"].as_array().unwrap().len();
    assert_eq!([inputs(Mode::Run), inputs(Mode::Submit)], [1, 2]);
    assert!(Job::new(&problem, &"#".repeat(50_001), Mode::Run).is_err());
}

//! Dealing problems and judging outputs.

use referee_tests::{Referee, literal};
use serde_json::{Value, json};

#[test]
fn data_is_compared_as_the_shared_fixture_says() {
    let mut db = Referee::on_moved_clock();
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../../../fixtures/judge.json")).unwrap() {
        let same = db.value(&format!(
            "select private.same_data({}, {}, {})",
            literal(&case["got"]),
            literal(&case["expected"]),
            case["any_order"]
        ));
        assert_eq!(same, case["same"], "{case}");
    }
}

#[test]
fn no_problem_is_dealt_twice_or_with_a_hidden_result() {
    let mut db = Referee::on_moved_clock();
    let enough = "select bool_and(count >= fewest) and count(*) = 4 from (select difficulty, count(*) from private.problems group by 1) counts
                  join (values ('easy', 45), ('medium', 40), ('hard', 20), ('garbage', 15)) wanted (difficulty, fewest) using (difficulty)";
    assert_eq!(db.value(enough), true);
    let mut seen: Vec<String> = Vec::new();
    for _ in 0..120 {
        let problem =
            db.call("deal_leet99_problem", json!({ "wanted": null, "seen": seen.join(",") }))["problem"].clone();
        let [inputs, expected] = ["inputs", "expected"].map(|key| problem[key].as_array().unwrap().len());
        assert!((2..=3).contains(&expected) && inputs >= expected + 8);
        let id = problem["id"].as_str().unwrap().to_owned();
        assert!(!seen.contains(&id));
        seen.push(id);
    }
    assert_eq!(
        db.call("deal_leet99_problem", json!({ "wanted": seen[0], "seen": seen.join(",") }))["problem"]["id"],
        seen[0]
    );
}

#[test]
fn only_the_right_outputs_pass_and_broken_ones_just_fail() {
    let mut db = Referee::on_moved_clock();
    let problem = db.value("select min(id) from private.problems");
    let right =
        db.value("select '[' || array_to_string(expected, ',') || ']' from private.problems order by id limit 1");
    let judge = |db: &mut Referee, outputs: &Value| {
        db.call("judge_leet99_solution", json!({ "problem": problem, "revision": null, "outputs": outputs }))
    };
    assert_eq!(judge(&mut db, &right)["passed"], true);
    for broken in ["[]", "{}", "true", "[NaN]", r#"["\u0000"]"#, r#"["\ud83d"]"#, "[1e999999999]", &"[".repeat(99_000)]
    {
        assert_eq!(judge(&mut db, &json!(broken))["passed"], false);
    }
    assert_eq!(judge(&mut db, &Value::Null)["passed"], false);
    db.run("update private.settings set most_submits = 10");
    assert_eq!(judge(&mut db, &right)["refused"], "too_many_submits");
}

#[test]
fn a_submit_for_tests_that_have_since_changed_is_refused_and_not_failed() {
    let mut db = Referee::on_moved_clock();
    for (change, refusal) in [
        ("title = 'Reworded', expected[public_tests + 1] = '0'", Value::Null),
        ("inputs = inputs || inputs[1], expected = expected || expected[1]", json!("problem_changed")),
        ("expected[1] = '\"corrected\"'", json!("problem_changed")),
        ("any_order = not any_order", json!("problem_changed")),
    ] {
        let dealt = db.call("deal_leet99_problem", json!({ "wanted": null, "seen": "" }))["problem"].clone();
        db.run(&format!("update private.problems set {change}"));
        let submit = json!({ "problem": dealt["id"], "revision": dealt["revision"], "outputs": "[]" });
        assert_eq!(db.call("judge_leet99_solution", submit)["refused"], refusal, "{change}");
    }
}

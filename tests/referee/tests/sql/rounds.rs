//! Timing, scoring and what is revealed when.

use crate::duel::{ANN, BOB, Duel};
use duelz_rules::duel::scoring::series_wins;
use duelz_rules::duel::snapshot::{Side, Snapshot};
use serde_json::{Value, json};

fn stored(duel: &mut Duel, columns: &str) -> Value {
    duel.db.value(&format!("select jsonb_build_array({columns}) from round_results where player_slot = 1"))
}

#[test]
fn the_puzzle_is_released_a_second_and_a_half_early_under_a_new_number() {
    let mut duel = Duel::counting_down();
    duel.db.wait(3_499);
    let sealed = duel.snapshot();
    assert_eq!((&sealed["round"]["prompt"], &sealed["due_at"]), (&Value::Null, &json!(duel.db.now() + 1)));
    duel.db.wait(1);
    let released =
        duel.call("heartbeat_duel", BOB, json!({ "since": sealed["version"], "visible": true }))["snapshot"].clone();
    assert_eq!(duel.db.sent, [(format!("duels:{}", duel.id.as_str().unwrap()), released.clone())]);
    assert_eq!(released["round"]["prompt"], duel.column("puzzles -> 0 -> 'prompt'"));
    assert_eq!(released["version"], sealed["version"].as_i64().unwrap() + 1);
}

#[test]
fn a_start_that_nobody_was_there_for_is_put_off() {
    let mut duel = Duel::counting_down();
    duel.db.wait(120_000);
    let snapshot = duel.snapshot();
    assert_eq!((&snapshot["round"]["starts_at"], &snapshot["results"]), (&json!(duel.db.now() + 1_500), &json!([])));
}

#[test]
fn the_reported_time_is_believed_for_up_to_a_second() {
    for (observed, reported, ms_remaining, score) in [
        (7_900, 7_500, 22_500, 210),
        (8_500, 7_500, 22_500, 210),
        (9_500, 0, 21_500, 205),
        (7_500, 20_000, 22_500, 210),
        (300, -5_000, 30_000, 250),
        (30_900, 29_950, 50, 100),
    ] {
        let mut duel = Duel::in_round();
        let right = duel.right_answer();
        duel.db.wait(observed);
        duel.submit(ANN, 1, &right, reported);
        assert_eq!(stored(&mut duel, "ms_remaining, score"), json!([ms_remaining, score]), "{observed} {reported}");
    }
}

#[test]
fn early_late_and_blank_answers_are_refused_and_store_nothing() {
    let mut duel = Duel::in_round();
    let (opens_at, before) = (duel.db.now(), duel.everything());
    for (at, round, answer, refusal) in [
        (-1, 1, "1", "too_early"),
        (100, 2, "1", "too_early"),
        (100, 4, "1", "bad_round"),
        (100, 1, " ", "answer_blank"),
        (30_500, 1, "1", "too_late"),
    ] {
        duel.db.set_time(opens_at + at);
        assert_eq!(duel.submit(ANN, round, answer, at)["refused"], refusal);
    }
    assert_eq!(duel.everything(), before);
}

#[test]
fn the_first_answer_stands() {
    let mut duel = Duel::in_round();
    let right = duel.right_answer();
    duel.db.wait(1_000);
    duel.submit(ANN, 1, "nope", 1_000);
    assert_eq!(duel.channels_sent_on(), ["round_results"]);
    duel.db.wait(1_000);
    let again = duel.submit(ANN, 1, &right, 2_000);
    assert_eq!((&again["refused"], &again["private"]["answer"]), (&Value::Null, &json!("NOPE")));
    assert!(duel.db.sent.is_empty());

    duel.submit(BOB, 1, &right, 2_000);
    duel.open_round();
    assert_eq!(duel.submit(ANN, 1, "nope", 1_000)["refused"], Value::Null, "a late retry is acknowledged");
    assert_eq!(duel.submit(ANN, 1, &right, 1_000)["refused"], "too_late");
    assert_eq!(stored(&mut duel, "answer, is_correct, ms_remaining, score"), json!(["NOPE", false, 29_000, 0]));
}

#[test]
fn a_missing_answer_settles_at_31_seconds_by_anyones_call() {
    let mut duel = Duel::in_round();
    duel.submit(BOB, 1, "nope", 0);
    duel.db.wait(30_999);
    assert_eq!(duel.heartbeat(BOB)["snapshot"]["results"], json!([]));
    duel.db.wait(1);
    let snapshot = duel.heartbeat(BOB)["snapshot"].clone();
    assert_eq!(snapshot["results"][0]["attempts"][0], Value::Null);
    assert_eq!(snapshot["round"]["starts_at"], duel.db.now() + 10_000);
    assert_eq!(duel.submit(ANN, 1, "1", 29_000)["refused"], "too_late");
}

#[test]
fn both_pressing_next_round_brings_the_start_forward() {
    let mut duel = Duel::in_round();
    duel.submit(ANN, 1, "1", 0);
    duel.submit(BOB, 1, "1", 0);
    let now = duel.db.now();
    duel.call("ready_for_duel_round", BOB, json!({ "round": 3 }));
    duel.call("ready_for_duel_round", ANN, json!({ "round": 2 }));
    let alone = duel.call("ready_for_duel_round", ANN, json!({ "round": 2 }));
    assert_eq!(alone["snapshot"]["round"]["starts_at"], now + 10_000);
    assert!(duel.db.sent.is_empty());

    let round = duel.call("ready_for_duel_round", BOB, json!({ "round": 2 }))["snapshot"]["round"].clone();
    assert_eq!(duel.channels_sent_on(), ["duel_players"]);
    assert_eq!(
        (&round["starts_at"], &round["prompt"]),
        (&json!(now + 1_500), &duel.column("puzzles -> 1 -> 'prompt'"))
    );
}

#[test]
fn every_real_word_with_the_letters_is_right() {
    for (word, attempts) in [
        ("GARDEN", [("danger", true), ("Gander ", true), ("RANGED", true), ("GARDENS", false), ("GARDNE", false)]),
        ("LISTEN", [("silent", true), ("enlist", true), ("tinsel", true), ("inlets", true), ("LISTEE", false)]),
    ] {
        let mut duel = Duel::in_round();
        duel.db.run(&format!(
            "update duels set puzzles = jsonb_set(puzzles, '{{0,answers}}',
               (select to_jsonb(answers) from private.cards where answers[1] = '{word}' limit 1))"
        ));
        for (typed, is_right) in attempts {
            duel.submit(ANN, 1, typed, 0);
            assert_eq!(stored(&mut duel, "is_correct"), json!([is_right]), "{typed}");
            duel.db.run("delete from round_results");
        }
    }
}

#[test]
fn the_third_result_finishes_the_duel() {
    let mut duel = Duel::finished();
    let snapshot = duel.snapshot();
    assert_eq!((&snapshot["round"], &snapshot["due_at"]), (&Value::Null, &Value::Null));
    assert_eq!(snapshot["results"].as_array().unwrap().len(), 3);
    assert_eq!(duel.column("jsonb_build_array(status, current_round)"), json!(["finished", 3]));
}

#[test]
fn a_result_holds_its_puzzle_and_every_right_answer() {
    let mut duel = Duel::in_round();
    duel.submit(ANN, 1, "1", 0);
    let results = duel.submit(BOB, 1, "1", 0)["snapshot"]["results"].clone();
    assert_eq!(results.as_array().unwrap().len(), 1);
    for key in ["prompt", "answers"] {
        assert_eq!(results[0][key], duel.column(&format!("puzzles -> 0 -> '{key}'")));
    }
}

#[test]
fn the_series_counts_each_duel_as_the_final_screen_does() {
    let mut duel = Duel::counting_down();
    // Each player's (right, time taken) in every round, or no answer.
    for (attempts, wins) in [
        ([Some((true, 900)), Some((false, 100))], [1, 0]),
        ([Some((true, 401)), Some((true, 400))], [1, 1]),
        ([Some((true, 400)), Some((true, 400))], [1, 1]),
        ([None, Some((false, 900))], [1, 2]),
        ([None, None], [1, 2]),
    ] {
        for round in 1..=3 {
            duel.open_round();
            let right = duel.right_answer();
            duel.db.wait(1_000);
            for (token, (is_right, taken)) in
                [ANN, BOB].into_iter().zip(attempts).filter_map(|(token, given)| Some((token, given?)))
            {
                duel.submit(token, round, if is_right { &right } else { "nope" }, taken);
            }
            if attempts.contains(&None) {
                duel.db.wait(30_000);
            }
        }
        let finished: Snapshot = serde_json::from_value(duel.snapshot()).unwrap();
        assert_eq!([Side::First, Side::Second].map(|side| series_wins(&finished, side)), wins);
        duel.call("rematch_duel", ANN, json!({}));
        duel.id = duel.call("rematch_duel", BOB, json!({}))["snapshot"]["rematch_id"].clone();
        assert_eq!(duel.heartbeat(BOB)["snapshot"]["earlier_wins"], json!(wins));
    }
}

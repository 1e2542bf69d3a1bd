//! Release 1's recorded calls still get their replies and broadcasts. Both may gain keys.
//!
//! To correct a wrong result, run this with `RECORD_AGAIN="the reason"`. That records again the calls
//! that differ, each with the reason as `corrected`.

use crate::recorder::Recorder;
use crate::{RELEASE_1, script};
use referee_tests::Referee;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

fn fixture() -> PathBuf {
    duelz_stack::repository().join("tests/fixtures/releases/calls-1.jsonl")
}

fn recorded() -> Vec<Value> {
    fs::read_to_string(fixture()).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn played(db: Referee) -> Vec<Value> {
    let mut recorder = Recorder::new(db);
    script::run(&mut recorder);
    recorder.calls
}

/// Whether `now` says all that `then` did.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => (then.iter().filter(|(key, _)| *key != "corrected"))
            .all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn every_recorded_call_still_holds() {
    let (today, mut recorded) = (played(Referee::on_moved_clock()), recorded());
    if let Ok(reason) = std::env::var("RECORD_AGAIN") {
        for (now, then) in today.iter().zip(&mut recorded).filter(|(now, then)| !keeps(now, then)) {
            then.clone_from(now);
            then["corrected"] = reason.as_str().into();
        }
        fs::write(fixture(), recorded.iter().map(|call| format!("{call}\n")).collect::<String>()).unwrap();
    }
    assert_eq!(today.len(), recorded.len());
    for (line, (now, then)) in today.iter().zip(&recorded).enumerate() {
        assert!(keeps(now, then), "line {}\nrecorded: {then}\ntoday:    {now}", line + 1);
    }
}

#[test]
fn the_recording_is_release_1s_except_where_it_gives_a_reason() {
    for (line, (real, recorded)) in played(Referee::of_release(RELEASE_1)).iter().zip(recorded()).enumerate() {
        let has_reason = recorded["corrected"].as_str().is_some_and(|reason| !reason.is_empty());
        assert!(has_reason || *real == recorded, "line {}\nrecorded:  {recorded}\nrelease 1: {real}", line + 1);
    }
}

#[test]
fn the_recording_has_every_function_and_refusal() {
    let calls = recorded();
    let distinct = |pointer| calls.iter().filter_map(|call| call.pointer(pointer)?.as_str()).collect::<BTreeSet<_>>();
    let functions = Referee::of_release(RELEASE_1).value(
        "select array_agg(proname order by proname) from pg_proc
         where pronamespace = 'public'::regnamespace and has_function_privilege('anon', oid, 'execute')",
    );
    assert_eq!(serde_json::to_value(distinct("/function")).unwrap(), functions);
    assert_eq!(distinct("/reply/refused").len(), 40, "release 1 documents 40: {:?}", distinct("/reply/refused"));
}

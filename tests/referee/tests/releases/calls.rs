//! Each release's recorded calls still get their replies and broadcasts. Both may gain keys.
//!
//! With `RECORD=N`, release N's recording is filled in from its own migrations. To correct a wrong result, run
//! this with `RECORD_AGAIN="the reason"`. That records again the calls that differ, each with the reason.

use crate::Release;
use crate::recorder::Recorder;
use duelz_stack::database::migration_files;
use referee_tests::{Referee, sample_or_all};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

fn fixture(release: &Release) -> PathBuf {
    duelz_stack::repository().join(format!("tests/fixtures/releases/calls-{}.jsonl", release.number))
}

fn recorded(release: &Release) -> Vec<Value> {
    fs::read_to_string(fixture(release)).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn save(release: &Release, steps: &[Value]) {
    fs::write(fixture(release), steps.iter().map(|step| format!("{step}\n")).collect::<String>()).unwrap();
}

fn played(steps: &[Value], db: Referee) -> Vec<Value> {
    let mut recorder = Recorder::new(db);
    steps.iter().map(|step| recorder.play(step)).collect()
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

/// Today's referee changes a topic more often, so which one a room has depends on when it was upgraded.
fn with_any_topic(value: &Value) -> Value {
    match value {
        Value::String(text) if text.starts_with("<topic ") => "<topic>".into(),
        Value::Array(items) => items.iter().map(with_any_topic).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), with_any_topic(field))).collect(),
        _ => value.clone(),
    }
}

#[test]
fn every_recorded_call_still_holds() {
    for release in Release::all() {
        let mut recorded = recorded(&release);
        let today = played(&recorded, release.todays_database());
        if let Ok(reason) = std::env::var("RECORD_AGAIN") {
            for (now, then) in today.iter().zip(&mut recorded).filter(|(now, then)| !keeps(now, then)) {
                then.clone_from(now);
                then["corrected"] = reason.as_str().into();
            }
            save(&release, &recorded);
        }
        for (line, (now, then)) in (1..).zip(today.iter().zip(&recorded)) {
            assert!(keeps(now, then), "release {}, line {line}\nrecorded: {then}\ntoday:    {now}", release.number);
        }
    }
}

#[test]
fn every_recorded_call_holds_when_the_database_is_upgraded_on_the_way() {
    for release in Release::all() {
        let recorded = recorded(&release);
        let uncorrected = played(&recorded, release.own_database());
        for upgrade_at in sample_or_all(vec![recorded.len() / 2], (20..recorded.len()).step_by(10).collect()) {
            let mut recorder = Recorder::new(release.own_database());
            recorded[..upgrade_at].iter().for_each(|step| drop(recorder.play(step)));
            assert!(recorder.db.migrate(&migration_files().unwrap()) > 0);
            // The upgrade loads today's problems, and a recording is played with its own.
            let scripts = recorded[..upgrade_at].iter().filter_map(|step| step["sql"].as_str());
            scripts.filter(|sql| sql.contains("private.problems")).for_each(|sql| recorder.db.run(sql));
            // What a fault did before the upgrade stays done, such as a version that it used up.
            let past_faults: Vec<_> = recorded[..upgrade_at].iter().filter_map(|step| step.get("corrected")).collect();
            for (then, uncorrected) in recorded.iter().zip(&uncorrected).skip(upgrade_at) {
                let now = recorder.play(then);
                let holds = |expected| keeps(&with_any_topic(&now), &with_any_topic(expected));
                let number = release.number;
                assert!(
                    holds(then) || past_faults.contains(&&then["corrected"]) && holds(uncorrected),
                    "release {number}, upgraded at {upgrade_at}\nrecorded: {then}\ntoday:    {now}"
                );
            }
        }
    }
}

#[test]
fn a_recording_is_its_releases_own_except_where_it_gives_a_reason() {
    for release in Release::all() {
        let real = played(&recorded(&release), release.own_database());
        if std::env::var("RECORD").is_ok_and(|number| number == release.number.to_string()) {
            save(&release, &real);
        }
        for (line, (real, recorded)) in (1..).zip(real.iter().zip(recorded(&release))) {
            let has_reason = recorded["corrected"].as_str().is_some_and(|reason| !reason.is_empty());
            let number = release.number;
            assert!(
                has_reason || *real == recorded,
                "release {number}, line {line}\nrecorded: {recorded}\nits own:  {real}"
            );
        }
    }
}

#[test]
fn a_recording_has_every_function_and_refusal_of_its_release() {
    for release in Release::all() {
        let steps = recorded(&release);
        let distinct =
            |pointer| steps.iter().filter_map(|step| step.pointer(pointer)?.as_str()).collect::<BTreeSet<_>>();
        let functions = release.own_database().value(
            "select array_agg(proname order by proname) from pg_proc
             where pronamespace = 'public'::regnamespace and has_function_privilege('anon', oid, 'execute')",
        );
        assert_eq!(serde_json::to_value(distinct("/function")).unwrap(), functions);
        assert_eq!(distinct("/reply/refused").len(), release.refusals, "{:?}", distinct("/reply/refused"));
    }
}

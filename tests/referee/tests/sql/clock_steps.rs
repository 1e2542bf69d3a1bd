//! The database's clock steps back, or jumps ahead and is corrected.

use crate::duel::{ANN, BOB, Duel};
use crate::race::{finish, started};
use serde_json::Value;

#[test]
fn a_step_back_keeps_the_slower_duellist_slower_and_refuses_nobody() {
    // The step comes before both answers, or between them, and a heartbeat may see it first.
    for (step_at, has_heartbeat) in [(500, false), (500, true), (3_000, false), (3_000, true)] {
        let mut duel = Duel::in_round();
        let opened_at = duel.db.now();
        let mut events = [(2_000, Some(ANN)), (4_000, Some(BOB)), (step_at, None)];
        events.sort();
        for (at, player) in events {
            duel.db.set_time(opened_at + at - if at >= step_at { 10_000 } else { 0 });
            match player {
                Some(token) => assert_eq!(duel.submit(token, 1, "1", at)["refused"], Value::Null),
                None if has_heartbeat => drop(duel.heartbeat(BOB)),
                None => {}
            }
        }
        let times = duel.db.value("select array_agg(30000 - ms_remaining order by player_slot) from round_results");
        assert_eq!(times, serde_json::json!([2_000, 4_000]), "a step at {step_at}");
    }
}

#[test]
fn a_duel_goes_on_at_its_usual_pace_after_a_step_back() {
    let mut duel = Duel::in_round();
    let before = duel.heartbeat(ANN)["now"].as_i64().unwrap();
    duel.db.wait(-600_000);
    assert_eq!(duel.heartbeat(ANN)["now"], before + 1);
    duel.db.wait(31_000);
    assert_eq!(duel.snapshot()["round"]["number"], 2);
}

#[test]
fn a_race_keeps_its_order_and_its_pace_when_a_jump_ahead_is_corrected() {
    let mut group = started(3);
    group.db.wait(20_000);
    finish(&mut group, 0);
    group.db.wait(600_000);
    group.seen_by(1);
    group.db.wait(-600_000);
    finish(&mut group, 1);
    group.db.wait(5_000);
    let race = finish(&mut group, 2);
    let times = [0, 1, 2].map(|racer| race["racers"][racer]["finish_ms"].as_i64().unwrap());
    assert!(times[0] < times[1] && times[2] - times[1] == 5_000, "{times:?}");
}

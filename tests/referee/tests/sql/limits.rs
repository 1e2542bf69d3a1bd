//! Codes, rate limits and clearing up.

use crate::duel::{ANN, BOB, Duel, create, join, token};
use referee_tests::{Referee, sample_or_all};
use serde_json::{Value, json};

const HOUR: i64 = 3_600_000;

#[test]
fn codes_have_no_vowel_and_nothing_rude() {
    let (mut db, count) = (Referee::on_moved_clock(), sample_or_all(20_000, 100_000));
    db.run("set statement_timeout = 0");
    db.run(&format!("select count(private.claim_code('duel', 4)) from generate_series(1, {count})"));
    let good = "select count(*) from private.room_codes where code ~ '^[A-Z]{4}$' and code !~ '[AEIOUY]|FCK|FVCK|SHT|CNT|KKK|NGR|DCK|WTF|XXX'";
    assert_eq!(db.value(good), count);
}

#[test]
fn a_full_code_space_refuses_clearly_and_frees_itself() {
    let mut db = Referee::on_moved_clock();
    db.draw_codes_from("BD");
    db.run("select setseed(0)");
    let first = create(&mut db, ANN)["snapshot"].clone();
    (1..16).for_each(|number| assert_eq!(create(&mut db, &token(number))["refused"], Value::Null));
    let before = db.value("select jsonb_agg(d order by id) from duels d");
    assert_eq!(create(&mut db, BOB)["refused"], "server_full");
    assert_eq!(db.value("select jsonb_agg(d order by id) from duels d"), before);

    db.wait(2 * HOUR);
    let mut reused = (100..116).map(|number| create(&mut db, &token(number))["snapshot"].clone()).collect::<Vec<_>>();
    reused.retain(|snapshot| snapshot["code"] == first["code"]);
    assert_eq!(db.call("read_duel", json!({ "room": reused[0]["id"], "token": ANN }))["refused"], "no_seat");
    let old = db.call("read_duel", json!({ "room": first["id"], "token": ANN }));
    assert_eq!((&old["refused"], &old["snapshot"]["code"]), (&Value::Null, &Value::Null));
}

#[test]
fn a_lobby_keeps_its_code_while_it_is_open_and_gets_a_new_one_after_a_long_absence() {
    let mut duel = Duel::waiting();
    for hour in 1..5 {
        duel.db.wait(HOUR);
        create(&mut duel.db, &token(hour));
        assert_eq!(duel.snapshot()["code"], duel.code);
    }
    duel.db.wait(3 * HOUR);
    create(&mut duel.db, &token(9));
    assert_eq!(duel.column("room_code"), Value::Null);
    let code = duel.snapshot()["code"].clone();
    assert_eq!(join(&mut duel.db, BOB, &code)["snapshot"]["id"], duel.id);
}

#[test]
fn an_address_may_create_a_thousand_rooms_in_ten_minutes() {
    let mut db = Referee::on_moved_clock();
    (0..1_000).for_each(|number| assert_eq!(create(&mut db, &token(number))["refused"], Value::Null));
    assert_eq!(create(&mut db, ANN)["refused"], "too_many_rooms");
    assert_eq!(create(&mut db, &token(0))["refused"], Value::Null, "a retry is no new room");

    let mut elsewhere = db.another_connection();
    elsewhere.address = "203.0.113.2, 203.0.113.1".into();
    assert_eq!(create(&mut elsewhere, BOB)["refused"], Value::Null);
    db.wait(600_000);
    assert_eq!(create(&mut db, ANN)["refused"], Value::Null);
    assert_eq!(db.value("select count(*) from private.rate_counts"), 1, "old addresses are forgotten");
}

#[test]
fn guessing_stops_after_five_hundred_wrong_codes_but_not_for_the_seated() {
    let mut duel = Duel::waiting();
    // The same dead code again is no new guess.
    for guess in (0..499).chain([0; 9]).chain([499]) {
        assert_eq!(join(&mut duel.db, BOB, &json!(format!("A{guess}")))["refused"], "unknown_code");
    }
    assert_eq!(join(&mut duel.db, BOB, &duel.code)["refused"], "too_many_guesses");
    assert_eq!(join(&mut duel.db, ANN, &duel.code)["refused"], Value::Null);
    duel.db.wait(600_000);
    assert_eq!(join(&mut duel.db, BOB, &duel.code)["refused"], Value::Null);
}

#[test]
fn at_every_limit_the_seated_still_play_and_play_again() {
    let mut duel = Duel::counting_down();
    duel.db.run("update private.settings set most_live_rooms = 1");
    assert_eq!(create(&mut duel.db, &token(1))["refused"], "server_full");
    duel.db.run("update private.settings set most_rooms_created = 0, most_wrong_codes = 0");
    // With only rude codes left to draw, none is free.
    duel.db.draw_codes_from("X");
    for _ in 0..2 {
        duel.play_out();
        assert_eq!(duel.column("status"), "finished");
        duel.id = duel.call("rematch_duel", ANN, json!({}))["snapshot"]["rematch_id"].clone();
        duel.heartbeat(BOB);
    }
}

#[test]
fn duels_are_deleted_after_seven_days_a_few_at_a_time() {
    let mut duel = Duel::finished();
    (1..12).for_each(|number| drop(create(&mut duel.db, &token(number))));
    duel.db.wait((7 * 24 - 1) * HOUR);
    let counts = (20..24).map(|number| {
        create(&mut duel.db, &token(number));
        duel.db.wait(2 * HOUR);
        duel.db.value("select count(*) from duels")
    });
    assert_eq!(counts.collect::<Vec<_>>(), [13, 9, 5, 4]);
    assert_eq!(duel.db.value("select count(*) from round_results"), 0);
    assert_eq!(duel.heartbeat(ANN)["refused"], "no_seat");
}

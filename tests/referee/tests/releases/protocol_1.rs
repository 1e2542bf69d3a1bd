//! Release 1's protocol and rules, beside today's.

use crate::seat::{Seat, enter};
use duelz_client::settings::PROTOCOL;
use duelz_rules::Rng;
use rand::SeedableRng;
use referee_tests::fuzz::fuzz;
use referee_tests::room::{Reply, rows};
use referee_tests::simulation::seeds::Seeds;
use referee_tests::{Referee, sample_or_all};
use serde_json::{Value, json};

fn release_1_database() -> Referee {
    let mut db = Referee::on_moved_clock();
    db.protocol = 1;
    db
}

fn race_of_two(db: &mut Referee) -> [Seat; 2] {
    let ann = enter(db, "create_race", "Ann", json!({ "size": 3, "picture": "reef" }));
    let bob = ann.invite(db, "Bob", "race");
    [ann, bob]
}

#[test]
fn random_games_end_alike_on_its_phones_and_todays() {
    let seeds = |count: u64| Seeds { range: 1..1 + count, has_release_1: true };
    seeds(sample_or_all(10, 80)).play_duels();
    let group_seeds = seeds(sample_or_all(2, 8));
    group_seeds.play_parties();
    group_seeds.play_races();
    group_seeds.play_matches();
}

#[test]
fn no_argument_causes_an_error() {
    let db = &mut release_1_database();
    let duel = enter(db, "create_duel", "Ann", json!({})).room;
    let tokens = ["Ann", "Bob"].map(|name| format!("{name:-<32}"));
    fuzz(db, duel, [&tokens[0], &tokens[1]], 1, sample_or_all(400, 4_000), &mut Rng::seed_from_u64(1));
}

#[test]
fn each_channel_is_sent_on_only_while_a_seat_needs_it() {
    let db = &mut release_1_database();
    let seats = race_of_two(db);
    for (seat, protocol, expected) in
        [(0, 1, vec!["room"]), (0, PROTOCOL, vec!["updates", "room"]), (1, PROTOCOL, vec!["updates"])]
    {
        db.protocol = protocol;
        seats[seat].game(db);
        db.wait(1_000);
        seats[0].call(db, "set_race_puzzle", json!({ "race": 1, "size": 4, "picture": null }));
        assert_eq!(db.sent.iter().map(|(topic, _)| topic.split(':').next().unwrap()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_page_of_the_game_before_gets_a_snapshot_that_makes_it_reload() {
    let db = &mut release_1_database();
    let [ann, bob] = race_of_two(db);
    ann.call(db, "choose_game", json!({ "since": 99, "game": "party", "rules": 1 }));
    let reply = bob.call(db, "move_race_piece", json!({ "race": 1, "move": 1, "piece": 0, "slot": 0 }));
    assert_eq!((&reply["refused"], &reply["snapshot"]["game"]["rounds"]), (&json!("code_is_for_party"), &json!(3)));
}

#[test]
fn a_page_whose_opponent_went_on_to_a_group_is_told_that_they_left() {
    let db = &mut release_1_database();
    let ann = enter(db, "create_duel", "Ann", json!({}));
    let bob = ann.invite(db, "Bob", "duel");
    db.run("update duels set status = 'finished'");
    bob.call(db, "leave_duel_for_group", json!({ "game": "party", "rules": 1 }));
    let reply = ann.call(db, "rematch_duel", json!({}));
    assert_eq!((&reply["snapshot"]["rematch_id"], &reply["refused"]), (&Value::Null, &json!("opponent_left")));
}

#[test]
fn only_a_room_of_version_2_has_a_pace_and_a_level_of_bots() {
    let db = &mut release_1_database();
    let [old, new] = [("Ann", 1), ("Bob", 2)]
        .map(|(name, rules)| enter(db, "create_leet99_room", name, json!({ "rules": rules, "bots": 0 })));
    let pacing = |db: &mut Referee, seat: &Seat| ["pace", "bot_level"].map(|key| seat.game(db)["settings"][key].take());
    let mut settings =
        json!({ "since": 99, "minutes": 2, "mix": "beginner", "is_intense": false, "stack_limit": 5, "bots": 1 });
    let of_release_1 = settings.clone();
    for (pace, level, old_takes, new_takes) in [
        (json!("frantic"), json!("standard"), true, true),
        (json!("steady"), json!("standard"), false, true),
        (json!("slow"), json!("mixed"), false, false),
        (json!("steady"), Value::Null, false, false),
        (json!("frantic"), json!("rookie"), false, true),
    ] {
        (settings["pace"], settings["bot_level"]) = (pace, level);
        let takes =
            [&old, &new].map(|seat| seat.call(db, "choose_leet99_settings", settings.clone())["refused"].is_null());
        assert_eq!(takes, [old_takes, new_takes], "{settings}");
    }
    assert_eq!(pacing(db, &old), [Value::Null, Value::Null]);
    assert_eq!(new.call(db, "set_leet99_settings", of_release_1)["refused"], Value::Null);
    assert_eq!(pacing(db, &new), ["frantic", "rookie"]);
}

#[test]
fn version_1_deals_every_problem_again_in_the_next_match() {
    let db = &mut release_1_database();
    let ann = enter(db, "create_leet99_room", "Ann", json!({ "rules": 1, "bots": 1 }));
    let problems = |db: &mut Referee, number: u32| {
        ann.call(db, "end_leet99_match", json!({ "since": 0, "match": number }));
        rows(
            &ann.call(db, "start_leet99_match", json!({ "since": 0, "match": number })).room()["game"]["setup"]["problems"],
        )
    };
    let all = problems(db, 0);
    db.wait(5_000);
    let submit = json!({ "since": 0, "match": 1, "nonce": 1, "problem": all[0][0], "revision": null, "outputs": null });
    assert_eq!(ann.call(db, "submit_leet99_solution", submit)["refused"], Value::Null);
    assert_eq!(problems(db, 1), all);
}

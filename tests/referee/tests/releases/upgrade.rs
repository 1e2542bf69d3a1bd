//! A release's database is upgraded with a game of each kind under way, and each plays to its end.

use crate::Release;
use crate::seat::{Seat, enter};
use duelz_rules::leet99::log::Entry;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::setup::Setup;
use duelz_rules::ranking::PlayerIndex;
use duelz_stack::database::migration_files;
use referee_tests::Referee;
use referee_tests::leet99_player::answers;
use referee_tests::matches::standings_table;
use referee_tests::room::{Reply, rows};
use serde_json::{Value, json};

/// The rest of a game.
type Ending = Box<dyn FnOnce(&mut Referee)>;

/// Moves the clock into the round to come, as `read` gives it.
fn open_round(db: &mut Referee, read: impl Fn(&mut Referee) -> Value) {
    let round = read(db);
    let starts_at = round["starts_at"].as_i64().unwrap();
    db.set_time(starts_at - 1_500);
    read(db);
    db.set_time(starts_at + round["playback_ms"].as_i64().unwrap());
}

fn begin_duel(db: &mut Referee) -> Ending {
    let ann = enter(db, "create_duel", "Ann", json!({}));
    let bob = ann.invite(db, "Bob", "duel");
    for seat in [&ann, &bob] {
        seat.call(db, "heartbeat_duel", json!({ "since": 0, "visible": true }));
    }
    let open = |db: &mut Referee, seat: &Seat| {
        open_round(db, |db| seat.call(db, "read_duel", json!({})).room()["round"].take())
    };
    let answer = |db: &mut Referee, seat: &Seat, round: u8| {
        let right = db.value("select puzzles -> (current_round - 1) -> 'answers' -> 0 from duels");
        seat.call(db, "submit_duel_answer", json!({ "round": round, "answer": right, "elapsed_ms": 0 })).room()
    };
    open(db, &ann);
    answer(db, &ann, 1);
    Box::new(move |db| {
        let mut duel = answer(db, &bob, 1);
        for round in [2, 3] {
            open(db, &ann);
            answer(db, &ann, round);
            duel = answer(db, &bob, round);
        }
        let attempts: Vec<Value> = rows(&duel["results"]).iter().flat_map(|result| rows(&result["attempts"])).collect();
        assert_eq!(attempts.iter().map(|attempt| attempt["score"].clone()).collect::<Vec<_>>(), [250; 6]);
    })
}

fn begin_party(db: &mut Referee) -> Ending {
    let fay = enter(db, "create_party", "Fay", json!({}));
    let gus = fay.invite(db, "Gus", "party");
    fay.call(db, "set_party_rounds", json!({ "since": 99, "rounds": 6 }));
    fay.call(db, "start_party", json!({ "since": 0, "party": 1 }));
    let open =
        |db: &mut Referee, seats: [&Seat; 2]| open_round(db, |db| seats.map(|seat| seat.game(db))[0]["round"].clone());
    let answer = |db: &mut Referee, seat: &Seat, round: u8, answer: Value| {
        let arguments = json!({ "since": 0, "party": 1, "round": round, "answer": answer, "elapsed_ms": 0 });
        assert_eq!(seat.call(db, "submit_party_answer", arguments)["refused"], Value::Null);
    };
    let right = |db: &mut Referee| db.value("select puzzles -> rounds_over -> 'answers' -> 0 from private.parties");
    open(db, [&fay, &gus]);
    let first = right(db);
    answer(db, &fay, 1, first);
    Box::new(move |db| {
        answer(db, &gus, 1, json!("0"));
        for round in 2..=6 {
            open(db, [&fay, &gus]);
            let right = right(db);
            answer(db, &fay, round, right);
            answer(db, &gus, round, json!("0"));
        }
        assert_eq!(fay.game(db)["players"][0][2], 6 * 250);
        let again = fay.call(db, "party_again", json!({ "since": 0, "party": 1 })).room();
        assert_eq!((&again["game"]["rounds"], &again["seats"][0]["wins"]), (&json!(6), &json!(1)));
        fay.call(db, "set_party_rounds", json!({ "since": 1, "rounds": 3 }));
        assert_eq!(fay.game(db)["rounds"], 6, "a late retry from before the upgrade");
    })
}

fn begin_race(db: &mut Referee) -> Ending {
    let cy = enter(db, "create_race", "Cy", json!({ "size": 3, "picture": "reef" }));
    let place = |db: &mut Referee, seat: &Seat, piece: u8| {
        seat.call(db, "move_race_piece", json!({ "race": 1, "move": piece + 1, "piece": piece, "slot": piece }));
    };
    cy.call(db, "start_race", json!({ "race": 1 }));
    db.wait(5_000);
    place(db, &cy, 0);
    Box::new(move |db| {
        (1..9).for_each(|piece| place(db, &cy, piece));
        let race = cy.game(db);
        assert_eq!((&race["is_over"], &race["racers"][0]["moves"]), (&json!(true), &json!(9)));
    })
}

fn replay(db: &mut Referee, seat: &Seat) -> MatchState {
    let mut game = seat.game(db);
    let rules = game["rules"].as_u64().unwrap() as u32;
    let mut state = MatchState::new(Setup { rules, ..serde_json::from_value(game["setup"].take()).unwrap() }).unwrap();
    for entry in rows(&game["log"]) {
        state.apply(&serde_json::from_value::<Entry>(entry).unwrap());
    }
    state
}

fn solve(db: &mut Referee, seat: &Seat, nonce: u8) {
    let problem = replay(db, seat).open_problem(PlayerIndex(0)).id.clone();
    let outputs = &answers(db)[&problem];
    let arguments =
        json!({ "since": 0, "match": 1, "nonce": nonce, "problem": problem, "revision": null, "outputs": outputs });
    seat.call(db, "submit_leet99_solution", arguments);
}

fn begin_match(db: &mut Referee, rules: u32) -> Ending {
    let dee = enter(db, "create_leet99_room", "Dee", json!({ "rules": rules, "bots": 0 }));
    let eve = dee.invite(db, "Eve", "leet99");
    let settings =
        json!({ "since": 99, "minutes": 8, "mix": "beginner", "is_intense": true, "stack_limit": 20, "bots": 0 });
    dee.call(db, "set_leet99_settings", settings);
    eve.call(db, "send_leet99_chat", json!({ "since": 0, "nonce": 1, "line": "good luck" }));
    dee.call(db, "start_leet99_match", json!({ "since": 0, "match": 0 }));
    db.wait(5_000);
    solve(db, &dee, 1);
    let settings = dee.game(db)["settings"].take();
    Box::new(move |db| {
        solve(db, &dee, 2);
        eve.call(
            db,
            "log_leet99_action",
            json!({ "since": 0, "match": 1, "nonce": 3, "deed": "forfeit", "detail": "" }),
        );
        let game = eve.game(db);
        assert_eq!((&game["chat"][0]["text"], &game["settings"]), (&json!("good luck"), &settings));
        let state = replay(db, &eve);
        let winner = &standings_table(&state)[0];
        assert_eq!((state.is_over, &winner[1], &winner[3]), (true, &json!("Dee"), &json!(2)));
    })
}

#[test]
fn every_game_of_a_release_outlives_the_upgrade() {
    for release in Release::all() {
        let db = &mut release.own_database();
        let mut endings = Vec::new();
        // The timed rounds begin last, so that neither runs out.
        for game in
            ["match", "race", "party", "duel"].into_iter().filter(|game| release.games.contains(&game.to_string()))
        {
            endings.push(match game {
                "match" => begin_match(db, release.leet99_rules),
                "race" => begin_race(db),
                "party" => begin_party(db),
                _ => begin_duel(db),
            });
        }
        assert_eq!(endings.len(), release.games.len());
        assert!(db.migrate(&migration_files().unwrap()) > 0);

        // Each goes on from the moment of the upgrade. A room keeps its own time, so they don't disturb each other.
        let upgraded_at = db.now();
        for ending in endings {
            db.set_time(upgraded_at);
            ending(db);
        }
    }
}

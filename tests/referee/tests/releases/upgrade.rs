//! A release-1 database is upgraded with a game of each kind under way, and each plays to its end.

use crate::RELEASE_1;
use crate::recorder::{Recorder, Seat};
use duelz_rules::leet99::log::Entry;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::ranking::PlayerIndex;
use duelz_stack::database::migration_files;
use referee_tests::Referee;
use referee_tests::leet99_player::answers;
use referee_tests::matches::standings_table;
use serde_json::{Value, json};

/// Moves the clock into the duel's next round.
fn open_round(r: &mut Recorder, seat: &Seat) {
    let round = r.act(seat, "read_duel", json!({}))["snapshot"]["round"].take();
    let starts_at = round["starts_at"].as_i64().unwrap();
    r.db.set_time(starts_at - 1_500);
    r.act(seat, "read_duel", json!({}));
    r.db.set_time(starts_at + round["playback_ms"].as_i64().unwrap());
}

fn answer(r: &mut Recorder, seat: &Seat, round: u8) -> Value {
    let right = r.db.value("select puzzles -> (current_round - 1) -> 'answers' -> 0 from duels");
    r.act(seat, "submit_duel_answer", json!({ "round": round, "answer": right, "elapsed_ms": 0 }))
}

fn place(r: &mut Recorder, seat: &Seat, piece: u8) -> Value {
    r.act(seat, "move_race_piece", json!({ "race": 1, "move": piece + 1, "piece": piece, "slot": piece }))
}

fn replay(r: &mut Recorder, seat: &Seat) -> MatchState {
    let mut game = r.act(seat, "read_room", json!({}))["snapshot"]["game"].take();
    let mut state = MatchState::new(serde_json::from_value(game["setup"].take()).unwrap()).unwrap();
    serde_json::from_value::<Vec<Entry>>(game["log"].take()).unwrap().iter().for_each(|entry| state.apply(entry));
    state
}

fn solve(r: &mut Recorder, seat: &Seat, nonce: u8) {
    let problem = replay(r, seat).open_problem(PlayerIndex(0)).id.clone();
    let outputs = &answers(&mut r.db)[&problem];
    let arguments =
        json!({ "since": 0, "match": 1, "nonce": nonce, "problem": problem, "revision": null, "outputs": outputs });
    r.act(seat, "submit_leet99_solution", arguments);
}

#[test]
fn a_duel_a_race_and_a_match_outlive_the_upgrade_from_release_1() {
    let r = &mut Recorder::new(Referee::of_release(RELEASE_1));
    let (ann, code) = r.enter("create_duel", "Ann", json!({}));
    let (bob, _) = r.enter("join_duel", "Bob", json!({ "code": code }));
    let (cy, _) = r.enter("create_race", "Cy", json!({ "size": 3, "picture": "reef" }));
    let (dee, code) = r.enter("create_leet99_room", "Dee", json!({ "rules": 1, "bots": 0 }));
    let (eve, _) = r.enter("join_room", "Eve", json!({ "code": code, "game": "leet99" }));
    r.act(&eve, "send_leet99_chat", json!({ "since": 0, "nonce": 1, "line": "good luck" }));
    for seat in [&ann, &bob] {
        r.act(seat, "heartbeat_duel", json!({ "since": 0, "visible": true }));
    }
    r.act(&cy, "start_race", json!({ "race": 1 }));
    r.act(&dee, "start_leet99_match", json!({ "since": 0, "match": 0 }));
    open_round(r, &ann);
    answer(r, &ann, 1);
    place(r, &cy, 0);
    solve(r, &dee, 1);

    assert!(r.db.migrate(&migration_files().unwrap()) > 0);

    let mut duel = answer(r, &bob, 1);
    for round in [2, 3] {
        open_round(r, &ann);
        answer(r, &ann, round);
        duel = answer(r, &bob, round);
    }
    let results = duel["snapshot"]["results"].as_array().unwrap();
    let attempts = results.iter().flat_map(|result| result["attempts"].as_array().unwrap());
    assert_eq!(attempts.map(|attempt| attempt["score"].as_i64()).collect::<Vec<_>>(), [Some(250); 6]);

    let race = (1..9).fold(Value::Null, |_, piece| place(r, &cy, piece))["snapshot"]["game"].take();
    assert_eq!((&race["is_over"], &race["racers"][0]["moves"]), (&json!(true), &json!(9)));

    solve(r, &dee, 2);
    let forfeit = json!({ "since": 0, "match": 1, "nonce": 3, "deed": "forfeit", "detail": "" });
    assert_eq!(r.act(&eve, "log_leet99_action", forfeit)["snapshot"]["game"]["chat"][0]["text"], "good luck");
    let state = replay(r, &eve);
    let winner = &standings_table(&state)[0];
    assert_eq!((state.is_over, &winner[1], &winner[3]), (true, &json!("Dee"), &json!(2)));
}

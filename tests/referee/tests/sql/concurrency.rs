//! Calls that arrive together, each on a connection of its own.

use crate::duel::{ANN, BOB, Duel, create, join, token};
use referee_tests::Referee;
use serde_json::{Value, json};
use std::sync::Barrier;

fn connections(db: &Referee, count: usize) -> Vec<Referee> {
    (0..count).map(|_| db.another_connection()).collect()
}

pub fn at_once(connections: &mut [Referee], call: impl Fn(usize, &mut Referee) -> Value + Sync) -> Vec<Value> {
    let barrier = Barrier::new(connections.len());
    std::thread::scope(|scope| {
        let (barrier, call) = (&barrier, &call);
        let start = |(index, db)| {
            scope.spawn(move || {
                barrier.wait();
                call(index, db)
            })
        };
        let threads: Vec<_> = connections.iter_mut().enumerate().map(start).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn twenty_joins_fill_the_last_seat_once() {
    let mut duel = Duel::waiting();
    let replies = at_once(&mut connections(&duel.db, 20), |index, db| join(db, &token(index), &duel.code));
    assert_eq!(replies.iter().filter(|reply| reply["refused"] == "room_full").count(), 19);
    let winner = replies.iter().position(|reply| reply["refused"].is_null()).unwrap();
    assert_eq!(join(&mut duel.db, &token(winner), &duel.code)["private"]["slot"], 2);
}

#[test]
fn a_create_and_its_retries_make_one_duel() {
    let mut db = Referee::on_moved_clock();
    let replies = at_once(&mut connections(&db, 8), |_, db| create(db, ANN));
    let only = db.value("select id from duels");
    assert!(replies.iter().all(|reply| reply["snapshot"]["id"] == only));
}

#[test]
fn ten_submits_store_one_answer_and_all_return_it() {
    let mut duel = Duel::in_round();
    let replies = at_once(&mut connections(&duel.db, 10), |index, db| {
        db.call(
            "submit_duel_answer",
            json!({ "room": duel.id, "token": ANN, "round": 1, "answer": format!("{index}"), "elapsed_ms": 0 }),
        )
    });
    let only = duel.db.value("select answer from round_results");
    assert!(replies.iter().all(|reply| reply["private"]["answer"] == only));
}

#[test]
fn an_overdue_round_is_settled_once() {
    let mut duel = Duel::in_round();
    let version = duel.column("version").as_i64().unwrap();
    duel.db.wait(31_000);
    at_once(&mut connections(&duel.db, 10), |index, db| {
        db.call(
            "heartbeat_duel",
            json!({ "room": duel.id, "token": ([ANN, BOB][index % 2]), "since": version, "visible": true }),
        )
    });
    assert_eq!(duel.column("array[version, current_round]"), json!([version + 1, 2]));
}

#[test]
fn two_hundred_pairs_of_rematches_each_make_one_duel() {
    let mut duel = Duel::finished();
    let mut pair = connections(&duel.db, 2);
    for _ in 0..200 {
        let replies = at_once(&mut pair, |index, db| {
            db.call("rematch_duel", json!({ "room": duel.id, "token": ([ANN, BOB][index]) }))
        });
        assert_eq!(replies[0]["snapshot"]["rematch_id"], replies[1]["snapshot"]["rematch_id"]);
        duel.id = replies[0]["snapshot"]["rematch_id"].clone();
        duel.db.run("update duels set status = 'finished' where status = 'waiting'");
    }
    assert_eq!(
        duel.db.value("select array[(select count(*) from duels), count(*)] from duel_players"),
        json!([201, 402])
    );
}

#[test]
fn reclaiming_codes_never_deadlocks_with_their_rooms() {
    let mut db = Referee::on_moved_clock();
    db.draw_codes_from("BD");
    let mut pool = connections(&db, 12);
    let mut rooms = at_once(&mut pool[..6], |index, db| create(db, &token(index)));
    for wave in 1..30 {
        db.wait(3 * 3_600_000);
        let replies = at_once(&mut pool, |index, db| match index.checked_sub(6) {
            None => create(db, &token(wave * 6 + index)),
            Some(old) => {
                let (room, token) = (&rooms[old]["snapshot"]["id"], token((wave - 1) * 6 + old));
                db.call("heartbeat_duel", json!({ "room": room, "token": token, "since": 0, "visible": true }))
            }
        });
        assert!(replies.iter().all(|reply| reply["refused"].is_null()
            || reply["refused"] == "server_full"
            || reply["refused"] == "no_seat"));
        rooms = replies;
    }
    assert_eq!(
        db.value("select count(*) from duels where room_code is not null"),
        db.value("select count(*) from private.room_codes")
    );
}

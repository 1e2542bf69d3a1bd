//! The figures that are measured on PostgreSQL itself. Each is printed as `name value`.

use referee_tests::load::{CONNECTIONS, beside_bare_updates, duels_at_once, on_each_connection, percentile};
use referee_tests::simulation::Conditions;
use referee_tests::{Cluster, Referee};
use serde_json::json;
use std::time::{Duration, Instant};

fn main() {
    let cluster = Cluster::start(&[]);
    heartbeats(&cluster);
    load(&cluster);
    growth(&cluster);
}

/// Adds finished duels with all their rows. Duel N has the id md5(N), and md5(N + slot) as a token.
fn store_duels(db: &mut Referee, from: usize, to: usize) {
    db.run(&format!(
        "set statement_timeout = 0; set session_replication_role = replica;
         insert into duels (id, status, round_order, puzzles, current_round, created_at)
         select md5(n::text)::uuid, 'finished', '[]', puzzles, 3, now()
         from generate_series({from}, {to} - 1) n, private.deal('[]', false, 'normal', 'en') puzzles;
         insert into duel_players (duel_id, player_slot, display_name, session_token, last_seen_at)
         select md5(n::text)::uuid, slot, 'Ann', private.token_hash(md5((n + slot)::text)), now()
         from generate_series({from}, {to} - 1) n, generate_series(1, 2) slot;
         insert into round_results (duel_id, player_slot, round_number, answer, is_correct, ms_remaining, score, submitted_at)
         select md5(n::text)::uuid, slot, round, '85', true, 22000, 210, now()
         from generate_series({from}, {to} - 1) n, generate_series(1, 2) slot, generate_series(1, 3) round;
         reset session_replication_role"
    ));
    db.run("vacuum analyze");
    db.run("checkpoint");
}

fn heartbeats(cluster: &Cluster) {
    let mut db = Referee::on_real_clock(cluster);
    store_duels(&mut db, 0, 1_000);
    db.run(
        "update duels set status = 'in_progress', due_at = now() + interval '1 hour';
         create table bare as select n as id, now() as seen_at from generate_series(0, 999) n;
         alter table bare add primary key (id)",
    );
    let rate = |sql: &str| {
        let counts = on_each_connection(&db, |index, mut db| {
            let (statement, started) = (db.admin.prepare(sql).unwrap(), Instant::now());
            let rows = (index as i32..1_000).step_by(CONNECTIONS).cycle();
            let calls = rows.take_while(|_| started.elapsed() < Duration::from_secs(2));
            calls.map(|row| assert_eq!(db.admin.execute(&statement, &[&row]).unwrap(), 1)).count()
        });
        counts.iter().sum::<usize>() as f64 / 2.0
    };
    let bare = "update bare set seen_at = now() where id = $1";
    let heartbeat = "select where heartbeat_duel(md5($1::int::text)::uuid, md5(($1 + 1)::text), 1, true) ? 'presence'";
    let (bare, heartbeat): (Vec<f64>, Vec<f64>) = (0..3).map(|_| (rate(bare), rate(heartbeat))).unzip();
    println!("bare_updates {}\nheartbeats {}", percentile(bare, 0.5), percentile(heartbeat, 0.5));
}

fn load(cluster: &Cluster) {
    let db = Referee::on_real_clock(cluster);
    let (load, bare_p99) = beside_bare_updates(&db, || duels_at_once(&db, 1_000, Conditions::Good));
    println!("bare_p99 {bare_p99}\nbilled_messages {}", load.max_billed_messages);
    println!("load_calls {}\nload_p99 {}", load.delays.len(), percentile(load.delays, 0.99));
}

/// The median time of each of five calls, summed, on a small and a large database in turn.
fn growth(cluster: &Cluster) {
    let mut databases = [1_000, 1_000_000].map(|duels| {
        let mut db = Referee::on_real_clock(cluster);
        store_duels(&mut db, 0, duels);
        (db, vec![Vec::new(); 5])
    });
    for number in 0..500 {
        for (db, times) in &mut databases {
            let mut times = times.iter_mut();
            let mut timed = |function, arguments| {
                let started = Instant::now();
                let reply = db.call(function, arguments);
                times.next().unwrap().push(started.elapsed().as_secs_f64() * 1_000.0);
                assert!(reply["refused"].is_null(), "{reply}");
                reply["snapshot"].clone()
            };
            let [ann, bob] = ["a", "b"].map(|player| format!("{player}{number:032}"));
            let duel = timed("create_duel", json!({ "token": ann, "name": "Ann" }));
            timed("join_duel", json!({ "token": bob, "name": "Bob", "code": duel["code"] }));
            timed("heartbeat_duel", json!({ "room": duel["id"], "token": ann, "since": 0, "visible": true }));
            timed("read_duel", json!({ "room": duel["id"], "token": ann }));
            timed("leave_duel", json!({ "room": duel["id"], "token": bob }));
        }
    }
    let [small, large] = databases.map(|(_, times)| times.into_iter().map(|each| percentile(each, 0.5)).sum::<f64>());
    println!("small_database_ms {small}\nlarge_database_ms {large}");
}

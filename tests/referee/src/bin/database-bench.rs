//! The figures that are measured on PostgreSQL itself. Each is printed as `name value`.

use referee_tests::simulation::{Conditions, Duellist, Simulation};
use referee_tests::{Cluster, Referee};
use serde_json::json;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::mpsc;
use std::time::{Duration, Instant, SystemTime};

const CONNECTIONS: usize = 8;
const DUELS_AT_ONCE: usize = 1_000;
/// Each pair plays two duels of about 45 s, so all are in play together and at different stages.
const ARRIVAL_SPREAD_MS: i64 = 40_000;
const DUELS_EACH: u32 = 2;
const BARE_GAP: Duration = Duration::from_millis(50);

fn main() {
    let cluster = Cluster::start(&[]);
    heartbeats(&cluster);
    load(&cluster);
    growth(&cluster);
}

fn on_each_connection<T: Send>(db: &Referee, work: impl Fn(usize, Referee) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let start = |(index, connection)| scope.spawn(move || work(index, connection));
        let threads: Vec<_> = (0..CONNECTIONS).map(|index| (index, db.another_connection())).map(start).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn percentile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() as f64 * share).ceil() as usize).max(1) - 1]
}

/// Adds finished duels with all their rows. Duel N has the id md5(N), and md5(N + slot) as a token.
fn store_duels(db: &mut Referee, from: usize, to: usize) {
    db.run(&format!(
        "set statement_timeout = 0; set session_replication_role = replica;
         insert into duels (id, status, round_order, puzzles, current_round, created_at)
         select md5(n::text)::uuid, 'finished', '[]', puzzles, 3, now()
         from generate_series({from}, {to} - 1) n, private.deal('[]') puzzles;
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

fn epoch_ms() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1_000.0
}

/// A bare UPDATE at a steady pace, timed as the load's calls are. It shows when the machine or its disk stalled.
fn bare_delays(mut db: Referee, stopped: &mpsc::Receiver<()>) -> Vec<f64> {
    db.run("create table bare as select now() as seen_at");
    let (mut due, mut delays) = (Instant::now(), Vec::new());
    while stopped.recv_timeout(due.saturating_duration_since(Instant::now())).is_err() {
        db.run("update bare set seen_at = now()");
        delays.push(due.elapsed().as_secs_f64() * 1_000.0);
        due += BARE_GAP;
    }
    delays
}

/// Simulated phones in real time. A call's delay counts from when it was due, so queueing is in it.
fn load(cluster: &Cluster) {
    let db = Referee::on_real_clock(cluster);
    let start = epoch_ms() as i64 + 500;
    let (stop, stopped) = mpsc::channel();
    let probe = db.another_connection();
    let bare = std::thread::spawn(move || bare_delays(probe, &stopped));
    let results = on_each_connection(&db, |index, mut db| {
        let new_game = |seed| {
            Simulation::new(
                seed as u64,
                Conditions::Good,
                Duellist::pair(Conditions::Good, DUELS_EACH as usize),
                start + ARRIVAL_SPREAD_MS * seed as i64 / DUELS_AT_ONCE as i64,
            )
        };
        let mut games: Vec<_> = (index..DUELS_AT_ONCE).step_by(CONNECTIONS).map(new_game).collect();
        let mut due: BinaryHeap<_> =
            games.iter().enumerate().filter_map(|(game, each)| Some(Reverse((each.next_event_at()?, game)))).collect();
        let mut delays = Vec::new();
        while let Some(Reverse((at, game))) = due.pop() {
            std::thread::sleep(Duration::from_secs_f64((at as f64 - epoch_ms()).max(0.0) / 1_000.0));
            let mut is_call = false;
            db.address = format!("phone-{index}-{game}");
            games[game].step(&mut db, |_, _| is_call = true);
            delays.extend(is_call.then(|| epoch_ms() - at as f64));
            due.extend(games[game].next_event_at().map(|at| Reverse((at, game))));
        }
        games.iter().for_each(|game| game.check(&mut db));
        (delays, games.iter().map(|game| game.billed_messages.div_ceil(DUELS_EACH)).max().unwrap())
    });
    stop.send(()).unwrap();
    println!("bare_p99 {}", percentile(bare.join().unwrap(), 0.99));
    let delays: Vec<f64> = results.iter().flat_map(|(delays, _)| delays.clone()).collect();
    println!("billed_messages {}", results.iter().map(|(_, billed)| billed).max().unwrap());
    println!("load_calls {}\nload_p99 {}", delays.len(), percentile(delays, 0.99));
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

//! `cost-bench traffic` counts what whole games send, `groups` times full rooms at once, and `overload`
//! plays more duels than the database can keep up with. Each figure is printed as `name value`.

use duelz_client::settings::PROTOCOL;
use referee_tests::leet99_player::answers;
use referee_tests::load::{beside_bare_updates, duels_at_once, on_each_connection, percentile, sleep_until};
use referee_tests::matches::DEFAULTS;
use referee_tests::simulation::{
    Conditions, Duellist, Leet99Person, PartyGuest, Person, Racer, ServedCall, Simulation, epoch_ms,
};
use referee_tests::{Cluster, EPOCH, Referee};
use serde_json::Value;
use std::rc::Rc;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// A person acts about this often, which makes 3,000 log entries in a match of 99.
const MATCH_PACE: i64 = 15_000;
const ROOMS_OF_EACH_GAME: usize = 5;
const GROUP_LOAD_TIME: i64 = 75_000;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("traffic") => traffic(),
        Some("groups") => groups(),
        Some("overload") => overload(),
        _ => panic!("give traffic, groups or overload"),
    }
}

fn simulation<P: Person>(people: Vec<P>, is_release_1: bool) -> Simulation<P> {
    let mut simulation = Simulation::new(1, Conditions::Good, people, EPOCH);
    simulation.is_release_1.fill(is_release_1);
    simulation
}

fn match_of(people: usize) -> Vec<Leet99Person> {
    Leet99Person::group(people, DEFAULTS, MATCH_PACE, &Rc::new(answers(&mut Referee::on_moved_clock())))
}

fn count_traffic<P: Person>(name: &str, people: Vec<P>, is_release_1: bool) {
    let mut db = Referee::on_moved_clock();
    db.run("select setseed(0)");
    let game = simulation(people, is_release_1).play(&mut db);
    let reply_bytes = |calls: &[&ServedCall]| calls.iter().map(|call| call.reply_bytes).sum::<usize>();
    let actions: Vec<&ServedCall> =
        game.calls.iter().filter(|call| call.body.contains("first_move") || call.body.contains("nonce")).collect();
    let bytes = game.bytes_received();
    println!("{name}_bytes {bytes}\n{name}_calls {}\n{name}_messages {}", game.calls.len(), game.billed_messages);
    println!("{name}_actions {}\n{name}_action_reply {}", actions.len(), reply_bytes(&actions) / actions.len().max(1));
    let tables = db.value(
        "select array_agg(attrelid::regclass) from pg_attribute join pg_class on oid = attrelid
         where attname in ('room_id', 'duel_id', 'codes') and relkind = 'r'",
    );
    let tables = serde_json::from_value::<Vec<String>>(tables).unwrap().into_iter();
    let row_bytes =
        |table| db.value(&format!("select coalesce(sum(pg_column_size(t)), 0) from {table} t")).as_u64().unwrap();
    println!("{name}_stored {}", tables.map(row_bytes).sum::<u64>());
}

fn traffic() {
    count_traffic("duel", Duellist::pair(Conditions::Good, 1), false);
    count_traffic("party", PartyGuest::group(50), false);
    count_traffic("class_party", PartyGuest::group(30), false);
    count_traffic("class_race", Racer::group(30, 6), false);
    count_traffic("class_match", match_of(30), false);
    count_traffic("small_race", Racer::group(5, 8), false);
    count_traffic("small_match", match_of(10), false);
    for (prefix, is_release_1) in [("", false), ("old_", true)] {
        count_traffic(&format!("{prefix}race"), Racer::group(50, 8), is_release_1);
        count_traffic(&format!("{prefix}watched_race"), Racer::watched(50, 10, 8), is_release_1);
        count_traffic(&format!("{prefix}match"), match_of(99), is_release_1);
    }
    // The host waits for a second racer, who never comes.
    let alone = Racer::group(2, 3).into_iter().take(1).collect();
    println!(
        "idle_calls {}",
        simulation(alone, false).play_for(86_400_000, &mut Referee::on_moved_clock()).calls.len()
    );
}

/// A full room's calls, with its id and code. They are replayed, so that playing 745 screens takes no time from the database.
fn record<P: Person>(people: Vec<P>, is_release_1: bool) -> (Vec<ServedCall>, [String; 2]) {
    let mut db = Referee::on_moved_clock();
    let calls = simulation(people, is_release_1).play_for(GROUP_LOAD_TIME, &mut db).calls;
    (calls, serde_json::from_value(db.value("select array[id::text, code] from private.rooms")).unwrap())
}

fn groups() {
    let cluster = Cluster::start_in("groups", &[]);
    for (prefix, is_release_1) in [("", false), ("old_", true)] {
        let recordings = [record(Racer::group(50, 8), is_release_1), record(match_of(99), is_release_1)];
        let rooms: Vec<(_, OnceLock<[String; 2]>)> = recordings
            .iter()
            .cycle()
            .take(2 * ROOMS_OF_EACH_GAME)
            .map(|recording| (recording, OnceLock::new()))
            .collect();
        let mut calls: Vec<(i64, usize, &ServedCall)> = (rooms.iter().enumerate())
            .flat_map(|(room, ((calls, _), _))| {
                calls.iter().map(move |call| (call.at + 1_370 * room as i64, room, call))
            })
            .collect();
        calls.sort_by_key(|&(at, ..)| at);

        let (db, next, start) = (Referee::on_real_clock(&cluster), AtomicUsize::new(0), epoch_ms() + 500.0);
        let replay = |_, mut db: Referee| {
            db.protocol = if is_release_1 { 1 } else { PROTOCOL };
            let mut results = Vec::new();
            while let Some(&(at, room, call)) = calls.get(next.fetch_add(1, Ordering::Relaxed)) {
                let ((_, recorded), live) = &rooms[room];
                let mut body = call.body.replace(r#""token":""#, &format!(r#""token":"{room}"#));
                if !call.function.starts_with("create") {
                    body = recorded.iter().zip(live.wait()).fold(body, |body, (old, new)| body.replace(old, new));
                }
                sleep_until(start + at as f64);
                let arguments: Value = serde_json::from_str(&body).unwrap();
                db.address = format!("phone-{}", arguments["token"].as_str().unwrap());
                let reply = db.try_call(call.function, &arguments).unwrap();
                results.push((at, epoch_ms() - start - at as f64, reply.contains(r#""refused": ""#)));
                if call.function.starts_with("create") {
                    let reply: Value = serde_json::from_str(&reply).unwrap();
                    let header = reply.get("snapshot").unwrap_or(&reply["update"]["header"]);
                    live.get_or_init(|| ["id", "code"].map(|key| header[key].as_str().unwrap().to_owned()));
                }
            }
            results
        };
        let (results, bare_p99) = beside_bare_updates(&db, || on_each_connection(&db, replay).concat());
        // Simulated people all join within 3 s, which real ones don't, so the time before every room plays is left out.
        let delays: Vec<f64> = results.iter().filter(|(at, ..)| *at > 25_000).map(|(_, delay, _)| *delay).collect();
        println!(
            "{prefix}calls {}\n{prefix}refused {}",
            delays.len(),
            results.iter().filter(|(.., is_refused)| *is_refused).count()
        );
        println!("{prefix}p99 {}\n{prefix}bare_p99 {bare_p99}", percentile(delays, 0.99));
    }
}

fn overload() {
    let cluster = Cluster::start(&[]);
    for duels in [1_000, 1_750, 2_500] {
        let load = duels_at_once(&Referee::on_real_clock(&cluster), duels, Conditions::Overloaded);
        println!("rate_{duels} {}\np99_{duels} {}", load.calls_a_second, percentile(load.delays, 0.99));
    }
}

//! Load on a real database in real time, for the benchmarks. A call's delay counts from when it was due,
//! so queueing is in it.

use crate::Referee;
use crate::simulation::{Clock, Conditions, Duellist, Simulation, epoch_ms};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub const CONNECTIONS: usize = 8;
/// Each pair plays two duels of about 45 s, so all are in play together and at different stages.
const ARRIVAL_SPREAD_MS: i64 = 40_000;
const DUELS_EACH: u32 = 2;
const BARE_GAP: Duration = Duration::from_millis(50);

pub fn on_each_connection<T: Send>(db: &Referee, work: impl Fn(usize, Referee) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let start = |(index, connection)| scope.spawn(move || work(index, connection));
        let threads: Vec<_> = (0..CONNECTIONS).map(|index| (index, db.another_connection())).map(start).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

pub fn percentile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() as f64 * share).ceil() as usize).max(1) - 1]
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

/// Also returns the p99 of a bare UPDATE meanwhile.
pub fn beside_bare_updates<T>(db: &Referee, work: impl FnOnce() -> T) -> (T, f64) {
    let ((stop, stopped), probe) = (mpsc::channel(), db.another_connection());
    let bare = std::thread::spawn(move || bare_delays(probe, &stopped));
    let result = work();
    stop.send(()).unwrap();
    (result, percentile(bare.join().unwrap(), 0.99))
}

pub fn sleep_until(at: f64) {
    std::thread::sleep(Duration::from_secs_f64((at - epoch_ms()).max(0.0) / 1_000.0));
}

pub struct DuelLoad {
    pub delays: Vec<f64>,
    /// From when the last pair has arrived, for 30 s.
    pub calls_a_second: f64,
    pub max_billed_messages: u32,
}

/// Panics unless every duel finishes, with the same result on both phones.
pub fn duels_at_once(db: &Referee, duels: usize, conditions: Conditions) -> DuelLoad {
    let start = epoch_ms() as i64 + 500;
    let results = on_each_connection(db, |index, mut db| {
        let new_game = |seed: usize| {
            let arrives_at = start + ARRIVAL_SPREAD_MS * seed as i64 / duels as i64;
            Simulation::new(seed as u64, conditions, Duellist::pair(conditions, DUELS_EACH as usize), arrives_at)
        };
        let mut games: Vec<_> = (index..duels).step_by(CONNECTIONS).map(new_game).collect();
        let mut due: BinaryHeap<_> =
            games.iter().enumerate().filter_map(|(game, each)| Some(Reverse((each.next_event_at()?, game)))).collect();
        let mut calls = Vec::new();
        while let Some(Reverse((at, game))) = due.pop() {
            sleep_until(at as f64);
            db.address = format!("phone-{index}-{game}");
            calls.extend(games[game].step(&mut db, Clock::Real).then(|| (at as f64, epoch_ms())));
            due.extend(games[game].next_event_at().map(|at| Reverse((at, game))));
        }
        games.iter().for_each(|game| game.check(&mut db));
        (calls, games.iter().map(|game| game.billed_messages.div_ceil(DUELS_EACH)).max().unwrap())
    });
    let calls = || results.iter().flat_map(|(calls, _)| calls);
    let busiest = (start + ARRIVAL_SPREAD_MS) as f64..(start + ARRIVAL_SPREAD_MS + 30_000) as f64;
    DuelLoad {
        delays: calls().map(|(due, done)| done - due).collect(),
        calls_a_second: calls().filter(|(_, done)| busiest.contains(done)).count() as f64 / 30.0,
        max_billed_messages: results.iter().map(|(_, billed)| *billed).max().unwrap(),
    }
}

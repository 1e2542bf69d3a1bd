//! Ten classes of 30 and ten duels behind one address, under the free plan. `school-bench day` plays a lesson in each
//! of 8 hours on a moved clock, and prints each figure as `name value`. `school-bench load DATABASE SECONDS` plays one
//! in real time, beside other players.

use referee_tests::leet99_player::answers;
use referee_tests::load::sleep_until;
use referee_tests::matches::DEFAULTS;
use referee_tests::simulation::{
    Clock, Conditions, Duellist, Leet99Person, PartyGuest, Person, Racer, ServedCall, Simulation, epoch_ms,
};
use referee_tests::{EPOCH, Referee};
use std::collections::VecDeque;
use std::rc::Rc;

const LESSONS: i64 = 8;
const PUPILS: usize = 30;
const MOST_SOCKETS: usize = 200;
const HOUR: i64 = 3_600_000;
/// The refusals that a limit on an address or on the project gives.
const LIMITS: [&str; 6] =
    ["too_many_rooms", "too_many_open_rooms", "too_much_stored", "too_many_guesses", "too_many_submits", "server_full"];

/// A simulation of any game.
trait Room {
    fn next_event_at(&self) -> Option<i64>;
    /// Returns the messages that were billed.
    fn step(&mut self, db: &mut Referee, clock: Clock, is_relay_full: bool) -> u32;
    fn open_sockets(&self) -> usize;
    /// Panics unless the game ended as its players saw it.
    fn checked_calls(&self, db: &mut Referee) -> &[ServedCall];
}

impl<P: Person> Room for Simulation<P> {
    fn next_event_at(&self) -> Option<i64> {
        self.next_event_at()
    }

    fn step(&mut self, db: &mut Referee, clock: Clock, is_relay_full: bool) -> u32 {
        let before = self.billed_messages;
        self.is_relay_full = is_relay_full;
        self.step(db, clock);
        self.billed_messages - before
    }

    fn open_sockets(&self) -> usize {
        self.open_sockets()
    }

    fn checked_calls(&self, db: &mut Referee) -> &[ServedCall] {
        self.check(db);
        &self.calls
    }
}

/// Four parties, three races, three matches and ten duels with two rematches each. They begin within a minute.
fn lesson(db: &mut Referee, start: i64) -> Vec<Box<dyn Room>> {
    let answers = Rc::new(answers(db));
    let room = |number: i64| -> Box<dyn Room> {
        let (seed, start, good) = ((start + number) as u64, start + 3_000 * number, Conditions::Good);
        match (number % 2, number / 2 % 3) {
            (1, _) => Box::new(Simulation::new(seed, good, Duellist::pair(good, 3), start)),
            (_, 0) => Box::new(Simulation::new(seed, good, PartyGuest::group(PUPILS), start)),
            (_, 1) => Box::new(Simulation::new(seed, good, Racer::group(PUPILS, 8), start)),
            _ => Box::new(Simulation::new(seed, good, Leet99Person::group(PUPILS, DEFAULTS, 30_000, &answers), start)),
        }
    };
    (0..20).map(room).collect()
}

#[derive(Default)]
struct Figures {
    /// When each of the last minute's broadcasts was sent, and what it cost.
    last_minute: VecDeque<(i64, u32)>,
    busiest_minute: u32,
    messages: u32,
    most_sockets: usize,
}

fn play(rooms: &mut [Box<dyn Room>], db: &mut Referee, clock: Clock, until: i64, figures: &mut Figures) {
    loop {
        let under_way = rooms.iter().enumerate().filter_map(|(index, room)| Some((room.next_event_at()?, index)));
        let under_way: Vec<(i64, usize)> = under_way.collect();
        let Some(&(at, next)) = under_way.iter().min().filter(|(at, _)| *at < until) else { return };
        if clock == Clock::Real {
            sleep_until(at as f64);
        }
        let sockets = under_way.iter().map(|&(_, index)| rooms[index].open_sockets()).sum();
        figures.most_sockets = figures.most_sockets.max(sockets);
        let billed = rooms[next].step(db, clock, sockets >= MOST_SOCKETS);
        if billed > 0 {
            figures.messages += billed;
            figures.last_minute.retain(|(sent_at, _)| at - sent_at < 60_000);
            figures.last_minute.push_back((at, billed));
            figures.busiest_minute = figures.busiest_minute.max(figures.last_minute.iter().map(|(_, cost)| cost).sum());
        }
    }
}

fn day() {
    let (mut db, mut figures) = (Referee::on_moved_clock(), Figures::default());
    let (mut games, mut refusals) = (0, 0);
    for hour in 0..LESSONS {
        let mut rooms = lesson(&mut db, EPOCH + hour * HOUR);
        play(&mut rooms, &mut db, Clock::Moved, i64::MAX, &mut figures);
        for room in &rooms {
            let is_limit = |call: &&ServedCall| call.refusal.as_deref().is_some_and(|code| LIMITS.contains(&code));
            refusals += room.checked_calls(&mut db).iter().filter(is_limit).count();
            games += 1;
        }
    }
    let Figures { busiest_minute, messages, most_sockets, .. } = figures;
    println!("games {games}\nrefusals {refusals}\nbusiest_minute {busiest_minute}\nsockets {most_sockets}");
    println!("messages_a_lesson {}", i64::from(messages) / LESSONS);
    println!("stored {}", db.value("select sum(bytes) from private.stored_bytes"));
}

fn main() {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [mode] if mode == "day" => day(),
        [mode, database, seconds] if mode == "load" => {
            let (mut db, start) = (Referee::at(database.clone()), epoch_ms() as i64);
            let until = start + 1_000 * seconds.parse::<i64>().unwrap();
            play(&mut lesson(&mut db, start), &mut db, Clock::Real, until, &mut Figures::default());
        }
        _ => panic!("give day, or load with a database and a number of seconds"),
    }
}

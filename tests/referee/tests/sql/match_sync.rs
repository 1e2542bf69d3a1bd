//! Whole Leet 99 matches: the real engine against the real SQL, over links that lose, delay and repeat.

use crate::leet99_room::lobby;
use duelz_client::realtime::{Command, Event};
use duelz_client::room::{CallId, Effect, Entrance, Room};
use duelz_rules::Rng;
use duelz_rules::leet99::log::Entry;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::setup::{RULES_VERSION, Setup};
use duelz_rules::time::DeviceTime;
use rand::{RngExt, SeedableRng};
use referee_tests::leet99_player::{Leet99Player, answers};
use referee_tests::room::stored_room;
use referee_tests::{EPOCH, sample_or_all};
use serde_json::{Value, json};

const GUESTS: usize = 4;
const STEP: i64 = 100;

enum Packet {
    Request(CallId, &'static str, Value),
    Reply(CallId, String),
    Frame(Value),
}

struct Network {
    rng: Rng,
    /// When it arrives, and the guest and page load that it is for.
    in_flight: Vec<(i64, usize, u32, Packet)>,
}

impl Network {
    fn send(&mut self, now: i64, guest: usize, page: u32, packet: impl Fn() -> Packet) {
        for _ in 0..[0, 1, 1, 1, 1, 1, 1, 2][self.rng.random_range(0..8)] {
            let delay = if self.rng.random_ratio(1, 10) { self.rng.random_range(0..8_000) } else { 0 };
            self.in_flight.push((now + delay, guest, page, packet()));
        }
    }
}

/// In every third match all the tabs sleep from minute 1 until long after the end.
fn play(seed: u64) {
    let mut room = lobby(1);
    room.choose_settings(0, json!({ "minutes": 2, "mix": "beginner", "stack_limit": 5, "bots": 10 }));
    let (answers, code) = (answers(&mut room.db), room.code.as_str().unwrap().to_owned());
    let topic = format!("realtime:{}", room.seen_by(0)["topic"].as_str().unwrap());
    let mut guests: Vec<Leet99Player> =
        (0..GUESTS as u32).map(|number| Leet99Player::join(number, &code, 8_000)).collect();
    let mut network = Network { rng: Rng::seed_from_u64(seed), in_flight: Vec::new() };
    let (mut pages, mut sockets, mut seen) = ([0; GUESTS], [0; GUESTS], Vec::new());

    let sleep = if seed.is_multiple_of(3) { 3_600_000 } else { 0 };
    for time in (0..60_000).chain(60_000 + sleep..160_000 + sleep).filter(|time| time % STEP == 0) {
        let now = DeviceTime(time);
        room.db.set_time(EPOCH + time);
        if time == 10_000 {
            room.db.run(&format!("select setseed(1.0 / {})", seed + 1));
            room.call("start_leet99_match", 0, json!({ "since": 0, "match": 0 }));
        } else if time == 50_000 {
            room.call("leave_room", 0, json!({}));
        }
        for (index, guest) in guests.iter_mut().enumerate() {
            if let Some(seat) = guest.room.seat().filter(|_| time < 130_000 && network.rng.random_ratio(1, 600)) {
                guest.room = Room::new(seat.token, Entrance::Return { room: seat.room }, guest.room.outbox().to_vec());
                pages[index] += 1;
            }
            guest.act_if_due(&answers, now);
            for effect in guest.room.poll(now) {
                match effect {
                    Effect::Call(call_id, call) => network.send(time, index, pages[index], || {
                        Packet::Request(call_id, call.function, serde_json::from_str(&call.body()).unwrap())
                    }),
                    Effect::Socket(Command::Open(number)) => {
                        sockets[index] = number;
                        guest.room.handle_socket(number, Event::Opened, now);
                    }
                    Effect::Socket(Command::Send(frame)) => {
                        let mut frame: Value = serde_json::from_str(&frame).unwrap();
                        (frame["event"], frame["payload"]) = ("phx_reply".into(), json!({ "status": "ok" }));
                        guest.room.handle_socket(sockets[index], Event::Text(frame.to_string()), now);
                    }
                    _ => {}
                }
            }
            seen.extend(guest.state(now).map(|state| (state.events.len(), state.events.last().copied())));
        }
        for (_, index, page, packet) in network.in_flight.extract_if(.., |(at, ..)| *at <= time).collect::<Vec<_>>() {
            match packet {
                Packet::Request(call_id, function, arguments) => {
                    let reply = room.db.try_call(function, &arguments).unwrap();
                    network.send(time, index, page, || Packet::Reply(call_id, reply.clone()));
                    for ((_, snapshot), listener) in room
                        .db
                        .sent
                        .iter()
                        .filter(|(name, _)| topic.ends_with(name))
                        .flat_map(|sent| std::iter::repeat(sent).zip(0..GUESTS))
                    {
                        let frame = json!({ "topic": topic, "event": "broadcast", "payload": { "event": "snapshot", "payload": snapshot } });
                        network.send(time, listener, pages[listener], || Packet::Frame(frame.clone()));
                    }
                }
                _ if page != pages[index] => {}
                Packet::Reply(call_id, reply) => guests[index].room.handle_outcome(call_id, Ok(reply), now),
                Packet::Frame(frame) => {
                    guests[index].room.handle_socket(sockets[index], Event::Text(frame.to_string()), now)
                }
            }
        }
    }

    let stored = stored_room(&mut room.db, room.id.as_str().unwrap())["game"].take();
    let mut truth =
        MatchState::new(Setup { rules: RULES_VERSION, ..serde_json::from_value(stored["setup"].clone()).unwrap() })
            .unwrap();
    let log: Vec<Entry> = serde_json::from_value(stored["log"].clone()).unwrap();
    log.iter().for_each(|entry| truth.apply(entry));
    truth.advance_to(i64::MAX);
    assert!(log.len() > 10, "seed {seed} played too little");
    for guest in &guests {
        assert_eq!(guest.state(DeviceTime(160_000 + sleep)).as_deref(), Some(&truth), "seed {seed}");
    }
    let is_true = |&(count, last): &(usize, _)| truth.events[..count].last().copied() == last;
    assert!(seen.iter().all(is_true), "seed {seed} settled something that was taken back");
}

#[test]
fn every_client_ends_on_the_logs_own_result_through_loss_reloads_sleep_and_a_host_who_leaves() {
    (0..sample_or_all(2, 6)).for_each(play);
}

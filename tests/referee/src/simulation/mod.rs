//! Simulated phones play a game: the real client logic against the real SQL, over a made-up network.

mod duellist;
mod leet99_person;
mod network;
mod party_guest;
mod person;
mod phone;
mod racer;
mod release_1;
pub mod seeds;

pub use duellist::Duellist;
pub use leet99_person::Leet99Person;
pub use network::Conditions;
pub use party_guest::PartyGuest;
pub use person::Person;
pub use racer::Racer;

use crate::Referee;
use duelz_client::call;
use duelz_client::error::ClientError;
use duelz_client::realtime::{self, Command};
use duelz_client::room::{CallId, Effect};
use duelz_client::settings::PROTOCOL;
use duelz_rules::Rng;
use duelz_rules::code::RoomCode;
use network::Link;
use person::LinkRecord;
use phone::{Phone, PhoneEvent};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Far longer than any game, with every outage sat through.
const MAX_GAME_TIME: i64 = 45 * 60_000;

enum Event<Intent> {
    Wake,
    Phone(PhoneEvent<Intent>),
    Request { call_id: CallId, function: &'static str, body: String },
    Outcome(CallId, call::Outcome),
    ToRelay(u32, Command),
    FromRelay(u32, realtime::Event),
}

/// The phone, the page load that it is for, and what happens.
type Delivery<Intent> = (usize, u32, Event<Intent>);

/// The relay's end of a phone's socket.
#[derive(Default)]
struct RelayEnd {
    connection: u32,
    page: u32,
    is_open: bool,
    topics: Vec<String>,
}

pub struct ServedCall {
    /// Since the simulation began.
    pub at: i64,
    pub function: &'static str,
    pub body: String,
    pub reply_bytes: usize,
    pub refusal: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    /// The referee's clock is set to the time of each call.
    Moved,
    /// The caller keeps real time. A call that is made late gets its reply that much later.
    Real,
}

pub fn epoch_ms() -> f64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1_000.0
}

pub struct Simulation<P: Person> {
    rng: Rng,
    started_at: i64,
    now: i64,
    /// By time, and then by order of arrival.
    queue: BTreeMap<(i64, u64), Delivery<P::Intent>>,
    events_queued: u64,
    phones: Vec<Phone<P>>,
    links: Vec<Link>,
    relay: Vec<RelayEnd>,
    conditions: Conditions,
    /// The room's first code. Everyone joins by it, and comes back by it.
    link: Option<RoomCode>,
    /// For each phone, its last call to reach the referee, and the longest gap between two.
    silences: Vec<(Option<i64>, i64)>,
    /// For each phone, whether it is one of release 1's.
    pub is_release_1: Vec<bool>,
    /// How long the call being served waited for the referee.
    queueing: i64,
    pub calls: Vec<ServedCall>,
    /// Of the broadcasts' frames, for all phones.
    pub broadcast_bytes: usize,
    /// Each broadcast counts once, and once more for each socket that gets it.
    pub billed_messages: u32,
    /// Set while other rooms hold all the sockets that the plan allows.
    pub is_relay_full: bool,
}

impl<P: Person> Simulation<P> {
    pub fn new(seed: u64, conditions: Conditions, people: Vec<P>, start: i64) -> Self {
        let (mut rng, count) = (Rng::seed_from_u64(seed), people.len());
        let mut simulation = Self {
            links: Link::for_room(count, conditions, start, &mut rng),
            phones: (people.into_iter().enumerate())
                .map(|(index, person)| Phone::new(person, index == 0, start, &mut rng))
                .collect(),
            rng,
            started_at: start,
            now: start,
            queue: BTreeMap::new(),
            events_queued: 0,
            relay: (0..count).map(|_| RelayEnd::default()).collect(),
            conditions,
            link: None,
            silences: vec![(None, 0); count],
            is_release_1: vec![false; count],
            queueing: 0,
            calls: Vec::new(),
            broadcast_bytes: 0,
            billed_messages: 0,
            is_relay_full: false,
        };
        for index in 0..count {
            for (delay, event) in Phone::<P>::interruptions(conditions, &mut simulation.rng) {
                simulation.schedule(index, 0, delay, Event::Phone(event));
            }
            let lateness = simulation.phones[index].person.lateness();
            simulation.schedule(index, 0, lateness, Event::Phone(PhoneEvent::OpenPage));
        }
        simulation
    }

    /// Plays to the end on the referee's moved clock, and checks the result.
    pub fn play(mut self, referee: &mut Referee) -> Self {
        while self.next_event_at().is_some() {
            self.step(referee, Clock::Moved);
        }
        self.check(referee);
        self
    }

    /// For a game that is not meant to end.
    pub fn play_for(mut self, duration: i64, referee: &mut Referee) -> Self {
        while self.now - self.started_at < duration {
            self.step(referee, Clock::Moved);
        }
        self
    }

    /// None once every phone shows its last final result.
    pub fn next_event_at(&self) -> Option<i64> {
        if self.phones.iter().all(Phone::is_done) {
            return None;
        }
        let (at, _) = *self.queue.keys().next().expect("the game hangs with nothing left to happen");
        assert!(at - self.started_at < MAX_GAME_TIME, "the game never ends");
        Some(at)
    }

    /// Handles the next event, and returns whether it was a call.
    pub fn step(&mut self, referee: &mut Referee, clock: Clock) -> bool {
        let ((at, _), (index, page, event)) = self.queue.pop_first().unwrap();
        (self.now, self.queueing) = (at, 0);
        match event {
            Event::Request { call_id, function, body } => {
                if clock == Clock::Moved {
                    referee.set_time(at);
                }
                referee.protocol = if self.is_release_1[index] { 1 } else { PROTOCOL };
                let reply = referee.try_call(function, &serde_json::from_str(&body).unwrap()).unwrap();
                self.queueing = if clock == Clock::Real { (epoch_ms() as i64 - at).max(0) } else { 0 };
                let refusal = reply
                    .split_once(r#""refused": ""#)
                    .and_then(|(_, rest)| rest.split_once('"'))
                    .map(|(code, _)| code.to_owned());
                self.calls.push(ServedCall {
                    at: at - self.started_at,
                    function,
                    body,
                    reply_bytes: reply.len(),
                    refusal,
                });
                let reply = if self.is_release_1[index] { release_1::reply_with_update(&reply) } else { reply };
                self.serve(index, page, call_id, reply);
                std::mem::take(&mut referee.sent).iter().for_each(|(topic, payload)| self.broadcast(topic, payload));
                return true;
            }
            Event::ToRelay(connection, command) => self.relay(index, page, connection, command),
            event => self.reach_phone(index, page, event, referee),
        }
        false
    }

    pub fn open_sockets(&self) -> usize {
        self.relay.iter().filter(|end| end.is_open).count()
    }

    /// Of every broadcast and reply, for all phones. Release 1's make no calls of their own.
    pub fn bytes_received(&self) -> usize {
        let todays = self.phones.iter().zip(&self.is_release_1).filter(|(_, is_release_1)| !**is_release_1);
        let own: usize = todays.map(|(phone, _)| phone.person.own_reply_bytes()).sum();
        self.broadcast_bytes + self.calls.iter().map(|call| call.reply_bytes).sum::<usize>() + own
    }

    pub fn check(&self, referee: &mut Referee) {
        for ((phone, link), &(_, longest_silence)) in self.phones.iter().zip(&self.links).zip(&self.silences) {
            let record =
                LinkRecord { conditions: self.conditions, timing_tolerance: link.timing_tolerance(), longest_silence };
            phone.person.check(referee, &record);
        }
    }

    fn schedule(&mut self, index: usize, page: u32, delay: i64, event: Event<P::Intent>) {
        self.events_queued += 1;
        self.queue.insert((self.now + self.queueing + delay, self.events_queued), (index, page, event));
    }

    fn reach_phone(&mut self, index: usize, page: u32, event: Event<P::Intent>, referee: &mut Referee) {
        self.link = self.link.take().or_else(|| self.phones[0].code());
        let (now, invitation) = (self.now, self.link.as_ref());
        let phone = &mut self.phones[index];
        if let Some(wakes_at) = phone.asleep_until.filter(|&until| until > now) {
            return self.schedule(index, page, wakes_at - now, event);
        }
        let mut actions = Vec::new();
        match event {
            Event::Phone(PhoneEvent::Play(_)) if page != phone.page => return,
            Event::Phone(action) => actions.extend(phone.perform(action, invitation, now, referee, &mut self.rng)),
            _ if page != phone.page => return,
            Event::Wake if phone.wake_at.is_some_and(|at| at > now) => return,
            Event::Outcome(call_id, outcome) => phone.receive(call_id, outcome, now),
            Event::FromRelay(connection, event) => phone.hear(connection, event, now),
            _ => {}
        }
        let (page, effects) = (phone.page, phone.poll(now));
        actions.extend(phone.look(now, &mut self.rng));
        if let Some(wake_at) = phone.plan_wake(now) {
            self.schedule(index, page, wake_at - now, Event::Wake);
        }
        for (delay, action) in actions {
            self.schedule(index, page, delay, Event::Phone(action));
        }
        for effect in effects {
            self.carry_out(index, page, effect);
        }
    }

    fn carry_out(&mut self, index: usize, page: u32, effect: Effect) {
        match effect {
            Effect::Call(call_id, call) => {
                let delays = self.links[index].call_delays(self.now, &mut self.rng);
                if delays.is_empty() {
                    self.fail_sometimes(index, page, call_id);
                }
                for delay in delays {
                    self.schedule(
                        index,
                        page,
                        delay,
                        Event::Request { call_id, function: call.function, body: call.body() },
                    );
                }
            }
            Effect::Abandon(call_id) => self.phones[index].abandoned.push(call_id),
            Effect::Socket(command) => {
                let connection = self.phones[index].track_socket(&command);
                if let Some(delay) = self.links[index].frame_delay(self.now) {
                    self.schedule(index, page, delay, Event::ToRelay(connection, command));
                }
            }
        }
    }

    /// A lost call either fails or is never heard of again.
    fn fail_sometimes(&mut self, index: usize, page: u32, call_id: CallId) {
        let failures = [None, Some(ClientError::Unreachable), Some(ClientError::ServerError(503))];
        if let Some(error) = failures[self.rng.random_range(0..3)].clone() {
            self.schedule(index, page, 20, Event::Outcome(call_id, Err(error)));
        }
    }

    fn serve(&mut self, index: usize, page: u32, call_id: CallId, reply: String) {
        let (last_call, longest_silence) = &mut self.silences[index];
        *longest_silence = (self.now - last_call.replace(self.now).unwrap_or(self.now)).max(*longest_silence);
        match self.links[index].call_delays(self.now, &mut self.rng).first() {
            Some(&delay) => self.schedule(index, page, delay, Event::Outcome(call_id, call::outcome(200, reply))),
            None => self.fail_sometimes(index, page, call_id),
        }
    }

    fn relay(&mut self, index: usize, page: u32, connection: u32, command: Command) {
        let end = &mut self.relay[index];
        let answer = match command {
            Command::Open(_) if self.is_relay_full || self.links[index].refuses_socket() => realtime::Event::Closed,
            Command::Open(_) => {
                *end = RelayEnd { connection, page, is_open: true, topics: Vec::new() };
                realtime::Event::Opened
            }
            _ if (page, connection) != (end.page, end.connection) => return,
            Command::Close => return *end = RelayEnd { connection, page, ..RelayEnd::default() },
            Command::Send(text) => {
                let frame: Value = serde_json::from_str(&text).unwrap();
                end.topics.retain(|topic| frame["topic"] != *topic);
                if frame["event"] == "phx_join" {
                    end.topics.push(frame["topic"].as_str().unwrap().into());
                }
                let payload = json!({ "status": "ok", "response": {} });
                let reply =
                    json!({ "topic": frame["topic"], "event": "phx_reply", "ref": frame["ref"], "payload": payload });
                realtime::Event::Text(reply.to_string())
            }
        };
        if let Some(delay) = self.links[index].frame_delay(self.now) {
            self.schedule(index, page, delay, Event::FromRelay(connection, answer));
        }
    }

    fn broadcast(&mut self, name: &str, snapshot: &Value) {
        self.billed_messages += 1;
        let topic = format!("realtime:{name}");
        let frame_of = |payload: &Value| {
            // The real server adds the message's id.
            let payload = json!({ "type": "broadcast", "event": "snapshot", "payload": payload, "meta": { "id": "0".repeat(36) } });
            json!({ "topic": topic, "event": "broadcast", "ref": null, "payload": payload }).to_string()
        };
        let sent = frame_of(snapshot);
        let frame = if name.starts_with("room:") { frame_of(&release_1::as_update(snapshot)) } else { sent.clone() };
        for index in 0..self.phones.len() {
            let RelayEnd { connection, page, ref topics, .. } = self.relay[index];
            if topics.contains(&topic) {
                self.billed_messages += 1;
                self.broadcast_bytes += sent.len();
                for delay in self.links[index].broadcast_delays(self.now, &mut self.rng) {
                    self.schedule(
                        index,
                        page,
                        delay,
                        Event::FromRelay(connection, realtime::Event::Text(frame.clone())),
                    );
                }
            }
        }
    }
}

//! Two simulated phones play a duel: the real client logic against the real SQL, over a made-up network.

mod network;
mod phone;

pub use network::Conditions;

use crate::Referee;
use duelz_client::call;
use duelz_client::error::ClientError;
use duelz_client::realtime::{self, Command};
use duelz_client::room::{CallId, Effect};
use duelz_rules::Rng;
use duelz_rules::duel::scoring::{Outcome, verdict};
use network::Link;
use phone::{PersonAction, Phone};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Far longer than two duels with every round timed out and every outage sat through.
const MAX_GAME: i64 = 15 * 60_000;

enum Event {
    Wake,
    PersonAction(PersonAction),
    Request { call_id: CallId, function: &'static str, body: String },
    Outcome(CallId, call::Outcome),
    ToRelay(u32, Command),
    FromRelay(u32, realtime::Event),
}

/// The relay's end of a phone's socket.
#[derive(Default)]
struct RelayEnd {
    connection: u32,
    page: u32,
    topics: Vec<String>,
}

pub struct Game {
    rng: Rng,
    started_at: i64,
    now: i64,
    /// By time and order of arrival: the phone, the page load that it is for, and what happens.
    queue: BTreeMap<(i64, u64), (usize, u32, Event)>,
    events_queued: u64,
    phones: [Phone; 2],
    links: [Link; 2],
    relay: [RelayEnd; 2],
    pub calls: u32,
    /// Each broadcast counts once, and once more for each socket that gets it.
    pub billed_messages: u32,
}

impl Game {
    /// Any `duels` after the first are rematches.
    pub fn new(seed: u64, conditions: Conditions, duels: usize, start: i64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let links = Link::pair(conditions, start, &mut rng);
        let phones = [0, 1].map(|index| Phone::new(index, conditions, duels, start, &mut rng));
        let mut game = Self {
            rng,
            started_at: start,
            now: start,
            queue: BTreeMap::new(),
            events_queued: 0,
            phones,
            links,
            relay: Default::default(),
            calls: 0,
            billed_messages: 0,
        };
        for index in 0..2 {
            for (delay, action) in Phone::interruptions(conditions, &mut game.rng) {
                game.schedule(index, 0, delay, Event::PersonAction(action));
            }
            game.schedule(index, 0, 0, Event::PersonAction(PersonAction::Enter));
        }
        game
    }

    /// None once both phones show their last final result.
    pub fn next_event_at(&self) -> Option<i64> {
        if self.phones.iter().all(Phone::is_done) {
            return None;
        }
        let (at, _) = *self.queue.keys().next().expect("the game hangs with nothing left to happen");
        assert!(at - self.started_at < MAX_GAME, "the game never ends");
        Some(at)
    }

    /// `before_call` is given the time of each call, just before it is made.
    pub fn step(&mut self, referee: &mut Referee, before_call: impl FnOnce(&mut Referee, i64)) {
        let ((at, _), (index, page, event)) = self.queue.pop_first().unwrap();
        self.now = at;
        match event {
            Event::Request { call_id, function, body } => {
                before_call(referee, at);
                self.serve(
                    index,
                    page,
                    call_id,
                    referee.try_call(function, &serde_json::from_str(&body).unwrap()).unwrap(),
                );
                std::mem::take(&mut referee.sent)
                    .into_iter()
                    .for_each(|(topic, snapshot)| self.broadcast(&topic, &snapshot));
            }
            Event::ToRelay(connection, command) => self.relay(index, page, connection, command),
            event => self.reach_phone(index, page, event, referee),
        }
    }

    /// Panics unless both phones saw one result, which is the stored one.
    pub fn check(&self, referee: &mut Referee) {
        let [first, second] = self.phones.each_ref().map(|phone| phone.last_view.as_ref().unwrap());
        assert_eq!((&first.duel.id, &first.duel.results), (&second.duel.id, &second.duel.results));
        let outcomes = [first, second].map(|view| verdict(&view.duel.results, view.me).outcome);
        use Outcome::{Draw, Loss, Win};
        assert!(matches!(outcomes, [Win, Loss] | [Loss, Win] | [Draw, Draw]), "{outcomes:?}");
        let rows = referee.value(&format!("select count(*) from round_results where duel_id = '{}'", first.duel.id));
        assert_eq!(rows, 6);
        for (phone, link) in self.phones.iter().zip(&self.links) {
            phone.check_answers(referee, link.timing_tolerance());
        }
    }

    fn schedule(&mut self, index: usize, page: u32, delay: i64, event: Event) {
        self.events_queued += 1;
        self.queue.insert((self.now + delay, self.events_queued), (index, page, event));
    }

    fn reach_phone(&mut self, index: usize, page: u32, event: Event, referee: &mut Referee) {
        let (now, invitation) = (self.now, self.phones[0].code());
        let phone = &mut self.phones[index];
        if let Some(wakes_at) = phone.asleep_until.filter(|&until| until > now) {
            return self.schedule(index, page, wakes_at - now, event);
        }
        let mut actions = Vec::new();
        match event {
            Event::PersonAction(action) => {
                actions.extend(phone.perform(action, invitation, now, referee, &mut self.rng))
            }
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
            self.schedule(index, page, delay, Event::PersonAction(action));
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
        self.calls += 1;
        match self.links[index].call_delays(self.now, &mut self.rng).first() {
            Some(&delay) => self.schedule(index, page, delay, Event::Outcome(call_id, call::outcome(200, reply))),
            None => self.fail_sometimes(index, page, call_id),
        }
    }

    fn relay(&mut self, index: usize, page: u32, connection: u32, command: Command) {
        let end = &mut self.relay[index];
        let answer = match command {
            Command::Open(_) if self.links[index].refuses_socket() => realtime::Event::Closed,
            Command::Open(_) => {
                *end = RelayEnd { connection, page, topics: Vec::new() };
                realtime::Event::Opened
            }
            _ if (page, connection) != (end.page, end.connection) => return,
            Command::Close => return end.topics.clear(),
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
        let payload = json!({ "type": "broadcast", "event": "snapshot", "payload": snapshot });
        let frame = json!({ "topic": topic, "event": "broadcast", "ref": null, "payload": payload }).to_string();
        for index in 0..2 {
            let RelayEnd { connection, page, ref topics } = self.relay[index];
            if topics.contains(&topic) {
                self.billed_messages += 1;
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

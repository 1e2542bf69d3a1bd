//! A phone: its page, its clock and what its browser has stored.

use super::network::Conditions;
use super::person::Person;
use crate::Referee;
use duelz_client::call::Outcome;
use duelz_client::realtime::{self, Command};
use duelz_client::room::{CallId, Effect, Ending, Entrance, Game, Room, Seat, seat};
use duelz_rules::Rng;
use duelz_rules::code::RoomCode;
use duelz_rules::time::{DeviceTime, Millis};
use rand::RngExt;
use serde_json::json;

#[derive(Clone, Copy)]
pub enum PhoneEvent<Intent> {
    /// By the room's first link, or for the creator by the form.
    OpenPage,
    /// With how long until it is opened again.
    ClosePage(Millis),
    Sleep(Millis),
    WakeUp,
    Play(Intent),
}

pub struct Phone<P: Person> {
    pub person: P,
    is_creator: bool,
    token: String,
    room: Option<Room<P::Game>>,
    /// Counts page loads. What was on its way to an earlier one is lost.
    pub page: u32,
    /// The true time at which the device's clock read zero.
    clock_origin: i64,
    pub asleep_until: Option<i64>,
    pub wake_at: Option<i64>,
    pub abandoned: Vec<CallId>,
    socket: Option<u32>,
    last_socket: u32,
    /// These two outlive the page, as in a browser.
    seat: Option<Seat>,
    outbox: Vec<<P::Game as Game>::Action>,
}

type Later<P> = Option<(Millis, PhoneEvent<<P as Person>::Intent>)>;

impl<P: Person> Phone<P> {
    pub fn new(person: P, is_creator: bool, start: i64, rng: &mut Rng) -> Self {
        Self {
            person,
            is_creator,
            token: seat::token(rng.random()),
            room: None,
            page: 0,
            clock_origin: start - rng.random_range(0..600_000),
            asleep_until: None,
            wake_at: None,
            abandoned: Vec::new(),
            socket: None,
            last_socket: 0,
            seat: None,
            outbox: Vec::new(),
        }
    }

    pub fn interruptions(conditions: Conditions, rng: &mut Rng) -> Vec<(Millis, PhoneEvent<P::Intent>)> {
        let count = if conditions == Conditions::Faulty { rng.random_range(0..4) } else { 0 };
        let interruption = |rng: &mut Rng| match rng.random_range(0..12) {
            0 => PhoneEvent::ClosePage(rng.random_range(60_000..600_000)),
            1..4 => PhoneEvent::ClosePage(rng.random_range(1_000..60_000)),
            4..7 => PhoneEvent::ClosePage(0),
            _ => PhoneEvent::Sleep(rng.random_range(1_000..45_000)),
        };
        (0..count).map(|_| (rng.random_range(0..70_000), interruption(rng))).collect()
    }

    pub fn code(&self) -> Option<RoomCode> {
        RoomCode::parse(self.seat.as_ref()?.code.as_ref()?).ok()
    }

    pub fn is_done(&self) -> bool {
        self.person.is_done() && self.room.as_ref().is_some_and(|room| room.outbox().is_empty())
    }

    /// It stands still while the phone sleeps.
    fn clock(&self, now: i64) -> DeviceTime {
        DeviceTime(now.max(self.asleep_until.unwrap_or(now)) - self.clock_origin)
    }

    fn close_page(&mut self) {
        self.page += 1;
        (self.room, self.socket, self.wake_at) = (None, None, None);
        self.abandoned.clear();
        self.person.forget_page();
    }

    fn open_page(&mut self, link: Option<&RoomCode>, referee: &mut Referee) {
        let found = link.map(|code| referee.call("find_seats", json!({ "code": code.as_str(), "tokens": self.token })));
        let found = found.and_then(|found| Some(found["seats"][0]["room"].as_str()?.to_owned()));
        assert!(found.is_some() || self.seat.is_none(), "the first link no longer leads to the seat");
        let entrance = match self.seat.clone().map(|seat| seat.room).or(found) {
            Some(room) => Entrance::Return { room },
            None => self.person.entrance(link.filter(|_| !self.is_creator)),
        };
        self.room = Some(Room::new(self.token.clone(), entrance, self.outbox.clone()));
    }

    /// Returns what will happen later as a result.
    pub fn perform(
        &mut self,
        event: PhoneEvent<P::Intent>,
        link: Option<&RoomCode>,
        now: i64,
        referee: &mut Referee,
        rng: &mut Rng,
    ) -> Later<P> {
        let device_now = self.clock(now);
        match (event, &mut self.room) {
            (PhoneEvent::OpenPage, None) if link.is_none() && !self.is_creator => {
                return Some((rng.random_range(1..3_000), PhoneEvent::OpenPage));
            }
            (PhoneEvent::OpenPage, None) => self.open_page(link, referee),
            (PhoneEvent::ClosePage(duration), Some(_)) => {
                self.close_page();
                return Some((duration, PhoneEvent::OpenPage));
            }
            (PhoneEvent::Sleep(duration), Some(room)) => {
                room.set_visible(false, device_now);
                self.asleep_until = Some(now + duration);
                self.clock_origin += duration;
                return Some((duration, PhoneEvent::WakeUp));
            }
            (PhoneEvent::WakeUp, Some(room)) => room.set_visible(true, device_now),
            (PhoneEvent::Play(intent), Some(room)) => self.person.act(intent, room, device_now, referee, rng),
            _ => {}
        }
        None
    }

    pub fn receive(&mut self, call_id: CallId, outcome: Outcome, now: i64) {
        let now = self.clock(now);
        if let Some(room) = self.room.as_mut().filter(|_| !self.abandoned.contains(&call_id)) {
            // A call has one outcome, however many copies of it reached the server.
            self.abandoned.push(call_id);
            room.handle_outcome(call_id, outcome, now);
        }
    }

    pub fn hear(&mut self, connection: u32, event: realtime::Event, now: i64) {
        let now = self.clock(now);
        self.room.as_mut().unwrap().handle_socket(connection, event, now);
    }

    pub fn poll(&mut self, now: i64) -> Vec<Effect> {
        let now = self.clock(now);
        self.room.as_mut().map(|room| room.poll(now)).unwrap_or_default()
    }

    /// Returns the connection that a command is for.
    pub fn track_socket(&mut self, command: &Command) -> u32 {
        match command {
            Command::Open(number) => {
                assert_eq!(self.socket.replace(*number), None, "two sockets are live");
                self.last_socket = *number;
            }
            Command::Close => self.socket = None,
            Command::Send(_) => assert!(self.socket.is_some(), "a frame was sent with no socket"),
        }
        self.last_socket
    }

    /// The time of a new wake-up, unless one is already planned for then.
    pub fn plan_wake(&mut self, now: i64) -> Option<i64> {
        let (room, device_now) = (self.room.as_ref()?, self.clock(now));
        // The page wakes more often than these, to move the timer.
        let sights = P::next_sights(room).into_iter().filter(|&at| at > room.clock().now(device_now));
        let wake = sights.map(|at| room.clock().on_device(at)).chain(room.next_wake(device_now)).min()?;
        assert!(wake > device_now, "the engine would spin");
        let wake_at = wake.0 + self.clock_origin;
        (self.wake_at.replace(wake_at) != Some(wake_at)).then_some(wake_at)
    }

    pub fn look(&mut self, now: i64, rng: &mut Rng) -> Later<P> {
        let (room, now) = (self.room.as_ref()?, self.clock(now));
        if let Some(ending) = room.ended() {
            let is_temporary = matches!(ending, Ending::Failed(error) if error.is_temporary());
            assert!(is_temporary && self.seat.is_none(), "the seat was lost: {ending:?}");
            self.close_page();
            return Some((1_000, PhoneEvent::OpenPage));
        }
        (self.seat, self.outbox) = (Some(room.seat()?), room.outbox().to_vec());
        self.person.look(room, now, rng).map(|(delay, intent)| (delay, PhoneEvent::Play(intent)))
    }
}

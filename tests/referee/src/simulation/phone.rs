//! A phone and the person who holds it. It checks its own screen every time it looks.

use super::Conditions;
use crate::Referee;
use duelz_client::call::Outcome;
use duelz_client::duel::{self, Action, Duel, View};
use duelz_client::realtime::{self, Command};
use duelz_client::room::{CallId, Effect, Entrance, Room, Seat, seat};
use duelz_rules::Rng;
use duelz_rules::code::RoomCode;
use duelz_rules::duel::phase::{Phase, RoundClock, Stage};
use duelz_rules::name::Name;
use duelz_rules::time::DeviceTime;
use rand::RngExt;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum PersonAction {
    Enter,
    /// The round, and how long after it opened on screen.
    Answer(u8, i64),
    MoveOn,
    Sleep(i64),
    WakeUp,
    Reload,
}

#[derive(Debug, Default)]
struct Answer {
    text: String,
    reaction: i64,
    acknowledged: bool,
}

pub struct Phone {
    is_creator: bool,
    conditions: Conditions,
    token: String,
    room: Option<Room<Duel>>,
    /// Counts page loads. What was on its way to an earlier one is lost.
    pub page: u32,
    /// The true time at which the device's clock read zero.
    clock_origin: i64,
    pub asleep_until: Option<i64>,
    pub wake_at: Option<i64>,
    pub abandoned: Vec<CallId>,
    socket: Option<u32>,
    last_socket: u32,
    seat: Option<Seat>,
    duels_wanted: usize,
    duels_seen: Vec<String>,
    pub last_view: Option<View>,
    /// What this page has shown: the duel, the phase, and the time left negated. It only rises.
    progress: Option<(usize, Phase, i64)>,
    answers: BTreeMap<(String, u8), Answer>,
}

impl Phone {
    pub fn new(index: usize, conditions: Conditions, duels_wanted: usize, start: i64, rng: &mut Rng) -> Self {
        Self {
            is_creator: index == 0,
            conditions,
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
            duels_wanted,
            duels_seen: Vec::new(),
            last_view: None,
            progress: None,
            answers: BTreeMap::new(),
        }
    }

    pub fn interruptions(conditions: Conditions, rng: &mut Rng) -> Vec<(i64, PersonAction)> {
        let count = if conditions == Conditions::Faulty { rng.random_range(0..4) } else { 0 };
        let interruption = |rng: &mut Rng| {
            if rng.random() { PersonAction::Reload } else { PersonAction::Sleep(rng.random_range(1_000..45_000)) }
        };
        (0..count).map(|_| (rng.random_range(0..70_000), interruption(rng))).collect()
    }

    pub fn code(&self) -> Option<RoomCode> {
        RoomCode::parse(self.seat.as_ref()?.code.as_ref()?).ok()
    }

    pub fn is_done(&self) -> bool {
        self.duels_seen.len() == self.duels_wanted
            && self.last_view.as_ref().is_some_and(|view| view.phase == Phase::Final)
    }

    /// It stands still while the phone sleeps.
    fn clock(&self, now: i64) -> DeviceTime {
        DeviceTime(now.max(self.asleep_until.unwrap_or(now)) - self.clock_origin)
    }

    fn load_page(&mut self, entrance: Entrance, outbox: Vec<Action>) {
        self.room = Some(Room::new(self.token.clone(), entrance, outbox));
        self.page += 1;
        (self.socket, self.wake_at, self.progress) = (None, None, None);
        self.abandoned.clear();
    }

    /// Returns what the person will do later as a result.
    pub fn perform(
        &mut self,
        action: PersonAction,
        invitation: Option<RoomCode>,
        now: i64,
        referee: &mut Referee,
        rng: &mut Rng,
    ) -> Option<(i64, PersonAction)> {
        let (device_now, name) = (self.clock(now), Name::parse("Sam").unwrap());
        match (action, &mut self.room) {
            (PersonAction::Enter, _) => match invitation {
                _ if self.is_creator => self.load_page(duel::create(&name), Vec::new()),
                Some(code) => self.load_page(duel::join(&name, &code), Vec::new()),
                None => return Some((rng.random_range(1..3_000), PersonAction::Enter)),
            },
            (PersonAction::Answer(round, reaction), _) => self.answer(round, reaction, device_now, referee, rng),
            (PersonAction::MoveOn, Some(room)) => {
                // A late "Next round" must not land on "Play again".
                let is_at_the_end = room.view(device_now).is_some_and(|view| view.phase == Phase::Final);
                if !is_at_the_end || self.duels_seen.len() < self.duels_wanted {
                    room.move_on(device_now);
                }
            }
            (PersonAction::Sleep(duration), Some(room)) => {
                room.set_visible(false, device_now);
                self.asleep_until = Some(now + duration);
                self.clock_origin += duration;
                return Some((duration, PersonAction::WakeUp));
            }
            (PersonAction::WakeUp, Some(room)) => room.set_visible(true, device_now),
            (PersonAction::Reload, Some(room)) => {
                let (seat, outbox) = (self.seat.clone()?, room.outbox().to_vec());
                self.load_page(Entrance::Return { room: seat.room }, outbox);
            }
            _ => {}
        }
        None
    }

    fn answer(&mut self, round: u8, reaction: i64, now: DeviceTime, referee: &mut Referee, rng: &mut Rng) {
        let Some(room) = &mut self.room else { return };
        let is_meant =
            |view: &View| view.takes_answer() && view.phase == Phase::Round { number: round, stage: Stage::Open };
        let Some(view) = room.view(now).filter(is_meant) else { return };
        let right = referee.value(&format!(
            "select puzzles -> {} -> 'answers' -> 0 from duels where id = '{}'",
            round - 1,
            view.duel.id
        ));
        let text = if rng.random_ratio(3, 4) { right.as_str().unwrap().to_owned() } else { format!("NO{reaction}") };
        room.submit(&text, now).unwrap();
        let earlier =
            self.answers.insert((view.duel.id.clone(), round), Answer { text, reaction, acknowledged: false });
        assert!(earlier.is_none_or(|answer| !answer.acknowledged), "the input unlocked after an acknowledged answer");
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
        // The instants that a person reacts to. The page wakes more often, to move the timer.
        let duel = room.state().map(|state| &state.snapshot);
        let opens = duel.and_then(|duel| duel.round.as_ref()).map(|round| round.opens_at());
        let ends = duel.and_then(|duel| duel.settled_at).map(|settled| settled + 3_000);
        let sights = [opens, ends].into_iter().flatten().filter(|&at| at > room.clock().now(device_now));
        let wake = sights.map(|at| room.clock().on_device(at)).chain(room.next_wake(device_now)).min()?;
        assert!(wake > device_now, "the engine would spin");
        let wake_at = wake.0 + self.clock_origin;
        (self.wake_at.replace(wake_at) != Some(wake_at)).then_some(wake_at)
    }

    /// Checks the screen, and returns what the person decides to do about it.
    pub fn look(&mut self, now: i64, rng: &mut Rng) -> Option<(i64, PersonAction)> {
        let (room, now) = (self.room.as_ref()?, self.clock(now));
        if let Some(error) = room.ended() {
            assert!(error.is_temporary() && self.seat.is_none(), "the seat was lost: {error}");
            self.room = None;
            return Some((1_000, PersonAction::Enter));
        }
        let view = room.view(now)?;
        self.seat = room.seat();
        if !self.duels_seen.contains(&view.duel.id) {
            self.duels_seen.push(view.duel.id.clone());
        }
        assert!(
            self.conditions == Conditions::Faulty || !view.opponent_gone && room.connection_error(now).is_none(),
            "a false alarm"
        );

        let is_timed = matches!(view.phase, Phase::Round { stage: Stage::Open, .. });
        let remaining = if is_timed { RoundClock::at(&view.duel, room.clock().now(now)).remaining } else { 0 };
        let progress = (self.duels_seen.iter().position(|id| *id == view.duel.id)?, view.phase, -remaining);
        let earlier = self.progress.replace(progress);
        assert!(earlier <= Some(progress), "the screen went back from {earlier:?} to {progress:?}");

        if let (Some(given), Some(round)) = (&view.answer, &view.duel.round) {
            let answer =
                self.answers.get_mut(&(view.duel.id.clone(), round.number)).expect("an answer that nobody gave");
            answer.acknowledged |= given.has_arrived;
        }
        self.last_view = Some(view);
        earlier
            .is_none_or(|(duel, phase, _)| (duel, phase) != (progress.0, progress.1))
            .then(|| self.react(progress.1, rng))?
    }

    fn react(&self, phase: Phase, rng: &mut Rng) -> Option<(i64, PersonAction)> {
        let is_idle = self.conditions != Conditions::Good && rng.random_ratio(1, 12);
        match phase {
            Phase::Final if !self.is_done() => Some((rng.random_range(0..1_500), PersonAction::MoveOn)),
            _ if is_idle => None,
            Phase::Round { number, stage: Stage::Open } => {
                let at_the_wire = self.conditions != Conditions::Good && rng.random_ratio(1, 12);
                let reaction =
                    if at_the_wire { rng.random_range(29_500..29_900) } else { rng.random_range(500..12_000) };
                Some((reaction, PersonAction::Answer(number, reaction)))
            }
            Phase::Round { stage: Stage::Result, .. } => Some((rng.random_range(0..4_000), PersonAction::MoveOn)),
            _ => None,
        }
    }

    pub fn check_answers(&self, referee: &mut Referee, tolerance: Option<i64>) {
        let slot = self.last_view.as_ref().unwrap().me as u8 + 1;
        for ((duel, round), answer) in &self.answers {
            let stored = referee.value(&format!(
                "select r from round_results r where (duel_id, player_slot, round_number) = ('{duel}', {slot}, {round})"
            ));
            let must_count = answer.acknowledged || self.conditions != Conditions::Faulty;
            assert!(
                stored["answer"] == answer.text || stored["answer"].is_null() && !must_count,
                "{answer:?} became {stored}"
            );
            let error = 30_000 - stored["ms_remaining"].as_i64().unwrap() - answer.reaction;
            assert!(tolerance.is_none_or(|tolerance| error.abs() <= tolerance), "{answer:?} was timed {error} ms out");
        }
    }
}

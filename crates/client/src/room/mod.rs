//! The room engine: takes a seat, keeps its snapshot and clock current, and delivers its actions.
//!
//! Broadcasts only make news arrive sooner. Heartbeats alone keep every screen right.

mod game;
mod leave_cost;
mod pace;
mod pending_calls;
mod requests;
pub mod seat;
mod step;
mod updates;

pub use game::{Applied, Game, History, SeatFunctions, State, Summary};
pub use leave_cost::LeaveCost;
pub use pending_calls::CallId;
pub use seat::Seat;

use crate::call::{self, Call, Outcome};
use crate::error::ClientError;
use crate::realtime::{self, Socket, SocketUpdate};
use crate::refusal::{self, Refusal};
use duelz_rules::clock::Clock;
use duelz_rules::time::{DeviceTime, Millis, ServerTime};
use game::Reply;
use pending_calls::{PendingCalls, Purpose};
use requests::Request;
use std::collections::VecDeque;
use step::Step;

/// Heartbeats in quick succession, to measure the clock before it matters.
const CALIBRATION_HEARTBEATS: u8 = 5;
/// A form gives up after this long without a reply.
const ENTRY_TIMEOUT: Millis = 8_000;

pub enum Entrance {
    /// Create or join. The engine adds the token.
    New(Call),
    Return {
        room: String,
    },
}

/// Why the engine has stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Failed(ClientError),
    /// The room is on this game, whose page has to open it.
    NextGame(String),
}

#[derive(Debug)]
pub enum Effect {
    Call(CallId, Call),
    /// No outcome is expected for this call any more.
    Abandon(CallId),
    Socket(realtime::Command),
}

pub struct Room<G: Game> {
    token: String,
    entrance: Option<Entrance>,
    state: Option<State<G>>,
    outbox: Vec<G::Action>,
    requests: VecDeque<Request>,
    request_refusal: Option<ClientError>,
    step: Step,
    refusal: Option<(G::Action, ClientError)>,
    refusal_in_last_room: Option<(G::Action, ClientError)>,
    ended: Option<Ending>,
    clock: Clock,
    socket: Socket,
    calls: PendingCalls,
    visible: bool,
    has_dialog: bool,
    /// None when a heartbeat should go at once.
    last_heartbeat: Option<DeviceTime>,
    calibration_heartbeats: u8,
    call_at: Option<ServerTime>,
    /// The player's last touch, or the room's last change.
    active_at: DeviceTime,
}

impl<G: Game> Room<G> {
    /// `outbox` holds actions that an earlier page had not delivered.
    pub fn new(token: String, entrance: Entrance, outbox: Vec<G::Action>) -> Self {
        Self {
            calls: PendingCalls::new(&token),
            token,
            entrance: Some(entrance),
            state: None,
            outbox,
            requests: VecDeque::new(),
            request_refusal: None,
            step: Step::default(),
            refusal: None,
            refusal_in_last_room: None,
            ended: None,
            clock: Clock::default(),
            socket: Socket::default(),
            visible: true,
            has_dialog: false,
            last_heartbeat: None,
            calibration_heartbeats: CALIBRATION_HEARTBEATS,
            call_at: None,
            active_at: DeviceTime::default(),
        }
    }

    pub fn state(&self) -> Option<&State<G>> {
        self.state.as_ref()
    }

    pub fn seat(&self) -> Option<Seat> {
        let state = self.state.as_ref()?;
        let Summary { room, code, moved_to, next_game, .. } = G::summary(&state.snapshot);
        let room = moved_to.filter(|_| next_game.is_some()).unwrap_or(room);
        let (token, name) = (self.token.clone(), G::my_name(state).to_owned());
        Some(Seat { room: room.to_owned(), token, code: code.map(str::to_owned), name })
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// Actions that the referee has not acknowledged, oldest first.
    pub fn outbox(&self) -> &[G::Action] {
        &self.outbox
    }

    /// The action that was refused, until the player does something else.
    pub fn refusal(&self) -> Option<&(G::Action, ClientError)> {
        self.refusal.as_ref()
    }

    /// A refusal that came just before the move to this room, when the player could not have read it.
    pub fn refusal_in_last_room(&self) -> Option<&(G::Action, ClientError)> {
        self.refusal_in_last_room.as_ref()
    }

    pub fn ended(&self) -> Option<&Ending> {
        self.ended.as_ref()
    }

    /// What is wrong with our own connection, while the engine keeps trying.
    pub fn connection_error(&self, now: DeviceTime) -> Option<ClientError> {
        self.calls.connection_error(now).or(self.step.needs_migration.then_some(ClientError::NotMigrated))
    }

    /// How long replies have been coming. After an outage, everyone looks absent for a moment.
    pub fn online_for(&self, now: DeviceTime) -> Millis {
        if self.connection_error(now).is_some() || self.is_idle(now) { 0 } else { now - self.calls.online_since }
    }

    pub fn act(&mut self, action: G::Action) {
        (self.refusal, self.refusal_in_last_room) = (None, None);
        self.outbox.push(action);
    }

    /// It is sent only once. If it is lost, the others find out when the heartbeats stop.
    pub fn leave(&self) -> Option<Call> {
        self.in_room(Call::to(G::FUNCTIONS.leave))
    }

    /// Also call this when the network returns. The device may have slept, so everything is checked.
    pub fn set_visible(&mut self, visible: bool, now: DeviceTime) {
        self.visible = visible;
        self.last_heartbeat = None;
        if visible {
            self.note_activity(now);
            self.calibration_heartbeats = CALIBRATION_HEARTBEATS;
            self.step.send_at = now.min(self.step.send_at);
            self.calls.wake(now);
            self.socket.wake(now);
        }
    }

    /// While a dialog is open, no rematch takes its screen away and no countdown starts behind it.
    pub fn set_has_dialog(&mut self, has_dialog: bool) {
        if self.has_dialog != has_dialog && G::FUNCTIONS.asks_visibility {
            self.last_heartbeat = None;
        }
        self.has_dialog = has_dialog;
    }

    pub fn handle_outcome(&mut self, call_id: CallId, outcome: Outcome, now: DeviceTime) {
        let reply = call::parse::<Reply<G>>(outcome);
        self.calls.finish(call_id, reply.as_ref().err().cloned(), now);
        let actions_sent = match call_id.purpose {
            Purpose::Step { number, actions } if number == self.step.number => Some(actions),
            _ => None,
        };
        let reply = match reply {
            Ok(reply) => reply,
            Err(error) => {
                if let Some(actions) = actions_sent {
                    self.fail_step(actions, error);
                }
                return;
            }
        };
        self.clock.record(call_id.sent, reply.now, now);

        let code = reply.refused.as_deref();
        let refusal = code.map(ClientError::from_refusal_code);
        if let Some(game) = code.and_then(refusal::other_game) {
            self.ended = Some(Ending::NextGame(game.to_owned()));
            return;
        } else if refusal.as_ref().is_some_and(|error| error.is(Refusal::NoSeat)) {
            self.ended = refusal.map(Ending::Failed);
            return;
        }

        if actions_sent.is_some() && self.entrance.is_some() {
            self.take_entry_reply(reply, now);
        } else {
            self.take_reply(reply, now);
        }
        if let Some(actions) = actions_sent {
            self.finish_step(actions, refusal);
        }
    }

    pub fn handle_socket(&mut self, connection: u32, event: realtime::Event, now: DeviceTime) {
        match self.socket.handle(connection, event, now) {
            Some(SocketUpdate::Listening) => self.last_heartbeat = None,
            Some(SocketUpdate::Broadcast(update)) => self.take_broadcast(update, now),
            None => {}
        }
    }

    /// What to do now. Call it after every input, and at `next_wake`.
    pub fn poll(&mut self, now: DeviceTime) -> Vec<Effect> {
        if matches!(self.entrance, Some(Entrance::New(_))) && self.calls.silence(now) >= ENTRY_TIMEOUT {
            self.ended.get_or_insert(Ending::Failed(ClientError::Unreachable));
        }
        let mut effects = Vec::new();
        self.follow_move();
        if self.ended.is_some() {
            return effects;
        }
        effects.extend(self.socket.poll(now).into_iter().map(Effect::Socket));
        if now >= self.step.send_at
            && let Some((call, actions)) = self.step_call()
        {
            self.step.attempts += 1;
            self.step.send_at = now + self.retry_gap();
            self.send(Purpose::Step { number: self.step.number, actions }, call, now, &mut effects);
        }
        if self.heartbeat_at(now).is_some_and(|at| now >= at)
            && let Some(call) = self.heartbeat_call()
        {
            self.last_heartbeat = Some(now);
            self.calibration_heartbeats = self.calibration_heartbeats.saturating_sub(1);
            self.send(Purpose::Heartbeat, call, now, &mut effects);
        }
        effects
    }

    pub fn next_wake(&self, now: DeviceTime) -> Option<DeviceTime> {
        let has_step = self.entrance.is_some() || !self.outbox.is_empty() || self.has_requests();
        let wakes = [
            has_step.then_some(self.step.send_at),
            self.heartbeat_at(now),
            self.idle_at().filter(|&at| at > now),
            self.calls.connection_error_at().filter(|&at| at > now),
            self.socket.next_wake(),
        ];
        wakes.into_iter().flatten().min().filter(|_| self.ended.is_none())
    }

    fn send(&mut self, purpose: Purpose, call: Call, now: DeviceTime, effects: &mut Vec<Effect>) {
        let (call_id, abandoned) = self.calls.send(purpose, now);
        effects.extend(abandoned.map(Effect::Abandon));
        effects.push(Effect::Call(call_id, call));
    }

    /// Adds the room and the token, for a call that is not worth repeating.
    pub fn in_room(&self, call: Call) -> Option<Call> {
        let room = G::summary(&self.state.as_ref()?.snapshot).room;
        Some(call.with("room", room).with("token", self.token.as_str()))
    }

    fn heartbeat_call(&self) -> Option<Call> {
        let call = Call::to(G::FUNCTIONS.heartbeat).with("since", self.state.as_ref()?.since);
        self.in_room(if G::FUNCTIONS.asks_visibility {
            call.with("visible", self.visible && !self.has_dialog)
        } else {
            call
        })
    }

    /// The outbox is delivered first, so that the player learns what became of it.
    fn follow_move(&mut self) {
        let Some(state) = &self.state else { return };
        if self.entrance.is_some() || !self.outbox.is_empty() || self.has_dialog {
            return;
        }
        let Summary { moved_to, next_game, .. } = G::summary(&state.snapshot);
        if let Some(game) = next_game {
            self.ended = Some(Ending::NextGame(game.to_owned()));
        } else if let Some(room) = moved_to {
            self.entrance = Some(Entrance::Return { room: room.to_owned() });
            self.refusal_in_last_room = self.refusal.take().or(self.refusal_in_last_room.take());
            self.next_step();
        }
    }
}

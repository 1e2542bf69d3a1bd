//! The duel on the room engine: its calls, and what its screens are given to draw.

use crate::call::{self, Call, Outcome};
use crate::catalog::PARTY;
use crate::error::ClientError;
use crate::refusal::Refusal;
use crate::room::{Applied, Entrance, Game, LeaveCost, Room, Seat, SeatFunctions, State, Summary};
use crate::round::GivenAnswer;
use duelz_rules::code::RoomCode;
use duelz_rules::duel::ROUNDS;
use duelz_rules::duel::options::Options;
use duelz_rules::duel::phase::phase;
use duelz_rules::duel::practice::{Practice, Rival};
use duelz_rules::duel::snapshot::{Side, Snapshot};
use duelz_rules::name::Name;
use duelz_rules::round::{Attempt, Phase, Stage, answer};
use duelz_rules::time::{DeviceTime, Millis, ServerTime};
use duelz_rules::version::Version;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// 15 s of being unreachable, plus the 3 s that pass between heartbeats anyway.
const DISCONNECTED_AFTER: Millis = 18_000;
/// After an outage or a sleep of ours, the opponent gets this long to be heard from.
const RECONNECT_GRACE: Millis = 2_000;

pub struct Duel;

#[derive(Debug, Deserialize)]
pub struct Private {
    slot: Side,
    round: u8,
    answer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Submit {
        round: u8,
        answer: String,
        elapsed_ms: Millis,
    },
    Ready(u8),
    Rematch,
    /// "Mix it up" or "Back to classic".
    RematchWith {
        is_mix: bool,
    },
    /// "Play something else".
    OpenGroup,
}

impl Action {
    fn ends_final_screen(&self) -> bool {
        matches!(self, Self::Rematch | Self::RematchWith { .. } | Self::OpenGroup)
    }
}

impl Game for Duel {
    const ID: &'static str = "duel";
    const FUNCTIONS: SeatFunctions =
        SeatFunctions { heartbeat: "heartbeat_duel", leave: "leave_duel", asks_visibility: true };

    type Snapshot = Snapshot;
    /// A duel's snapshot is small, so it is always sent whole.
    type Update = Snapshot;
    type Private = Private;
    /// When the opponent was last heard from.
    type Presence = ServerTime;
    type History = ();
    type Action = Action;

    fn apply(_: Option<&Snapshot>, snapshot: Snapshot) -> Applied<Snapshot> {
        Applied::Snapshot { snapshot, may_change_private: true }
    }

    fn is_under_way(state: &State<Self>) -> bool {
        state.snapshot.round.is_some()
    }

    fn summary(duel: &Snapshot) -> Summary<'_> {
        let Snapshot { id, version, code, due_at, rematch_id, group_room, .. } = duel;
        let moved_to = rematch_id.as_deref().or(group_room.as_ref().map(|room| room.id.as_str()));
        let next_game = group_room.as_ref().map(|room| room.game.as_str());
        Summary { room: id, version: *version, code: code.as_deref(), due_at: *due_at, moved_to, next_game }
    }

    fn return_call() -> Call {
        Call::to("read_duel")
    }

    fn topics(duel: &Snapshot) -> Vec<String> {
        ["duels", "duel_players", "round_results"].iter().map(|table| format!("{table}:{}", duel.id)).collect()
    }

    fn my_name(state: &State<Self>) -> &str {
        state.snapshot.player(state.private.slot).map_or("", |me| &me.name)
    }

    fn call(outbox: &[Action], _since: Version) -> Option<(Call, usize)> {
        let call = match outbox.first()? {
            Action::Submit { round, answer, elapsed_ms } => Call::to("submit_duel_answer")
                .with("round", round)
                .with("answer", answer.as_str())
                .with("elapsed_ms", elapsed_ms),
            Action::Ready(round) => Call::to("ready_for_duel_round").with("round", round),
            Action::Rematch => Call::to("rematch_duel"),
            Action::RematchWith { is_mix } => Call::to("rematch_duel_with").with("is_mix", is_mix),
            Action::OpenGroup => Call::to("leave_duel_for_group").with("game", PARTY.id).with("rules", PARTY.rules),
        };
        Some((call, 1))
    }

    fn keeps_seat_after_leaving(state: &State<Self>) -> bool {
        state.snapshot.round.is_some()
    }

    fn start_is_imminent(state: &State<Self>) -> bool {
        let duel = &state.snapshot;
        match &duel.round {
            Some(round) => round.prompt.is_none() && duel.player(state.private.slot).is_some_and(|me| me.ready),
            None => duel.results.is_empty() && duel.players.iter().filter(|player| !player.left).count() == 2,
        }
    }
}

pub fn create(name: &Name, options: Options) -> Entrance {
    let call = match options == Options::default() {
        true => Call::to("create_duel"),
        false => Call::to("create_duel_with")
            .with("is_mix", options.is_mix)
            .with("level", options.level)
            .with("words", options.words),
    };
    Entrance::New(call.with("name", name.as_str()))
}

pub fn join(name: &Name, code: &RoomCode) -> Entrance {
    Entrance::New(Call::to("join_duel").with("name", name.as_str()).with("code", code.as_str()))
}

/// "Invite someone else".
pub fn free_seat() -> Call {
    Call::to("free_duel_seat").without_since()
}

/// A heartbeat for a creator who plays a bot meanwhile. It says that the lobby is not on screen, so no
/// countdown starts before they are back in it.
pub fn watch_invitation(seat: &Seat) -> Call {
    let call = Call::to(Duel::FUNCTIONS.heartbeat).with("room", seat.room.as_str()).with("token", seat.token.as_str());
    call.with("since", Version::default()).with("visible", false)
}

/// Whether the reply to `watch_invitation` has news for the lobby: a friend has joined, or the seat is gone.
pub fn has_lobby_news(outcome: Outcome) -> bool {
    #[derive(Deserialize)]
    struct Reply {
        refused: Option<String>,
        snapshot: Option<Snapshot>,
    }
    call::parse::<Reply>(outcome)
        .is_ok_and(|reply| reply.refused.is_some() || reply.snapshot.is_some_and(|duel| duel.players.len() > 1))
}

/// All that the screens show, apart from what moves with the round's clock.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub duel: Rc<Snapshot>,
    pub me: Side,
    pub phase: Phase,
    /// My answer to the round in play.
    pub answer: Option<GivenAnswer>,
    /// I have pressed "Next round" or "Play again".
    pub moving_on: bool,
    /// In Practice.
    pub rival: Option<Rival>,
    pub opponent_gone: bool,
    /// In a first lobby, where people leave the page to send the link, silence is not a disconnection.
    pub opponent_away: bool,
    /// The round of an answer that arrived too late, once that round is no longer on screen.
    pub late_round: Option<u8>,
    pub refusal: Option<ClientError>,
}

impl View {
    /// Someone who opened the reply to a challenge, and played on neither side.
    pub fn is_onlooker(&self) -> bool {
        self.rival == Some(Rival::Onlooker)
    }

    /// A practice run has no referee to wait for.
    pub fn from_practice(practice: &Practice, now: ServerTime) -> Self {
        let duel = practice.snapshot();
        let given = |attempt: &Attempt| GivenAnswer { text: attempt.answer.clone(), has_arrived: true };
        Self {
            duel: Rc::new(duel.clone()),
            me: Side::First,
            phase: phase(duel, now),
            answer: practice.attempt(Side::First).map(given),
            moving_on: false,
            rival: Some(practice.rival()),
            opponent_gone: false,
            opponent_away: false,
            late_round: None,
            refusal: None,
        }
    }

    pub fn is_practice(&self) -> bool {
        self.duel.id.is_empty()
    }

    pub fn leave_cost(&self) -> Option<LeaveCost> {
        match self.phase {
            Phase::Final => None,
            _ if self.is_practice() => {
                self.duel.round.as_ref().filter(|_| self.rival == Some(Rival::Friend)).map(|_| LeaveCost::Game)
            }
            _ if self.opponent_gone => None,
            Phase::Lobby => {
                let is_inviting = self.me == Side::First && (!self.has_opponent() || self.opponent_away);
                is_inviting.then_some(LeaveCost::Invitation)
            }
            _ => (self.has_opponent() && self.duel.round.is_some()).then_some(LeaveCost::Game),
        }
    }

    pub fn has_opponent(&self) -> bool {
        self.duel.players.len() > 1
    }

    pub fn takes_answer(&self) -> bool {
        matches!(self.phase, Phase::Round { stage: Stage::Open, .. }) && self.answer.is_none()
    }
}

impl Room<Duel> {
    pub fn view(&self, now: DeviceTime) -> Option<View> {
        let state = self.state()?;
        let (duel, me) = (&state.snapshot, state.private.slot);
        let phase = phase(duel, self.clock().now(now));
        let moving_on = match (phase, &duel.round) {
            (Phase::Final, _) => duel.rematch_id.is_some() || self.outbox().iter().any(Action::ends_final_screen),
            (_, Some(round)) => duel.player(me)?.ready || self.outbox().contains(&Action::Ready(round.number)),
            _ => false,
        };
        let has_left = duel.player(me.other()).is_some_and(|opponent| opponent.left);
        let is_silent = self.disconnected_at().is_some_and(|at| now >= at) && self.online_for(now) >= RECONNECT_GRACE;
        let is_first_lobby = phase == Phase::Lobby && !duel.is_rematch;
        let refusal = self.refusal().filter(|(action, _)| match (action, phase) {
            (Action::Submit { round, .. }, Phase::Round { number, .. }) => *round == number,
            (Action::Rematch | Action::RematchWith { .. }, Phase::Final) => !has_left,
            (Action::OpenGroup, Phase::Final) => true,
            _ => false,
        });
        let late_round = match self.refusal().or(self.refusal_in_last_room()) {
            Some((Action::Submit { round, .. }, error)) if error.is(Refusal::TooLate) => Some(*round),
            _ => None,
        };
        Some(View {
            duel: duel.clone(),
            me,
            phase,
            answer: self.given_answer(state),
            moving_on,
            rival: None,
            opponent_gone: has_left || is_silent && !is_first_lobby,
            opponent_away: is_silent && is_first_lobby,
            late_round: late_round.filter(|_| refusal.is_none()),
            refusal: refusal.map(|(_, error)| error.clone()),
        })
    }

    /// When the view next changes even if nothing arrives from the referee.
    pub fn next_redraw(&self, now: DeviceTime) -> Option<DeviceTime> {
        let tick = duelz_rules::duel::phase::next_tick(&self.state()?.snapshot, self.clock().now(now));
        let absence = self.disconnected_at().filter(|&at| at > now);
        [tick.map(|tick| self.clock().on_device(tick)), absence].into_iter().flatten().min()
    }

    /// A blank answer is an error and keeps the attempt. A second or untimely one is ignored.
    pub fn submit(&mut self, typed: &str, now: DeviceTime) -> Result<(), ClientError> {
        let view = self.view(now).filter(View::takes_answer);
        if let Some(round) = view.as_ref().and_then(|view| view.duel.round.as_ref()) {
            let elapsed_ms = self.clock().now(now) - round.opens_at();
            self.act(Action::Submit { round: round.number, answer: answer::normalise(typed)?, elapsed_ms });
        }
        Ok(())
    }

    /// "Next round" on a result, and "Play again" at the end.
    pub fn move_on(&mut self, now: DeviceTime) {
        match self.view(now).filter(|view| !view.moving_on).map(|view| view.phase) {
            Some(Phase::Round { number, stage: Stage::Result }) if usize::from(number) < ROUNDS => {
                self.act(Action::Ready(number + 1));
            }
            Some(Phase::Final) => self.act(Action::Rematch),
            _ => {}
        }
    }

    pub fn change_mix(&mut self, now: DeviceTime) {
        if let Some(view) = self.view(now).filter(|view| view.phase == Phase::Final && !view.moving_on) {
            self.act(Action::RematchWith { is_mix: !view.duel.options.is_mix });
        }
    }

    pub fn play_something_else(&mut self, now: DeviceTime) {
        if self.view(now).is_some_and(|view| view.phase == Phase::Final && !view.moving_on) {
            self.act(Action::OpenGroup);
        }
    }

    fn given_answer(&self, state: &State<Duel>) -> Option<GivenAnswer> {
        let number = state.snapshot.round.as_ref()?.number;
        let has_arrived = state.snapshot.player(state.private.slot)?.answered;
        let stored = state.private.answer.as_ref().filter(|_| state.private.round == number);
        let sending = self.outbox().iter().find_map(|action| match action {
            Action::Submit { round, answer, .. } if *round == number => Some(answer),
            _ => None,
        });
        let text = stored.or(sending).cloned();
        (has_arrived || text.is_some()).then(|| GivenAnswer { text: text.unwrap_or_default(), has_arrived })
    }

    fn disconnected_at(&self) -> Option<DeviceTime> {
        Some(self.clock().on_device(self.state()?.presence? + DISCONNECTED_AFTER))
    }
}

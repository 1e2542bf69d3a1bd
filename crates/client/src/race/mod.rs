//! Puzzle Race on the room engine. The board answers at once, and its moves queue behind it.

mod released;

use crate::call::Call;
use crate::error::ClientError;
use crate::group::GroupGame;
use crate::refusal::Refusal;
use crate::room::{Entrance, LeaveCost, Room, State};
use duelz_rules::countdown::{TICK, next_step};
use duelz_rules::group::{Group, GroupSeat, SeatNumber};
use duelz_rules::name::Name;
use duelz_rules::race::board::{Board, LockedSlots, Piece, Slot};
use duelz_rules::race::standings::{Position, standings};
use duelz_rules::race::{self, Phase, Size};
use duelz_rules::time::{DeviceTime, Millis};
use duelz_rules::version::Version;
use released::ReleasedAction;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The most that the referee takes in one call.
const MAX_MOVES_IN_A_CALL: usize = 64;
/// The least time between a watcher's calls for the leaders' boards.
pub const WATCH_GAP: Millis = 1_000;

pub struct Race;

#[derive(Default, Deserialize)]
pub struct Changes {
    racers: Vec<RacerChange>,
}

#[derive(Deserialize)]
struct RacerChange {
    seat: SeatNumber,
    placed: usize,
    moves: u32,
    #[serde(default)]
    finish_ms: Option<Millis>,
    /// It is always there for a racer who is new.
    #[serde(default)]
    name: String,
}

#[derive(Debug, Deserialize)]
pub struct StoredBoard {
    race: u32,
    board: Board,
    moves: u32,
}

/// The reply of `watch_race`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Leaders {
    pub race: u32,
    /// Best first.
    pub boards: Vec<(SeatNumber, LockedSlots)>,
}

impl Leaders {
    pub fn board_of(&self, seat: SeatNumber) -> Option<LockedSlots> {
        self.boards.iter().find(|(other, _)| *other == seat).map(|&(_, locked)| locked)
    }
}

/// An action, after the number of the race that it was meant for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueuedAction(u32, Action);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The move's number, the piece, and the slot that it goes to, or None for the tray.
    Move(u32, Piece, Option<Slot>),
    #[serde(untagged)]
    Released(ReleasedAction),
}

impl GroupGame for Race {
    const ID: &'static str = "race";

    type PublicPart = race::Race;
    type PrivatePart = StoredBoard;
    type Changes = Changes;
    type History = ();
    type Action = QueuedAction;

    fn call(outbox: &[QueuedAction], since: Version) -> Option<(Call, usize)> {
        let QueuedAction(race, action) = outbox.first()?;
        match action {
            Action::Move(first, ..) => {
                let moves = moves_in_order(outbox, *race, *first);
                let call = Call::to("move_race_pieces").with("since", since).with("race", race);
                Some((call.with("first_move", first).with("moves", moves.join(",")), moves.len()))
            }
            Action::Released(action) => Some((action.call(*race, since), 1)),
        }
    }

    fn is_under_way(state: &State<Self>) -> bool {
        state.snapshot.game.starts_at.is_some() && !state.snapshot.game.is_over
    }

    fn merge(race: &mut race::Race, held: Option<&race::Race>, changes: Changes) {
        race.racers =
            held.filter(|held| held.number == race.number).map(|held| held.racers.clone()).unwrap_or_default();
        for RacerChange { seat, placed, moves, finish_ms, name } in changes.racers {
            match race.racers.iter_mut().find(|racer| racer.seat == seat) {
                Some(racer) => (racer.placed, racer.moves, racer.finish_ms) = (placed, moves, finish_ms),
                None => race.racers.push(race::Racer { seat, name, placed, moves, finish_ms }),
            }
        }
    }

    fn name_players(race: &mut race::Race, seats: &[GroupSeat]) {
        for racer in &mut race.racers {
            if let Some(seat) = seats.iter().find(|seat| seat.number == racer.seat) {
                racer.name.clone_from(&seat.name);
            }
        }
    }
}

/// The moves at the front of the outbox that follow one another, as `move_race_pieces` takes them.
fn moves_in_order(outbox: &[QueuedAction], race: u32, first: u32) -> Vec<String> {
    let mut moves = Vec::new();
    for queued in outbox.iter().take(MAX_MOVES_IN_A_CALL) {
        let QueuedAction(meant, Action::Move(number, piece, slot)) = *queued else { break };
        if meant != race || number != first.wrapping_add(moves.len() as u32) {
            break;
        }
        moves.push(match slot {
            Some(slot) => format!("{}:{}", piece.0, slot.0),
            None => format!("{}:", piece.0),
        });
    }
    moves
}

pub fn create(name: &Name, size: Size, picture: &str) -> Entrance {
    Entrance::New(
        Call::to("create_race").with("name", name.as_str()).with("size", size.side()).with("picture", picture),
    )
}

/// With no `picture`, the one in use stays.
pub fn choose_puzzle(race: u32, side: usize, picture: Option<&str>) -> Call {
    Call::to("choose_race_puzzle").with("race", race).with("size", side).with("picture", picture)
}

pub fn start(race: u32) -> Call {
    Call::to("start_race").with("race", race).without_since()
}

pub fn end(race: u32) -> Call {
    Call::to("end_race").with("race", race).without_since()
}

pub fn race_again(race: u32) -> Call {
    Call::to("race_again").with("race", race).without_since()
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub room: Rc<Group<race::Race>>,
    pub me: SeatNumber,
    pub phase: Phase,
    /// My board and move count, with moves still on their way. None for a watcher.
    pub mine: Option<(Board, u32)>,
    pub refusal: Option<ClientError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    Away,
    Left,
}

impl View {
    pub fn is_host(&self) -> bool {
        self.room.host == self.me
    }

    pub fn leave_cost(&self) -> Option<LeaveCost> {
        let is_racing = self.mine.is_some() && self.phase != Phase::Over && !self.has_finished();
        is_racing.then_some(LeaveCost::Game)
    }

    /// With my own row as my board has it, and without those who have been away for the whole race.
    pub fn standings(&self) -> Vec<(usize, race::Racer)> {
        let mut race = self.room.game.clone();
        race.racers.retain(|racer| racer.moves > 0 || self.absence_of(racer).is_none());
        if let Some((board, moves)) = self.mine.as_ref().filter(|_| self.phase != Phase::Over)
            && let Some(me) = race.racers.iter_mut().find(|racer| racer.seat == self.me)
        {
            (me.placed, me.moves) = (board.placed(), *moves);
        }
        standings(&race)
    }

    /// Whether the referee has my finish. My own board is finished a moment earlier.
    pub fn has_finished(&self) -> bool {
        self.finish_time().is_some()
    }

    pub fn finish_time(&self) -> Option<Millis> {
        self.room.game.racers.iter().find(|racer| racer.seat == self.me)?.finish_ms
    }

    pub fn position(&self) -> Option<Position> {
        let (board, moves) = self.mine.as_ref()?;
        Some(Position::of(&self.room.game, self.me, board.placed(), *moves))
    }

    /// Whether the leaders' boards are mine to see.
    pub fn is_watching(&self) -> bool {
        self.phase == Phase::Racing && (self.mine.is_none() || self.has_finished())
    }

    /// A word for a racer who has not finished and is not here.
    pub fn absence_of(&self, racer: &race::Racer) -> Option<Absence> {
        let absence = self
            .room
            .seat(racer.seat)
            .filter(|seat| !seat.has_left)
            .map_or(Some(Absence::Left), |seat| seat.away.then_some(Absence::Away));
        absence.filter(|_| racer.finish_ms.is_none())
    }

    /// The board while there is something to do on it.
    pub fn board_in_play(&self) -> Option<&(Board, u32)> {
        self.mine.as_ref().filter(|(board, _)| self.phase == Phase::Racing && !board.is_finished())
    }
}

impl Room<Race> {
    pub fn view(&self, now: DeviceTime) -> Option<View> {
        let state = self.state()?;
        let race = &state.snapshot.game;
        // After any other refused move, the board shows the referee's version.
        let late_moves = self
            .refusal()
            .filter(|(QueuedAction(meant, _), error)| error.is(Refusal::TooLate) && *meant == race.number);
        Some(View {
            room: state.snapshot.clone(),
            me: state.private.seat,
            phase: state.snapshot.game.phase(self.clock().now(now)),
            mine: self.predicted_board(state),
            refusal: late_moves.map(|(_, error)| error.clone()),
        })
    }

    /// The time since the start, and when that or the phase next reads differently.
    pub fn stopwatch(&self, now: DeviceTime) -> Option<(Millis, DeviceTime)> {
        let race = &self.state()?.snapshot.game;
        let (start, now) = (race.starts_at.filter(|_| !race.is_over)?, self.clock().now(now));
        Some((now - start, self.clock().on_device(next_step(start, TICK, now))))
    }

    /// The call for the leaders' boards, unless nothing has changed since the version that they were fetched at.
    pub fn watch(&self, fetched_at: Version, now: DeviceTime) -> Option<(Call, Version)> {
        let view = self.view(now).filter(|view| view.is_watching() && view.room.version > fetched_at)?;
        Some((self.in_room(Call::to("watch_race"))?, view.room.version))
    }

    /// Returns the board afterwards, or None if that was no move.
    pub fn move_piece(&mut self, piece: Piece, to: Option<Slot>, now: DeviceTime) -> Option<Board> {
        let view = self.view(now)?;
        let (mut board, moves) = view.board_in_play()?.clone();
        if !board.play(piece, to) {
            return None;
        }
        self.act(QueuedAction(view.room.game.number, Action::Move(moves + 1, piece, to)));
        Some(board)
    }

    fn predicted_board(&self, state: &State<Race>) -> Option<(Board, u32)> {
        let race = &state.snapshot.game;
        race.racers.iter().find(|racer| racer.seat == state.private.seat)?;
        // A start that came by broadcast has no private part yet, but every board starts empty.
        let stored = state.private.game.as_ref().filter(|stored| stored.race == race.number);
        let (mut board, mut moves) =
            stored.map_or((Board::empty(race.size), 0), |stored| (stored.board.clone(), stored.moves));
        for action in self.outbox() {
            if let QueuedAction(meant, Action::Move(number, piece, to)) = *action
                && (meant, number) == (race.number, moves + 1)
                && board.play(piece, to)
            {
                moves = number;
            }
        }
        Some((board, moves))
    }
}

//! Puzzle Race on the room engine. The board answers at once, and its moves queue behind it.

use crate::call::Call;
use crate::error::{ClientError, RefusalMessages};
use crate::group::{self, GroupGame};
use crate::room::{Entrance, LeaveCost, Room, State};
use duelz_rules::countdown::{TICK, next_step};
use duelz_rules::group::{Group, SeatNumber};
use duelz_rules::name::Name;
use duelz_rules::race::board::{Board, Piece, Slot};
use duelz_rules::race::{self, Phase, Size};
use duelz_rules::time::{DeviceTime, Millis};
use duelz_rules::version::Version;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub struct Race;

#[derive(Debug, Deserialize)]
pub struct StoredBoard {
    race: u32,
    board: Board,
    moves: u32,
}

/// An action, after the number of the race that it was meant for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueuedAction(u32, Action);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The move's number, the piece, and the slot that it goes to, or None for the tray.
    Move(u32, Piece, Option<Slot>),
    /// Pieces along a side, and a new picture if there is one.
    SetPuzzle(usize, Option<String>),
    Remove(SeatNumber),
    Start,
    End,
    Again,
}

impl GroupGame for Race {
    const ID: &'static str = "race";
    const REFUSAL_MESSAGES: RefusalMessages = &[
        ("too_late", "The race ended before your last moves arrived, so they didn't count."),
        ("bad_picture", "The picture could not be stored. Try again, or pick a built-in one."),
        ("too_many_pictures", "No more pictures can be stored right now. Pick a built-in one."),
    ];

    type PublicPart = race::Race;
    type PrivatePart = StoredBoard;
    type History = ();
    type Action = QueuedAction;

    fn call(QueuedAction(race, action): &QueuedAction, since: Version) -> Call {
        let call = match action {
            Action::Remove(seat) => return group::remove(*seat).with("since", since),
            Action::Move(number, piece, slot) => {
                Call::to("move_race_piece").with("move", number).with("piece", piece).with("slot", slot)
            }
            Action::SetPuzzle(size, picture) => {
                Call::to("choose_race_puzzle").with("since", since).with("size", size).with("picture", picture)
            }
            Action::Start => Call::to("start_race"),
            Action::End => Call::to("end_race"),
            Action::Again => Call::to("race_again"),
        };
        call.with("race", race)
    }
}

pub fn create(name: &Name, size: Size, picture: &str) -> Entrance {
    Entrance::New(
        Call::to("create_race").with("name", name.as_str()).with("size", size.side()).with("picture", picture),
    )
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub room: Rc<Group<race::Race>>,
    pub me: SeatNumber,
    pub phase: Phase,
    /// My board and move count, with moves still on their way. None for a watcher.
    pub mine: Option<(Board, u32)>,
    /// A request of the host's is on its way.
    pub is_busy: bool,
    pub refusal: Option<ClientError>,
}

impl View {
    pub fn is_host(&self) -> bool {
        self.room.host == self.me
    }

    pub fn leave_cost(&self) -> Option<LeaveCost> {
        let is_racing = self.mine.is_some() && self.phase != Phase::Over && !self.has_finished();
        group::leave_cost(&self.room, is_racing)
    }

    /// Whether the referee has my finish. My own board is finished a moment earlier.
    pub fn has_finished(&self) -> bool {
        self.room.game.racers.iter().any(|racer| racer.seat == self.me && racer.finish_ms.is_some())
    }

    /// A word for a racer who has not finished and is not here.
    pub fn absence_of(&self, racer: &race::Racer) -> Option<&'static str> {
        let absence = self.room.seat(racer.seat).map_or(Some("left"), |seat| seat.away.then_some("away"));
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
        let is_move = |action: &QueuedAction| matches!(action.1, Action::Move(..));
        let is_worth_showing = |(action, error): &&(QueuedAction, ClientError)| match error.refusal_code() {
            // It stays until the next race starts, since the player may only now have come back.
            Some("too_late") => action.0 == race.number || race.starts_at.is_none(),
            Some("not_host") => state.snapshot.host != state.private.seat && action.0 == race.number,
            // After any other refused move, the board shows the referee's version.
            _ => !is_move(action) && race.starts_at.is_none(),
        };
        Some(View {
            room: state.snapshot.clone(),
            me: state.private.seat,
            phase: state.snapshot.game.phase(self.clock().now(now)),
            mine: self.predicted_board(state),
            is_busy: !self.outbox().iter().all(is_move),
            refusal: self.refusal().filter(is_worth_showing).map(|(_, error)| error.clone()),
        })
    }

    /// Since the start, and when that or the phase next reads differently.
    pub fn stopwatch(&self, now: DeviceTime) -> Option<(Millis, DeviceTime)> {
        let race = &self.state()?.snapshot.game;
        let (start, now) = (race.starts_at.filter(|_| !race.is_over)?, self.clock().now(now));
        Some((now - start, self.clock().on_device(next_step(start, TICK, now))))
    }

    /// Returns the board afterwards, or None if that was no move.
    pub fn move_piece(&mut self, piece: Piece, to: Option<Slot>, now: DeviceTime) -> Option<Board> {
        let (mut board, moves) = self.view(now)?.board_in_play()?.clone();
        board.play(piece, to).then(|| self.send_action(Action::Move(moves + 1, piece, to)))?;
        Some(board)
    }

    pub fn send_action(&mut self, action: Action) {
        if let Some(race) = self.state().map(|state| state.snapshot.game.number) {
            self.act(QueuedAction(race, action));
        }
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

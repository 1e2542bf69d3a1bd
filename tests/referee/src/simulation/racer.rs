//! Someone who plays or watches a Puzzle Race. The host starts it once every racer has a seat.

use super::person::{LinkRecord, Person};
use crate::Referee;
use crate::room::stored_room;
use duelz_client::group;
use duelz_client::race::{self, Leaders, Race, View, WATCH_GAP};
use duelz_client::refusal::Refusal;
use duelz_client::room::{Entrance, Room};
use duelz_rules::Rng;
use duelz_rules::code::RoomCode;
use duelz_rules::name::Name;
use duelz_rules::race::board::{Board, Piece};
use duelz_rules::race::{Phase, Size};
use duelz_rules::time::{DeviceTime, Millis, ServerTime};
use duelz_rules::version::Version;
use rand::RngExt;
use rand::seq::IteratorRandom;

/// A minute until a racer counts as away, and then the wait for them.
const MIN_SILENCE_TO_MISS_THE_END: Millis = 240_000;
/// By then a race on good links has begun.
const WATCHERS_ARRIVE: Millis = 10_000;

pub struct Racer {
    number: usize,
    racers: usize,
    watchers: usize,
    size: Size,
    is_thinking: bool,
    /// As their own screen has it.
    board: Board,
    moves: u32,
    was_told_of_refusal: bool,
    last_view: Option<View>,
    boards_fetched_at: Version,
    board_bytes: usize,
}

impl Racer {
    pub fn group(racers: usize, side: u8) -> Vec<Self> {
        Self::watched(racers, 0, side)
    }

    pub fn watched(racers: usize, watchers: usize, side: u8) -> Vec<Self> {
        let size = Size::try_from(side).unwrap();
        let new = |number| Self {
            number,
            racers,
            watchers,
            size,
            is_thinking: false,
            board: Board::empty(size),
            moves: 0,
            was_told_of_refusal: false,
            last_view: None,
            boards_fetched_at: Version::default(),
            board_bytes: 0,
        };
        (0..racers + watchers).map(new).collect()
    }

    fn may_start(&self, room: &Room<Race>, view: &View) -> bool {
        view.phase == Phase::Lobby && view.is_host() && !room.has_requests() && view.room.seats.len() == self.racers
    }
}

impl Person for Racer {
    type Game = Race;
    type Intent = ();

    fn entrance(&self, code: Option<&RoomCode>) -> Entrance {
        let name = Name::parse(&format!("Racer {}", self.number)).unwrap();
        code.map_or_else(|| race::create(&name, self.size, "reef"), |code| group::join::<Race>(&name, code))
    }

    fn lateness(&self) -> Millis {
        if self.number < self.racers { 0 } else { WATCHERS_ARRIVE }
    }

    fn own_reply_bytes(&self) -> usize {
        self.board_bytes
    }

    fn look(&mut self, room: &Room<Race>, now: DeviceTime, rng: &mut Rng) -> Option<(Millis, ())> {
        let view = room.view(now)?;
        self.was_told_of_refusal |= view.refusal.as_ref().is_some_and(|error| error.is(Refusal::TooLate));
        if let Some(mine) = view.mine.as_ref().filter(|_| view.phase == Phase::Racing) {
            assert_eq!((&mine.0, mine.1), (&self.board, self.moves), "the board changed by itself");
        }
        let is_watching = view.is_watching();
        let has_work = is_watching || self.may_start(room, &view) || view.board_in_play().is_some();
        self.last_view = Some(view);
        (has_work && !std::mem::replace(&mut self.is_thinking, true))
            .then(|| (if is_watching { WATCH_GAP } else { rng.random_range(300..3_000) }, ()))
    }

    fn act(&mut self, (): (), room: &mut Room<Race>, now: DeviceTime, db: &mut Referee, rng: &mut Rng) {
        self.is_thinking = false;
        if room.view(now).is_some_and(|view| self.may_start(room, &view)) {
            return room.request(race::start(1));
        }
        if let Some((call, version)) = room.watch(self.boards_fetched_at, now) {
            let reply = db.try_call(call.function, &serde_json::from_str(&call.body()).unwrap()).unwrap();
            serde_json::from_str::<Leaders>(&reply).unwrap_or_else(|_| panic!("a watcher got {reply}"));
            (self.boards_fetched_at, self.board_bytes) = (version, self.board_bytes + reply.len());
        }
        let open_slots = || self.board.slots().map(|(slot, _)| slot).filter(|&slot| !self.board.is_locked(slot));
        let (Some(own), Some(any)) = (open_slots().choose(rng), open_slots().choose(rng)) else { return };
        let to = if rng.random_ratio(1, 8) { any } else { own };
        if let Some(board) = room.move_piece(Piece(own.0), Some(to), now) {
            (self.board, self.moves) = (board, self.moves + 1);
        }
    }

    fn next_sights(room: &Room<Race>) -> Vec<ServerTime> {
        room.state().and_then(|state| state.snapshot.game.starts_at).into_iter().collect()
    }

    fn forget_page(&mut self) {
        self.is_thinking = false;
    }

    fn is_done(&self) -> bool {
        self.last_view.as_ref().is_some_and(|view| view.phase == Phase::Over)
    }

    fn check(&self, referee: &mut Referee, link: &LinkRecord) {
        let view = self.last_view.as_ref().unwrap();
        let stored = stored_room(referee, &view.room.id)["game"].take();
        assert_eq!(view.room.game, serde_json::from_value(stored).unwrap());
        assert_eq!(view.room.seats.len(), self.racers + self.watchers);
        assert!(view.room.game.racers.iter().any(|racer| racer.finish_ms.is_some()), "silence alone ended the race");
        let me = view.room.game.racers.iter().find(|racer| racer.seat == view.me);
        if self.number < self.racers && me.is_none_or(|me| me.finish_ms.is_none()) {
            assert!(link.longest_silence >= MIN_SILENCE_TO_MISS_THE_END, "the race did not wait for a racer");
        }
        let counted = me.map_or(0, |me| me.moves);
        assert!(
            counted == self.moves || counted < self.moves && self.was_told_of_refusal,
            "{counted} of {} moves counted",
            self.moves
        );
    }
}

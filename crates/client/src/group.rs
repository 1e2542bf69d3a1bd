//! What the games for a whole group share on the room engine.

use crate::call::Call;
use crate::error::RefusalMessages;
use crate::room::{Entrance, Game, Header, History, LeaveCost, SeatFunctions, State};
use duelz_rules::code::RoomCode;
use duelz_rules::group::{Group, SeatNumber, SeatPrivate};
use duelz_rules::name::Name;
use duelz_rules::time::ServerTime;
use duelz_rules::version::Version;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game in the referee's shared rooms. That makes it a `Game`, where the items they share are described.
pub trait GroupGame: Sized + 'static {
    const ID: &'static str;
    const REFUSAL_MESSAGES: RefusalMessages;

    /// The game's parts of a snapshot, and of what one seat may see.
    type PublicPart: DeserializeOwned;
    type PrivatePart: DeserializeOwned;
    type History: History<Group<Self::PublicPart>>;
    type Action: Clone + PartialEq + Serialize + DeserializeOwned;

    fn call(action: &Self::Action, since: Version) -> Call;
    /// When to call for a reason that the referee can't know.
    fn own_due_at(_state: &State<Self>) -> Option<ServerTime> {
        None
    }
}

impl<G: GroupGame> Game for G {
    const ID: &'static str = <G as GroupGame>::ID;
    const FUNCTIONS: SeatFunctions =
        SeatFunctions { read: "read_room", heartbeat: "heartbeat_room", leave: "leave_room", asks_visibility: false };
    const REFUSAL_MESSAGES: RefusalMessages = <G as GroupGame>::REFUSAL_MESSAGES;

    type Snapshot = Group<G::PublicPart>;
    type Private = SeatPrivate<G::PrivatePart>;
    type Presence = ();
    type History = <G as GroupGame>::History;
    type Action = <G as GroupGame>::Action;

    fn header(room: &Self::Snapshot) -> Header<'_> {
        let Group { id, version, code, due_at, .. } = room;
        Header { room: id, version: *version, code: code.as_deref(), due_at: *due_at, moved_to: None }
    }

    fn topics(room: &Self::Snapshot) -> Vec<String> {
        vec![room.topic.clone()]
    }

    fn my_name(state: &State<Self>) -> &str {
        state.snapshot.name_of(state.private.seat)
    }

    fn call(action: &Self::Action, since: Version) -> Call {
        <G as GroupGame>::call(action, since)
    }

    fn due_at(state: &State<Self>) -> Option<ServerTime> {
        state.snapshot.due_at.into_iter().chain(G::own_due_at(state)).min()
    }
}

pub fn join<G: Game>(name: &Name, code: &RoomCode) -> Entrance {
    Entrance::New(Call::to("join_room").with("name", name.as_str()).with("code", code.as_str()).with("game", G::ID))
}

pub fn remove(seat: SeatNumber) -> Call {
    Call::to("remove_player").with("seat", seat)
}

/// `is_playing` is whether the player has a part in a game that is under way.
pub fn leave_cost<Game>(room: &Group<Game>, is_playing: bool) -> Option<LeaveCost> {
    if is_playing { Some(LeaveCost::Game) } else { (room.seats.len() == 1).then_some(LeaveCost::Room) }
}

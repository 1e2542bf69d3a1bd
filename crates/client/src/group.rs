//! What the games for a whole group share on the room engine.

use crate::call::Call;
use crate::room::{Entrance, Game, Header, SeatFunctions};
use duelz_rules::code::RoomCode;
use duelz_rules::group::{Group, SeatNumber};
use duelz_rules::name::Name;

pub const FUNCTIONS: SeatFunctions =
    SeatFunctions { read: "read_room", heartbeat: "heartbeat_room", leave: "leave_room", asks_visibility: false };

pub fn header<T>(group: &Group<T>) -> Header<'_> {
    Header {
        room: &group.id,
        version: group.version,
        code: group.code.as_deref(),
        due_at: group.due_at,
        moved_to: None,
    }
}

pub fn join<G: Game>(name: &Name, code: &RoomCode) -> Entrance {
    Entrance::New(Call::to("join_room").with("name", name.as_str()).with("code", code.as_str()).with("game", G::ID))
}

pub fn remove(seat: SeatNumber) -> Call {
    Call::to("remove_player").with("seat", seat)
}

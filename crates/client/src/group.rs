//! What the games for a whole group share on the room engine.

use crate::call::Call;
use crate::catalog::Listing;
use crate::room::{Applied, Entrance, Game, History, SeatFunctions, State, Summary};
use duelz_rules::code::RoomCode;
use duelz_rules::group::{Group, GroupSeat, Role, SeatNumber, SeatPrivate, SeatRequest};
use duelz_rules::name::Name;
use duelz_rules::time::ServerTime;
use duelz_rules::version::Version;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const JOIN_AS_SCREEN: &str = "join_room_as_screen";
const CHOOSE_SETTINGS: &str = "choose_settings";

/// A game in a group's room. Each is a `Game` too, and that trait describes the items of the same name.
pub trait GroupGame: Sized + 'static {
    const ID: &'static str;

    /// The game's parts of a snapshot, and of what one seat may see.
    type PublicPart: Clone + DeserializeOwned;
    type PrivatePart: DeserializeOwned;
    /// What `<game>_changes` writes, or `()` for a game whose whole part is in the header.
    type Changes: Default + DeserializeOwned;
    type History: History<Group<Self::PublicPart>>;
    type Action: Clone + PartialEq + Serialize + DeserializeOwned;

    fn call(outbox: &[Self::Action], since: Version) -> Option<(Call, usize)>;
    fn is_under_way(state: &State<Self>) -> bool;
    /// Applies `changes` to `part`, which is from the update's header if it had one, and else a copy of `held`.
    fn merge(_part: &mut Self::PublicPart, _held: Option<&Self::PublicPart>, _changes: Self::Changes) {}
    /// Gives the game's players the names that their seats have in the room.
    fn name_players(_part: &mut Self::PublicPart, _seats: &[GroupSeat]) {}
    /// When to call for a reason that the referee can't know.
    fn own_due_at(_state: &State<Self>) -> Option<ServerTime> {
        None
    }
}

/// What changed in a room after version `since`, as the referee's `room_update` writes it.
#[derive(Deserialize)]
#[serde(bound = "")]
pub struct Update<G: GroupGame> {
    version: Version,
    /// Missing only in the whole snapshot that a database which is still on release 1 sends.
    since: Option<Version>,
    header: Option<Header<G::PublicPart>>,
    /// The seats that are new or have changed.
    #[serde(default)]
    seats: Vec<GroupSeat>,
    game: Option<G::Changes>,
    /// In place of all the rest, the game that the room changed to after `since`, and the version at which it did.
    next_game: Option<(String, Version)>,
}

/// All of a room that changes rarely.
#[derive(Deserialize)]
struct Header<Part> {
    id: String,
    code: Option<String>,
    topic: String,
    due_at: Option<ServerTime>,
    host: SeatNumber,
    real_host: Option<SeatNumber>,
    is_locked: bool,
    #[serde(default)]
    is_finished: bool,
    #[serde(default)]
    has_friendly_names: bool,
    seats: Vec<SeatNumber>,
    #[serde(default)]
    on_screen: Vec<SeatNumber>,
    #[serde(default)]
    is_quiet: bool,
    #[serde(default)]
    left: Vec<SeatNumber>,
    #[serde(default)]
    seat_requests: Vec<SeatRequest>,
    game: Part,
}

impl<Part> Header<Part> {
    /// The header only numbers the seats. Each is among those that `changed`, or else as it was `held`.
    fn into_group(self, version: Version, changed: &[GroupSeat], held: Option<&Group<Part>>) -> Group<Part> {
        let held_seats = held.map_or(&[][..], |held| &held.seats);
        let seat = |number| changed.iter().chain(held_seats).find(|seat| seat.number == number).cloned();
        let mut seats: Vec<GroupSeat> = self.seats.into_iter().filter_map(seat).collect();
        for seat in &mut seats {
            seat.has_left = self.left.contains(&seat.number);
            seat.is_on_screen = self.on_screen.contains(&seat.number);
        }
        Group {
            id: self.id,
            version,
            code: self.code,
            topic: (!self.is_quiet).then_some(self.topic),
            due_at: self.due_at,
            host: self.host,
            real_host: self.real_host.unwrap_or(self.host),
            is_locked: self.is_locked,
            is_finished: self.is_finished,
            has_friendly_names: self.has_friendly_names,
            seats,
            seat_requests: self.seat_requests,
            game: self.game,
        }
    }
}

impl<G: GroupGame> Game for G {
    const ID: &'static str = <G as GroupGame>::ID;
    const FUNCTIONS: SeatFunctions =
        SeatFunctions { heartbeat: "heartbeat_room", leave: "step_out", asks_visibility: false };

    type Snapshot = Group<G::PublicPart>;
    type Update = Update<G>;
    type Private = SeatPrivate<G::PrivatePart>;
    type Presence = ();
    type History = <G as GroupGame>::History;
    type Action = <G as GroupGame>::Action;

    fn apply(held: Option<&Self::Snapshot>, update: Update<G>) -> Applied<Self::Snapshot> {
        let held_version = held.map(|held| held.version).unwrap_or_default();
        match update.next_game {
            Some((game, changed_at)) if changed_at > held_version => return Applied::NextGame(game),
            // This page opened after the change, and before its broadcast.
            Some(_) => return Applied::Gap,
            None => {}
        }
        if update.version < held_version {
            return Applied::Stale(update.version);
        } else if update.since.is_none_or(|since| since > held_version) {
            return Applied::Gap;
        }

        let may_change_private = update.header.is_some();
        let mut snapshot = match (update.header, held) {
            (Some(header), _) => header.into_group(update.version, &update.seats, held),
            (None, Some(held)) => Group { version: update.version, ..held.clone() },
            (None, None) => return Applied::Gap,
        };
        G::merge(&mut snapshot.game, held.map(|held| &held.game), update.game.unwrap_or_default());
        if may_change_private {
            let seats = snapshot.named_seats();
            G::name_players(&mut snapshot.game, &seats);
        }
        Applied::Snapshot { snapshot, may_change_private }
    }

    fn is_under_way(state: &State<Self>) -> bool {
        <G as GroupGame>::is_under_way(state)
    }

    fn summary(room: &Self::Snapshot) -> Summary<'_> {
        let Group { id, version, code, due_at, .. } = room;
        Summary { room: id, version: *version, code: code.as_deref(), due_at: *due_at, moved_to: None, next_game: None }
    }

    fn return_call() -> Call {
        Call::to("return_to_room").with("game", <G as GroupGame>::ID)
    }

    fn topics(room: &Self::Snapshot) -> Vec<String> {
        Vec::from_iter(room.topic.clone())
    }

    fn my_name(state: &State<Self>) -> &str {
        state.snapshot.name_of(state.private.seat)
    }

    fn call(outbox: &[Self::Action], since: Version) -> Option<(Call, usize)> {
        <G as GroupGame>::call(outbox, since)
    }

    fn keeps_seat_after_leaving(state: &State<Self>) -> bool {
        state.snapshot.seat(state.private.seat).is_some_and(|me| me.role != Role::Screen)
    }

    fn due_at(state: &State<Self>) -> Option<ServerTime> {
        state.snapshot.due_at.into_iter().chain(G::own_due_at(state)).min()
    }
}

pub fn join<G: Game>(name: &Name, code: &RoomCode) -> Entrance {
    Entrance::New(Call::to("join_room").with("name", name.as_str()).with("code", code.as_str()).with("game", G::ID))
}

pub fn join_as_screen<G: Game>(code: &RoomCode) -> Entrance {
    Entrance::New(Call::to(JOIN_AS_SCREEN).with("code", code.as_str()).with("game", G::ID))
}

pub fn is_for_screen(entrance: &Entrance) -> bool {
    matches!(entrance, Entrance::New(call) if call.function == JOIN_AS_SCREEN)
}

/// `name` is one of those in the game's `<game>_options`.
pub fn choose_setting(game: &str, name: &str, value: impl Serialize) -> Call {
    Call::to(CHOOSE_SETTINGS).with("game", game).with("settings", json!({ name: value }).to_string())
}

/// The value that the latest of these requests to do so gives the setting.
pub fn requested_setting<T: DeserializeOwned>(requests: &[Call], name: &str) -> Option<T> {
    requests.iter().rev().filter(|call| call.function == CHOOSE_SETTINGS).find_map(|call| {
        let settings: Value = serde_json::from_str(call.argument("settings")?.as_str()?).ok()?;
        T::deserialize(settings.get(name)?).ok()
    })
}

pub fn choose_game(game: &Listing) -> Call {
    Call::to("choose_game").with("game", game.id).with("rules", game.rules)
}

pub fn sit_out(sits_out: bool) -> Call {
    Call::to("set_sitting_out").with("sits_out", sits_out)
}

pub fn lock(is_locked: bool) -> Call {
    Call::to("set_room_lock").with("is_locked", is_locked)
}

pub fn hand_over_hosting(seat: SeatNumber) -> Call {
    Call::to("hand_over_hosting").with("seat", seat)
}

pub fn remove(seat: SeatNumber) -> Call {
    Call::to("remove_player").with("seat", seat)
}

pub fn ask_for_seat(seat: SeatNumber) -> Call {
    Call::to("ask_for_seat").with("seat", seat)
}

pub fn answer_seat_request(asker: SeatNumber, agrees: bool) -> Call {
    Call::to("answer_seat_request").with("asker", asker).with("agrees", agrees)
}

pub fn rename(seat: SeatNumber, is_friendly: bool) -> Call {
    Call::to("rename_player").with("seat", seat).with("is_friendly", is_friendly)
}

pub fn set_friendly_names(is_on: bool) -> Call {
    Call::to("set_friendly_names").with("is_on", is_on)
}

pub fn set_extra_time(seat: SeatNumber, is_on: bool) -> Call {
    Call::to("set_extra_time").with("seat", seat).with("is_on", is_on)
}

pub fn host_on_screen(is_on: bool) -> Call {
    Call::to("host_on_screen").with("is_on", is_on)
}

pub fn finish_evening(is_finished: bool) -> Call {
    Call::to("finish_evening").with("is_finished", is_finished)
}

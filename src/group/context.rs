//! A group's room without its game, for the parts that every game's screens share.

use crate::browser::document;
use crate::language::terms;
use crate::room::entry::{HostOnScreen, JoinAsScreen};
use crate::room::{RoomHandle, Status, use_room};
use crate::ui::{self, set_if_changed};
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_client::error::ClientError;
use duelz_client::group::{self, GroupGame};
use duelz_client::room::{Game, Room};
use duelz_rules::code::RoomCode;
use duelz_rules::group::{GroupSeat, Role, SeatNote, SeatNumber, SeatRequest};
use duelz_rules::time::DeviceTime;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, PartialEq)]
pub struct GroupView {
    /// With namesakes numbered.
    pub seats: Vec<GroupSeat>,
    pub me: SeatNumber,
    pub host: SeatNumber,
    pub real_host: SeatNumber,
    pub code: String,
    pub is_locked: bool,
    pub is_finished: bool,
    pub has_friendly_names: bool,
    pub notes: Vec<SeatNote>,
    pub seat_requests: Vec<SeatRequest>,
    /// The seat that I may have had in another browser.
    pub seat_to_ask_for: Option<SeatNumber>,
    /// Those that are on their way.
    pub requests: Vec<Call>,
    pub refusal: Option<ClientError>,
}

impl GroupView {
    fn of<G: GroupGame>(room: &Room<G>) -> Option<Self> {
        let state = room.state()?;
        let mut seats = state.snapshot.named_seats();
        for screen in seats.iter_mut().filter(|seat| seat.role == Role::Screen) {
            screen.name = terms::name_of_screen(&screen.name);
        }
        Some(Self {
            seats,
            me: state.private.seat,
            host: state.snapshot.host,
            real_host: state.snapshot.real_host,
            code: state.snapshot.code.clone().unwrap_or_default(),
            is_locked: state.snapshot.is_locked,
            is_finished: state.snapshot.is_finished,
            has_friendly_names: state.snapshot.has_friendly_names,
            notes: state.private.notes.clone(),
            seat_requests: state.snapshot.seat_requests.clone(),
            seat_to_ask_for: state.snapshot.seat_to_ask_for(state.private.seat),
            requests: room.requests().cloned().collect(),
            refusal: room.request_refusal().cloned(),
        })
    }

    pub fn is_host(&self) -> bool {
        self.me == self.host
    }

    pub fn note_on(&self, seat: SeatNumber) -> Option<&SeatNote> {
        self.notes.iter().find(|note| note.seat == seat)
    }

    /// Everyone but the big screens.
    pub fn people(&self) -> impl Iterator<Item = &GroupSeat> {
        self.seats.iter().filter(|seat| !seat.is_big_screen())
    }

    pub fn my_role(&self) -> Role {
        self.seats.iter().find(|seat| seat.number == self.me).map_or(Role::Plays, |me| me.role)
    }
}

/// In context for every screen of a group's game.
#[derive(Clone, Copy)]
pub struct GroupContext {
    pub(super) view: Signal<Option<GroupView>>,
    pub(super) game: &'static str,
    pub(super) shows_players: Signal<bool>,
    requests: Callback<Call>,
}

impl GroupContext {
    pub fn request(self, call: Call) {
        self.requests.call(call);
    }

    /// For a button, whose second tap must not ask again.
    pub fn request_once(self, call: Call) {
        if !self.is_sending(&call) {
            self.request(call);
        }
    }

    /// Whether a request to the same function is on its way.
    pub fn is_sending(self, call: &Call) -> bool {
        self.view.read().as_ref().is_some_and(|view| view.requests.iter().any(|sent| sent.function == call.function))
    }

    /// `name` is one of those in the game's `<game>_options`.
    pub fn choose_setting(self, name: &str, value: impl Serialize) {
        self.request(group::choose_setting(self.game, name, value));
    }

    /// What to show of a setting that the room has as `stored`. The host sees their own choice at once.
    pub fn setting<T: DeserializeOwned>(self, name: &str, stored: T) -> T {
        let view = self.view.read();
        view.as_ref().and_then(|view| group::requested_setting(&view.requests, name)).unwrap_or(stored)
    }

    pub fn is_screen(self) -> bool {
        self.view
            .read()
            .as_ref()
            .is_some_and(|view| view.seats.iter().any(|seat| seat.number == view.me && seat.is_big_screen()))
    }

    pub fn has_friendly_names(self) -> bool {
        self.view.read().as_ref().is_some_and(|view| view.has_friendly_names)
    }
}

/// `use_room`, for a group's game.
pub fn use_group<G: GroupGame>(redraw: impl Fn(&Room<G>, DeviceTime) -> Option<DeviceTime> + 'static) -> RoomHandle<G> {
    let view = use_signal(|| None);
    // Most redraws are ticks of a clock, and numbering 99 names for each would be wasted.
    let shown = use_hook(|| CopyValue::new(None));
    let room = use_room::<G>(move |room, now| {
        let source = room.state().map(|state| {
            (
                state.snapshot.id.clone(),
                state.snapshot.version,
                state.private.seat,
                state.private.notes.clone(),
                room.requests().len(),
            )
        });
        if shown.clone().replace(source.clone()) != source {
            set_if_changed(view, GroupView::of(room));
        }
        redraw(room, now)
    });
    let requests = use_callback(move |call| room.update(|room, _| room.request(call)).unwrap_or_default());
    let context = use_context_provider(|| GroupContext {
        view,
        game: <G as Game>::ID,
        shows_players: Signal::new(false),
        requests,
    });
    let join = use_callback(move |code: RoomCode| room.join(code.as_str(), group::join_as_screen::<G>(&code)));
    use_context_provider(|| JoinAsScreen(join));
    let HostOnScreen(mut wants_screen) = use_context_provider(|| HostOnScreen(CopyValue::new(false)));
    use_effect(move || {
        if *room.status.read() == Status::Seated && wants_screen.replace(false) {
            context.request(group::host_on_screen(true));
        }
    });
    // A Leave that was slow can reach the referee after the player's return.
    ui::use_change(
        move || view.read().as_ref().map(|view| view.seats.iter().any(|seat| seat.number == view.me && seat.has_left)),
        move |has_left, _| {
            if has_left {
                context.request(<G as Game>::return_call().without_since());
            }
        },
    );
    use_effect(move || {
        let is_screen = context.is_screen() && *room.status.read() == Status::Seated;
        document().body().map(|body| body.toggle_attribute_with_force("data-big-screen", is_screen));
    });
    room
}

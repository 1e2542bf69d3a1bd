//! A game's connection to its room, as signals. It also keeps storage and the address bar in step.

use super::connection::Connection;
use super::{invite, seats};
use crate::browser::address;
use crate::supabase;
use crate::ui::set_if_changed;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_client::room::{Entrance, Game, Room, Seat};
use duelz_rules::time::{DeviceTime, Millis};
use std::cell::RefCell;
use std::rc::Rc;

/// Keeps a seat recent enough for Home to offer, however long its room lasts.
const RESAVE_GAP: Millis = 300_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Outside,
    Entering,
    Returning,
    Seated,
    Failed(ClientError),
}

type Redraw<G> = Rc<dyn Fn(&Room<G>, DeviceTime) -> Option<DeviceTime>>;

pub struct RoomHandle<G: Game> {
    pub status: Signal<Status>,
    /// What is wrong with our own connection.
    pub connection_error: Signal<Option<ClientError>>,
    connection: CopyValue<Option<Rc<RefCell<Connection<G>>>>>,
    redraw: CopyValue<Redraw<G>>,
}

impl<G: Game> Copy for RoomHandle<G> {}

impl<G: Game> Clone for RoomHandle<G> {
    fn clone(&self) -> Self {
        *self
    }
}

/// `redraw` runs after each change to the room, and returns when it should run again regardless.
pub fn use_room<G: Game>(redraw: impl Fn(&Room<G>, DeviceTime) -> Option<DeviceTime> + 'static) -> RoomHandle<G> {
    let mut status = use_signal(|| Status::Outside);
    use_hook(|| {
        spawn(async move {
            if let Some(error) = supabase::settings_error().await.filter(|_| *status.peek() == Status::Outside) {
                status.set(Status::Failed(error));
            }
        })
    });
    use_hook(|| RoomHandle {
        status,
        connection_error: Signal::new(None),
        connection: CopyValue::new(None),
        redraw: CopyValue::new(Rc::new(redraw) as Redraw<G>),
    })
}

impl<G: Game> RoomHandle<G> {
    /// `code` is the room's code, or empty for a new room.
    pub fn enter(self, code: &str, entrance: Entrance) {
        self.connect(code.to_owned(), seats::token_for::<G>(code), entrance, Vec::new());
    }

    pub fn return_to(self, seat: Seat) {
        let is_this_tabs = seats::of_this_tab::<G>().is_some_and(|own| own.token == seat.token);
        let outbox = if is_this_tabs { seats::outbox::<G>() } else { Vec::new() };
        self.connect(String::new(), seat.token, Entrance::Return { room: seat.room }, outbox);
    }

    pub fn update<T>(self, change: impl FnOnce(&mut Room<G>, DeviceTime) -> T) -> Option<T> {
        let connection = self.connection.cloned()?;
        Some(connection.borrow_mut().update(change))
    }

    pub fn leave(mut self) {
        if let Some(connection) = self.connection.take() {
            let connection = connection.borrow();
            let may_return = connection.room().state().is_some_and(G::keeps_seat_after_leaving);
            if let Some((seat, leave_call)) = connection.room().seat().zip(connection.room().leave()) {
                if !may_return {
                    seats::forget::<G>(&seat.token);
                }
                wasm_bindgen_futures::spawn_local(async move {
                    // The referee still holds the seat, so its owner must be able to take it again.
                    if supabase::room_call(leave_call).await.is_err() {
                        seats::keep::<G>(&seat);
                    }
                });
            }
            seats::clear_tab_seat::<G>();
        }
        self.status.set(Status::Outside);
        self.connection_error.set(None);
    }

    fn connect(mut self, code: String, token: String, entrance: Entrance, outbox: Vec<G::Action>) {
        let waiting = if matches!(entrance, Entrance::New(_)) { Status::Entering } else { Status::Returning };
        let room = Room::new(token.clone(), entrance, outbox);
        let (mut saved_seat, mut saved_at, mut saved_outbox) = (None, DeviceTime::default(), None);
        let observer = move |room: &Room<G>, now| {
            let seat = room.seat();
            let status = match (room.ended(), &seat) {
                (Some(error), _) => Status::Failed(error.clone()),
                (None, Some(_)) => Status::Seated,
                (None, None) => waiting.clone(),
            };
            if let Some(game) = room.ended().and_then(ClientError::other_game) {
                address::open(&invite::path(game, &code));
                return None;
            } else if status == Status::Failed(ClientError::refused("no_seat")) {
                seats::forget::<G>(&token);
                seats::clear_tab_seat::<G>();
            } else if room.ended().is_some() && !seats::with_code::<G>(&code).is_empty() {
                // The seat or name that is taken may be the player's own, which the invite's page offers back.
                address::replace(&invite::query(Some(&code)));
            } else if let Some(seat) = seat {
                if saved_seat.as_ref() != Some(&seat) || now - saved_at >= RESAVE_GAP {
                    seats::save::<G>(&seat);
                    address::replace(&invite::query(seat.code.as_deref()));
                    (saved_seat, saved_at) = (Some(seat), now);
                }
                if saved_outbox.as_deref() != Some(room.outbox()) {
                    seats::save_outbox::<G>(saved_outbox.insert(room.outbox().to_vec()));
                }
            }
            set_if_changed(self.status, status);
            set_if_changed(self.connection_error, room.connection_error(now));
            self.redraw.cloned()(room, now)
        };
        self.connection.set(Some(Connection::open(room, Box::new(observer))));
    }
}

//! A game's connection to its room, as signals.

use super::connection::Connection;
use super::saved_seat::SavedSeat;
use super::seats::{HeldSeat, seats, token_for};
use super::{entry, invite, way_back};
use crate::browser::address;
use crate::browser::task::Task;
use crate::supabase;
use crate::ui::set_if_changed;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_client::group;
use duelz_client::refusal::Refusal;
use duelz_client::room::{Ending, Entrance, Game, Room};
use duelz_client::seats::StoredSeat;
use duelz_client::seats::way_back::{Choice, WayBack};
use duelz_rules::time::DeviceTime;
use gloo_timers::future::TimeoutFuture;
use std::cell::RefCell;
use std::rc::Rc;

const SEARCH_RETRY_MS: u32 = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Outside,
    Entering,
    Returning,
    Choosing(Choice),
    Seated,
    Failed(ClientError),
}

type Redraw<G> = Rc<dyn Fn(&Room<G>, DeviceTime) -> Option<DeviceTime>>;

pub struct RoomHandle<G: Game> {
    pub status: Signal<Status>,
    /// What is wrong with our own connection.
    pub connection_error: Signal<Option<ClientError>>,
    /// Whether the engine has stopped calling, because nothing has happened for a long time.
    pub is_idle: Signal<bool>,
    connection: CopyValue<Option<Rc<RefCell<Connection<G>>>>>,
    redraw: CopyValue<Redraw<G>>,
    /// The search for this browser's seats in a room.
    search: CopyValue<Option<Task>>,
    /// A code for which the player is to get a new seat, with no further search.
    joins_anew: CopyValue<Option<String>>,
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
        is_idle: Signal::new(false),
        connection: CopyValue::new(None),
        search: CopyValue::new(None),
        joins_anew: CopyValue::new(None),
        redraw: CopyValue::new(Rc::new(redraw) as Redraw<G>),
    })
}

impl<G: Game> RoomHandle<G> {
    /// `purpose` tells this form from the page's others, so that only a retry of it reuses its token.
    pub fn create(self, purpose: &str, entrance: Entrance) {
        self.connect(String::new(), token_for(G::ID, purpose), entrance);
    }

    /// Goes back to a seat that this browser holds in that room, and otherwise takes a new one.
    pub fn join(mut self, code: &str, entrance: Entrance) {
        let code = code.to_owned();
        self.status.set(Status::Entering);
        self.search.set(Some(Task::spawn(async move {
            let is_new = self.joins_anew.peek().as_ref() == Some(&code);
            match if is_new { Ok(WayBack::None) } else { way_back::find(&code, G::ID).await } {
                Ok(WayBack::None) => self.connect(code.clone(), token_for(G::ID, &code), entrance),
                Ok(way_back) => self.go_back(way_back),
                Err(error) => self.status.set(Status::Failed(error)),
            }
        })));
    }

    /// For a page that was opened by a room's link. Unless a seat is likely, the form shows meanwhile.
    pub fn follow_link(mut self, code: String) {
        let own = seats().own_candidate(G::ID, &code);
        let is_likely = own.is_some() || seats().knows_code(&code);
        if is_likely {
            self.status.set(Status::Returning);
        }
        self.search.set(Some(Task::spawn(async move {
            if let Some(own) = own {
                return self.go_back(way_back::among(own, G::ID).await);
            }
            let candidates = loop {
                match way_back::candidates(&code).await {
                    Ok(candidates) => break candidates,
                    Err(error) if is_likely => set_if_changed(self.connection_error, Some(error)),
                    // Submitting the form searches again.
                    Err(_) => return,
                }
                TimeoutFuture::new(SEARCH_RETRY_MS).await;
            };
            set_if_changed(self.connection_error, None);
            match way_back::among(candidates, G::ID).await {
                WayBack::None if is_likely => self.join_anew(code),
                WayBack::None => self.joins_anew.set(Some(code)),
                way_back => self.go_back(way_back),
            }
        })));
    }

    /// Shows the form, which then takes a new seat.
    pub fn join_anew(mut self, code: String) {
        seats().clear_tab_seat(G::ID);
        self.joins_anew.set(Some(code));
        self.connection_error.set(None);
        self.status.set(Status::Outside);
    }

    /// Takes the seat from any other tab. A seat in another game is on that game's page.
    pub fn return_to(self, StoredSeat { game, seat, .. }: StoredSeat) {
        if game == G::ID {
            // A seat that a search found may be stored under another game, or not at all.
            seats().keep_under(G::ID, &seat);
            self.connect(String::new(), seat.token, Entrance::Return { room: seat.room });
        } else {
            seats().set_tab_seat(&game, &seat);
            let go = if address::query().is_empty() { address::visit } else { address::open };
            go(&invite::path(&game, seat.code.as_deref().unwrap_or_default()));
        }
    }

    fn go_back(mut self, way_back: WayBack) {
        match way_back {
            WayBack::None => self.status.set(Status::Outside),
            WayBack::Seat(seat) => self.return_to(seat),
            WayBack::Choose(choice) => {
                address::replace(&invite::query(Some(&choice.code)));
                self.status.set(Status::Choosing(choice));
            }
        }
    }

    pub fn update<T>(self, change: impl FnOnce(&mut Room<G>, DeviceTime) -> T) -> Option<T> {
        let connection = self.connection.cloned()?;
        Some(connection.borrow_mut().update(change))
    }

    pub fn leave(mut self) {
        self.search.set(None);
        self.joins_anew.set(None);
        if let Some(connection) = self.connection.take() {
            let connection = connection.borrow();
            let room = connection.room();
            if let (Some(seat), Some(leave_call), None) = (room.seat(), room.leave(), room.ended()) {
                if !room.state().is_some_and(G::keeps_seat_after_leaving) {
                    seats().mark_left(G::ID, &seat);
                }
                wasm_bindgen_futures::spawn_local(async { drop(supabase::send(leave_call).await) });
            }
            seats().clear_tab_seat(G::ID);
        }
        self.status.set(Status::Outside);
        self.connection_error.set(None);
    }

    /// `code` is the one that was typed, if any.
    fn connect(mut self, code: String, token: String, entrance: Entrance) {
        let waiting = if matches!(entrance, Entrance::New(_)) { Status::Entering } else { Status::Returning };
        let is_screen = group::is_for_screen(&entrance);
        let room = Room::new(token.clone(), entrance, seats().outbox::<G>(&token));
        let mut saved = SavedSeat::<G>::default();
        // Any update runs the observer, which then finds that the seat is taken.
        let on_taken = move || self.update(|_, _| {}).unwrap_or_default();
        let mut held = (waiting == Status::Returning).then(|| HeldSeat::new(&token, on_taken));
        let mut is_leaving_page = false;
        let observer = move |room: &Room<G>, now| {
            if is_leaving_page {
                return None;
            } else if held.as_ref().is_some_and(HeldSeat::is_taken) {
                self.stop_for_other_tab(&token);
                return None;
            }
            let status = match (room.ended(), room.seat()) {
                (Some(Ending::NextGame(game)), seat) => {
                    (is_leaving_page, held) = (true, None);
                    let seats_code = seats().move_to_game(G::ID, game, &token, seat);
                    if seats_code.is_none() {
                        entry::resubmit_on_next_page(&code, is_screen);
                    }
                    address::open(&invite::path(game, seats_code.as_ref().unwrap_or(&code)));
                    return None;
                }
                (Some(Ending::Failed(error)), _) => {
                    if error.is(Refusal::NoSeat) {
                        seats().forget(G::ID, &token);
                        seats().clear_tab_seat(G::ID);
                    }
                    Status::Failed(error.clone())
                }
                (None, Some(seat)) => {
                    held.get_or_insert_with(|| HeldSeat::new(&token, on_taken));
                    saved.update(seat, room.outbox(), now);
                    Status::Seated
                }
                (None, None) => waiting.clone(),
            };
            set_if_changed(self.status, status);
            set_if_changed(self.connection_error, room.connection_error(now));
            set_if_changed(self.is_idle, room.is_idle(now));
            self.redraw.cloned()(room, now)
        };
        self.connection.set(Some(Connection::open(room, Box::new(observer))));
    }

    fn stop_for_other_tab(mut self, token: &str) {
        self.connection.set(None);
        self.connection_error.set(None);
        self.go_back(WayBack::Choose(seats().taken_over(token)));
    }
}

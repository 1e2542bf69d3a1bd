//! A game's connection to its room, as signals.

use super::connection::Connection;
use super::saved_seat::SavedSeat;
use super::seats::{self, StoredSeat};
use super::tabs::Claim;
use super::way_back::{self, Choice, Reason, WayBack};
use super::{entry, invite};
use crate::browser::address;
use crate::browser::task::Task;
use crate::supabase;
use crate::ui::set_if_changed;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_client::room::{Entrance, Game, Room, Seat};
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
        self.connect(String::new(), seats::token_for(G::ID, purpose), entrance);
    }

    /// Goes back to a seat that this browser holds in that room, and otherwise takes a new one.
    pub fn join(mut self, code: &str, entrance: Entrance) {
        let code = code.to_owned();
        self.status.set(Status::Entering);
        self.search.set(Some(Task::spawn(async move {
            let is_new = self.joins_anew.peek().as_ref() == Some(&code);
            match if is_new { Ok(WayBack::None) } else { way_back::find(&code, G::ID).await } {
                Ok(WayBack::None) => self.connect(code.clone(), seats::token_for(G::ID, &code), entrance),
                Ok(way_back) => self.go_back(way_back),
                Err(error) => self.status.set(Status::Failed(error)),
            }
        })));
    }

    /// For a page that was opened by a room's link. Unless a seat is likely, the form shows meanwhile.
    pub fn follow_link(mut self, code: String) {
        let own = seats::of_this_tab(G::ID).filter(|own| own.code.as_deref().unwrap_or_default() == code);
        let is_likely = own.is_some() || seats::knows_code(&code);
        if is_likely {
            self.status.set(Status::Returning);
        }
        self.search.set(Some(Task::spawn(async move {
            if let Some(own) = own {
                return self.go_back(way_back::among(vec![StoredSeat::new(G::ID, own)], &code, G::ID).await);
            }
            loop {
                match way_back::find(&code, G::ID).await {
                    Ok(WayBack::None) if !is_likely => return self.joins_anew.set(Some(code)),
                    Ok(WayBack::None) => return self.join_anew(code),
                    Ok(way_back) => return self.go_back(way_back),
                    Err(error) if is_likely => set_if_changed(self.connection_error, Some(error)),
                    // Submitting the form searches again.
                    Err(_) => return,
                }
                TimeoutFuture::new(SEARCH_RETRY_MS).await;
            }
        })));
    }

    /// Shows the form, which then takes a new seat.
    pub fn join_anew(mut self, code: String) {
        seats::clear_tab_seat(G::ID);
        self.joins_anew.set(Some(code));
        self.connection_error.set(None);
        self.status.set(Status::Outside);
    }

    /// Takes the seat from any other tab. A seat in another game is on that game's page.
    pub fn return_to(self, StoredSeat { game, seat, .. }: StoredSeat) {
        if game == G::ID {
            // A seat that a search found may be stored under another game, or not at all.
            seats::keep_under(G::ID, &seat);
            self.connect(String::new(), seat.token, Entrance::Return { room: seat.room });
        } else {
            seats::set_tab_seat(&game, &seat);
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
            if let Some((seat, leave_call)) = room.seat().zip(room.leave()).filter(|_| room.ended().is_none()) {
                if !room.state().is_some_and(G::keeps_seat_after_leaving) {
                    seats::mark_left(G::ID, seat);
                }
                wasm_bindgen_futures::spawn_local(async { drop(supabase::room_call(leave_call).await) });
            }
            seats::clear_tab_seat(G::ID);
        }
        self.status.set(Status::Outside);
        self.connection_error.set(None);
    }

    /// `code` is the one that was typed, if any.
    fn connect(mut self, code: String, token: String, entrance: Entrance) {
        let waiting = if matches!(entrance, Entrance::New(_)) { Status::Entering } else { Status::Returning };
        let room = Room::new(token.clone(), entrance, seats::outbox::<G>(&token));
        let mut saved = SavedSeat::<G>::default();
        // Any update runs the observer, which then finds that the claim is taken.
        let on_taken = move || self.update(|_, _| {}).unwrap_or_default();
        let mut claim = (waiting == Status::Returning).then(|| Claim::new(&token, on_taken));
        let mut is_leaving_page = false;
        let observer = move |room: &Room<G>, now| {
            if claim.as_ref().is_some_and(Claim::is_taken) {
                self.stop_for_other_tab(&token);
                return None;
            }
            if let Some(game) = room.ended().and_then(ClientError::other_game) {
                if !std::mem::replace(&mut is_leaving_page, true) {
                    claim.take();
                    open_other_game(G::ID, game, &token, room.seat(), &code);
                }
                return None;
            }
            let status = match (room.ended(), room.seat()) {
                (Some(error), _) => Status::Failed(error.clone()),
                (None, Some(seat)) => {
                    claim.get_or_insert_with(|| Claim::new(&token, on_taken));
                    saved.update(seat, room.outbox(), now);
                    Status::Seated
                }
                (None, None) => waiting.clone(),
            };
            if room.ended().and_then(ClientError::refusal_code) == Some("no_seat") {
                seats::forget(G::ID, &token);
                seats::clear_tab_seat(G::ID);
            }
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
        let seats: Vec<StoredSeat> = seats::all().into_iter().filter(|stored| stored.seat.token == token).collect();
        let code = seats.first().and_then(|stored| stored.seat.code.clone()).unwrap_or_default();
        self.go_back(WayBack::Choose(Choice { code, seats, reason: Reason::TakenOver }));
    }
}

/// Goes to the page of the game that the room is on, with the seat or, if there is none yet, with `typed_code`.
fn open_other_game(from: &str, to: &str, token: &str, latest: Option<Seat>, typed_code: &str) {
    let stored = seats::all().into_iter().map(|stored| stored.seat).find(|seat| seat.token == token);
    // A duel has given its code to the group's room.
    let stored_code = stored.as_ref().and_then(|seat| seat.code.clone());
    let Some(mut seat) = latest.or(stored) else {
        entry::resubmit_on_next_page(typed_code);
        return address::open(&invite::path(to, typed_code));
    };
    seat.code = seat.code.or(stored_code);
    seats::forget(from, token);
    seats::clear_tab_seat(from);
    seats::save(to, &seat);
    address::open(&invite::path(to, seat.code.as_deref().unwrap_or_default()));
}

//! Seats in storage. The browser keeps them all with their unsent actions, and each tab knows its own.

use super::tabs;
use crate::browser::storage::Store;
use crate::browser::{date_now, random_bytes};
use duelz_client::room::{Game, Seat, seat};

/// src/page/first-screen.ts reads these two.
const LAST_NAME: &str = "duelz.name";
const CODES: &str = "duelz.codes";
/// Tokens of a create or join that has had no reply. Each may hold a seat all the same.
const UNANSWERED: &str = "duelz.unanswered";
/// `find_seats` reads 100 tokens, which must cover every game's seats and the unanswered ones.
const MAX_SEATS_PER_GAME: usize = 8;
const MAX_CODES: usize = 40;
const MAX_UNANSWERED: usize = 4;
const RECENT_MINUTES: u32 = 60;
/// In place of the minute, for a seat that the player has left and Home should not offer.
const LEFT: u32 = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct StoredSeat {
    pub game: String,
    pub seat: Seat,
    /// When it was last saved, by the device's date. That decides only which seat Home offers.
    minute: u32,
}

impl StoredSeat {
    pub fn new(game: &str, seat: Seat) -> Self {
        Self { game: game.to_owned(), seat, minute: minute() }
    }

    pub fn was_left(&self) -> bool {
        self.minute == LEFT
    }
}

fn key(game: &str, name: &str) -> String {
    format!("duelz.{game}.{name}")
}

fn outbox_key(token: &str) -> String {
    key("outbox", token)
}

fn minute() -> u32 {
    (date_now() / 60_000) as u32
}

/// Newest first.
fn of_game(game: &str) -> Vec<(u32, Seat)> {
    Store::Browser.read(&key(game, "seats")).unwrap_or_default()
}

/// The seats of every game, since any page can lead back to any of them.
pub fn all() -> Vec<StoredSeat> {
    let mut all = Vec::new();
    for key in Store::Browser.keys() {
        if let Some(game) = key.strip_prefix("duelz.").and_then(|rest| rest.strip_suffix(".seats")) {
            all.extend(of_game(game).into_iter().map(|(minute, seat)| StoredSeat { game: game.into(), seat, minute }));
        }
    }
    all
}

pub fn most_recent() -> Option<StoredSeat> {
    // A game's list is newest first, and of equals `max_by_key` takes the last.
    let latest = all().into_iter().rev().max_by_key(|stored| stored.minute)?;
    (latest.minute.abs_diff(minute()) < RECENT_MINUTES).then_some(latest)
}

fn replace(game: &str, token: &str, with: Option<(u32, Seat)>) {
    let mut seats = of_game(game);
    seats.retain(|(_, other)| other.token != token);
    with.into_iter().for_each(|seat| seats.insert(0, seat));
    for (_, dropped) in seats.split_off(seats.len().min(MAX_SEATS_PER_GAME)) {
        drop_outbox_and_claim(&dropped.token);
    }
    Store::Browser.write(&key(game, "seats"), seats);
}

fn drop_outbox_and_claim(token: &str) {
    Store::Browser.remove(&outbox_key(token));
    tabs::forget(token);
}

/// Makes it this tab's seat too.
pub fn save(game: &str, seat: &Seat) {
    replace(game, &seat.token, Some((minute(), seat.clone())));
    set_tab_seat(game, seat);
    Store::Tab.remove(&key(game, "entering"));
    remove_from_list(UNANSWERED, &seat.token);
    seat.code.as_ref().inspect(|code| add_to_list(CODES, code, MAX_CODES));
}

/// Stores the seat as one of `game` alone. Actions that another game had not sent are dropped.
pub fn keep_under(game: &str, seat: &Seat) {
    for stored in all().iter().filter(|stored| stored.seat.token == seat.token && stored.game != game) {
        forget(&stored.game, &seat.token);
    }
    replace(game, &seat.token, Some((minute(), seat.clone())));
}

/// It stays stored, because the referee may still hold it: a duel's seat outlasts leaving, and a leave can be lost.
pub fn mark_left(game: &str, seat: Seat) {
    replace(game, &seat.token.clone(), Some((LEFT, seat)));
}

pub fn forget(game: &str, token: &str) {
    replace(game, token, None);
    drop_outbox_and_claim(token);
}

pub fn of_this_tab(game: &str) -> Option<Seat> {
    Store::Tab.read(&key(game, "seat"))
}

/// Whether another page in this tab would find the seat.
pub fn outlives_page(game: &str) -> bool {
    Store::Tab.is_saved(&key(game, "seat"))
}

pub fn set_tab_seat(game: &str, seat: &Seat) {
    Store::Tab.write(&key(game, "seat"), seat);
}

/// The tab no longer returns to its seat by itself.
pub fn clear_tab_seat(game: &str) {
    Store::Tab.remove(&key(game, "seat"));
}

/// Whether this browser has sat in a room with the code, so that its link probably leads to a seat.
pub fn knows_code(code: &str) -> bool {
    list(CODES).iter().any(|known| known == code)
        || all().iter().any(|stored| stored.seat.code.as_deref() == Some(code))
}

pub fn save_outbox<G: Game>(token: &str, outbox: &[G::Action]) {
    Store::Browser.write(&outbox_key(token), outbox);
    Store::Tab.remove(&key(G::ID, "outbox"));
}

pub fn outbox<G: Game>(token: &str) -> Vec<G::Action> {
    // Release 1 kept the outbox in the tab.
    let in_tab =
        of_this_tab(G::ID).filter(|own| own.token == token).and_then(|_| Store::Tab.read(&key(G::ID, "outbox")));
    in_tab.or_else(|| Store::Browser.read(&outbox_key(token))).unwrap_or_default()
}

/// `purpose` is the code of a join, or names the form of a create. Trying the same one again uses the same
/// token, in case only the reply was lost.
pub fn token_for(game: &str, purpose: &str) -> String {
    let earlier = Store::Tab.get(&key(game, "entering"));
    let token = earlier.as_ref().and_then(|entering| entering.strip_prefix(purpose)?.strip_prefix(' '));
    let token = token.map_or_else(|| seat::token(random_bytes()), str::to_owned);
    Store::Tab.set(&key(game, "entering"), &format!("{purpose} {token}"));
    add_to_list(UNANSWERED, &token, MAX_UNANSWERED);
    token
}

pub fn unanswered_tokens() -> Vec<String> {
    list(UNANSWERED)
}

fn list(key: &str) -> Vec<String> {
    Store::Browser.read(key).unwrap_or_default()
}

fn remove_from_list(key: &str, item: &str) {
    Store::Browser.write(key, list(key).into_iter().filter(|other| other != item).collect::<Vec<_>>());
}

/// At the front. Items past the first `max` are dropped.
fn add_to_list(key: &str, item: &str, max: usize) {
    let others = list(key).into_iter().filter(|other| other != item);
    Store::Browser.write(key, std::iter::once(item.to_owned()).chain(others).take(max).collect::<Vec<_>>());
}

pub fn last_name() -> String {
    Store::Browser.get(LAST_NAME).unwrap_or_default()
}

pub fn remember_name(name: &str) {
    Store::Browser.set(LAST_NAME, name);
}

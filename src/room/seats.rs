//! Seats in storage. The browser keeps them all; each tab knows which one is its own.

use crate::browser::random_bytes;
use crate::browser::storage::Store;
use duelz_client::room::{Game, Seat, seat};

/// src/page/first-screen.ts reads this and the tab's seat too.
const LAST_NAME: &str = "duelz.name";
const MAX_SEATS: usize = 8;
const RECENT_MINUTES: u32 = 60;

fn key<G: Game>(name: &str) -> String {
    format!("duelz.{}.{name}", G::ID)
}

/// The device's date may be wrong. It decides only which seat Home suggests.
fn minute() -> u32 {
    (web_sys::js_sys::Date::now() / 60_000.0) as u32
}

/// Newest first, each with the minute it was saved.
fn stored<G: Game>() -> Vec<(u32, Seat)> {
    Store::Browser.read(&key::<G>("seats")).unwrap_or_default()
}

fn replace<G: Game>(token: &str, seat: Option<&Seat>) {
    let mut seats = stored::<G>();
    seats.retain(|(_, other)| other.token != token);
    if let Some(seat) = seat {
        seats.insert(0, (minute(), seat.clone()));
    }
    seats.truncate(MAX_SEATS);
    Store::Browser.write(&key::<G>("seats"), seats);
}

/// Among the browser's seats, without making it this tab's.
pub fn keep<G: Game>(seat: &Seat) {
    replace::<G>(&seat.token, Some(seat));
}

pub fn save<G: Game>(seat: &Seat) {
    keep::<G>(seat);
    Store::Tab.write(&key::<G>("seat"), seat);
    Store::Tab.remove(&key::<G>("entering"));
}

/// The tab no longer returns to its seat by itself.
pub fn clear_tab_seat<G: Game>() {
    Store::Tab.remove(&key::<G>("seat"));
    Store::Tab.remove(&key::<G>("outbox"));
}

pub fn forget<G: Game>(token: &str) {
    replace::<G>(token, None);
}

pub fn of_this_tab<G: Game>() -> Option<Seat> {
    Store::Tab.read(&key::<G>("seat"))
}

pub fn with_code<G: Game>(code: &str) -> Vec<Seat> {
    stored::<G>().into_iter().map(|(_, seat)| seat).filter(|seat| seat.code.as_deref() == Some(code)).collect()
}

pub fn most_recent<G: Game>() -> Option<Seat> {
    let (saved, seat) = stored::<G>().into_iter().next()?;
    (saved.abs_diff(minute()) < RECENT_MINUTES).then_some(seat)
}

pub fn save_outbox<G: Game>(outbox: &[G::Action]) {
    Store::Tab.write(&key::<G>("outbox"), outbox);
}

pub fn outbox<G: Game>() -> Vec<G::Action> {
    Store::Tab.read(&key::<G>("outbox")).unwrap_or_default()
}

/// Trying the same code again uses the same token, in case only the reply was lost.
pub fn token_for<G: Game>(code: &str) -> String {
    let earlier = Store::Tab.get(&key::<G>("entering"));
    let token = earlier.as_ref().and_then(|entering| entering.strip_prefix(code)?.strip_prefix(' '));
    let token = token.map_or_else(|| seat::token(random_bytes()), str::to_owned);
    Store::Tab.set(&key::<G>("entering"), &format!("{code} {token}"));
    token
}

pub fn last_name() -> String {
    Store::Browser.get(LAST_NAME).unwrap_or_default()
}

pub fn remember_name(name: &str) {
    Store::Browser.set(LAST_NAME, name);
}

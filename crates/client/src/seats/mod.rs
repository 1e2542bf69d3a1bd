//! Seats in storage, and the way back to them. The browser keeps them all with their unsent actions, and each
//! tab knows its own.

mod storage;
pub mod tabs;
pub mod way_back;

pub use storage::Storage;

use crate::room::seat::{self, TokenBytes};
use crate::room::{Game, Seat};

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
    /// When it was last saved. That decides only which seat Home offers.
    minute: u32,
}

pub struct Seats<S> {
    /// Shared by every tab, and kept.
    pub browser: S,
    /// This tab's own.
    pub tab: S,
    /// Since 1970, by the device's date, which may be wrong.
    pub minute: u32,
}

fn key(game: &str, name: &str) -> String {
    format!("duelz.{game}.{name}")
}

fn outbox_key(token: &str) -> String {
    key("outbox", token)
}

impl<S: Storage> Seats<S> {
    /// The seats of every game, since any page can lead back to any of them.
    pub fn all(&self) -> Vec<StoredSeat> {
        let mut all = Vec::new();
        for key in self.browser.keys() {
            let Some(game) = key.strip_prefix("duelz.").and_then(|rest| rest.strip_suffix(".seats")) else { continue };
            for (minute, seat) in self.of_game(game) {
                all.push(StoredSeat { game: game.to_owned(), seat, minute });
            }
        }
        all
    }

    pub fn with_token(&self, token: &str) -> Option<StoredSeat> {
        self.all().into_iter().find(|stored| stored.seat.token == token)
    }

    pub fn most_recent(&self) -> Option<StoredSeat> {
        // A game's list is newest first, and of equals `max_by_key` takes the last.
        let latest = self.all().into_iter().rev().max_by_key(|stored| stored.minute)?;
        (latest.minute.abs_diff(self.minute) < RECENT_MINUTES).then_some(latest)
    }

    /// Makes it this tab's seat too.
    pub fn save(&self, game: &str, seat: &Seat) {
        self.put_first(game, seat, self.minute);
        self.set_tab_seat(game, seat);
        self.tab.remove(&key(game, "entering"));
        self.remove_from_list(UNANSWERED, &seat.token);
        if let Some(code) = &seat.code {
            self.browser.put_first(CODES, code.to_owned(), MAX_CODES, String::eq);
        }
    }

    /// Stores the seat as one of `game` alone. Actions that another game had not sent are dropped.
    pub fn keep_under(&self, game: &str, seat: &Seat) {
        for stored in self.all() {
            if stored.seat.token == seat.token && stored.game != game {
                self.forget(&stored.game, &seat.token);
            }
        }
        self.put_first(game, seat, self.minute);
    }

    /// Takes a seat to the game that its room has gone on to, and returns the room's code. `latest` is None if the
    /// page never got the seat's snapshot. Returns None if it has no seat at all.
    pub fn move_to_game(&self, from: &str, to: &str, token: &str, latest: Option<Seat>) -> Option<String> {
        let stored = self.with_token(token).map(|stored| stored.seat);
        let stored_code = stored.as_ref().and_then(|seat| seat.code.clone());
        let mut seat = latest.or(stored)?;
        // A duel has given its code to the group's room.
        seat.code = seat.code.or(stored_code);
        self.forget(from, token);
        self.clear_tab_seat(from);
        self.save(to, &seat);
        Some(seat.code.unwrap_or_default())
    }

    /// It stays stored, because the referee may still hold it: a duel's seat outlasts leaving, and a leave can be lost.
    pub fn mark_left(&self, game: &str, seat: &Seat) {
        self.put_first(game, seat, LEFT);
    }

    pub fn forget(&self, game: &str, token: &str) {
        self.browser.write(&key(game, "seats"), self.others_of_game(game, token));
        self.drop_outbox_and_claim(token);
    }

    pub fn of_this_tab(&self, game: &str) -> Option<Seat> {
        self.tab.read(&tab_seat_key(game))
    }

    pub fn set_tab_seat(&self, game: &str, seat: &Seat) {
        self.tab.write(&tab_seat_key(game), seat);
    }

    /// The tab no longer returns to its seat by itself.
    pub fn clear_tab_seat(&self, game: &str) {
        self.tab.remove(&tab_seat_key(game));
    }

    /// Whether this browser has sat in a room with the code, so that its link probably leads to a seat.
    pub fn knows_code(&self, code: &str) -> bool {
        self.list(CODES).iter().any(|known| known == code)
            || self.all().iter().any(|stored| stored.seat.code.as_deref() == Some(code))
    }

    pub fn save_outbox<G: Game>(&self, token: &str, outbox: &[G::Action]) {
        self.browser.write(&outbox_key(token), outbox);
        self.tab.remove(&key(G::ID, "outbox"));
    }

    pub fn outbox<G: Game>(&self, token: &str) -> Vec<G::Action> {
        // Release 1 kept the outbox in the tab.
        let is_tabs_seat = self.of_this_tab(G::ID).is_some_and(|own| own.token == token);
        if is_tabs_seat && let Some(outbox) = self.tab.read(&key(G::ID, "outbox")) {
            return outbox;
        }
        self.browser.read(&outbox_key(token)).unwrap_or_default()
    }

    /// `purpose` is the code of a join, or names the form of a create. Trying the same one again uses the same
    /// token, in case only the reply was lost.
    pub fn token_for(&self, game: &str, purpose: &str, random: TokenBytes) -> String {
        let earlier = self.tab.get(&key(game, "entering")).unwrap_or_default();
        let token = match earlier.split_once(' ') {
            Some((earlier_purpose, token)) if earlier_purpose == purpose => token.to_owned(),
            _ => seat::token(random),
        };
        self.tab.set(&key(game, "entering"), &format!("{purpose} {token}"));
        self.browser.put_first(UNANSWERED, token.to_owned(), MAX_UNANSWERED, String::eq);
        token
    }

    pub fn last_name(&self) -> String {
        self.browser.get(LAST_NAME).unwrap_or_default()
    }

    pub fn remember_name(&self, name: &str) {
        self.browser.set(LAST_NAME, name);
    }

    /// Newest first, each after the minute at which it was saved.
    fn of_game(&self, game: &str) -> Vec<(u32, Seat)> {
        self.browser.read(&key(game, "seats")).unwrap_or_default()
    }

    fn others_of_game(&self, game: &str, token: &str) -> Vec<(u32, Seat)> {
        let mut seats = self.of_game(game);
        seats.retain(|(_, seat)| seat.token != token);
        seats
    }

    fn put_first(&self, game: &str, seat: &Seat, minute: u32) {
        let mut seats = self.others_of_game(game, &seat.token);
        seats.insert(0, (minute, seat.clone()));
        for (_, dropped) in seats.iter().skip(MAX_SEATS_PER_GAME) {
            self.drop_outbox_and_claim(&dropped.token);
        }
        seats.truncate(MAX_SEATS_PER_GAME);
        self.browser.write(&key(game, "seats"), seats);
    }

    fn drop_outbox_and_claim(&self, token: &str) {
        self.browser.remove(&outbox_key(token));
        tabs::forget(&self.browser, token);
    }

    fn list(&self, key: &str) -> Vec<String> {
        self.browser.read(key).unwrap_or_default()
    }

    fn remove_from_list(&self, key: &str, item: &str) {
        let mut list = self.list(key);
        list.retain(|other| other != item);
        self.browser.write(key, list);
    }
}

pub fn tab_seat_key(game: &str) -> String {
    key(game, "seat")
}

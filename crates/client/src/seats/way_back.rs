//! From a link or a code to the seats that this browser holds in its room.
//!
//! The referee says which of the browser's tokens have a seat there (`search`, then `candidates`). The other tabs
//! say which of those they are playing (`ask_tabs`, then `choose`).

use super::tabs::{self, PageState};
use super::{LEFT, Seats, Storage, StoredSeat, UNANSWERED};
use crate::call::{self, Call, Outcome};
use crate::error::ClientError;
use crate::room::Seat;
use serde::Deserialize;

#[derive(Debug, PartialEq)]
pub enum WayBack {
    None,
    Seat(StoredSeat),
    Choose(Choice),
}

/// What the player picks from when the link alone does not say where to go.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub code: String,
    pub seats: Vec<StoredSeat>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    InAnotherTab,
    /// Another tab has just taken the seat from this one.
    TakenOver,
    SeveralSeats,
    /// The code now belongs to another room.
    CodeReused,
}

/// A question for the referee.
pub struct Search {
    code: String,
    tokens: Vec<String>,
}

impl Search {
    /// None if the browser has no token to ask about.
    pub fn call(&self) -> Option<Call> {
        if self.tokens.is_empty() {
            return None;
        }
        Some(Call::to("find_seats").with("code", &self.code).with("tokens", self.tokens.join(",")))
    }
}

#[derive(Default, Deserialize)]
struct Found {
    seats: Vec<FoundSeat>,
    is_code_reused: bool,
}

#[derive(Deserialize)]
struct FoundSeat {
    /// Its place in the list that was sent.
    token: usize,
    game: String,
    room: String,
    name: String,
}

/// The seats that a code may lead to.
pub struct Candidates {
    code: String,
    seats: Vec<StoredSeat>,
    is_code_reused: bool,
}

impl<S: Storage> Seats<S> {
    pub fn search(&self, code: &str) -> Search {
        let mut tokens: Vec<String> = self.all().into_iter().map(|stored| stored.seat.token).collect();
        tokens.extend(self.list(UNANSWERED));
        Search { code: code.to_owned(), tokens }
    }

    /// After a reload the tab's own seat is the only candidate, and the referee need not be asked.
    pub fn own_candidate(&self, game: &str, code: &str) -> Option<Candidates> {
        let seat = self.of_this_tab(game)?;
        if seat.code.as_deref().unwrap_or_default() != code {
            return None;
        }
        let seats = vec![StoredSeat { game: game.to_owned(), seat, minute: self.minute }];
        Some(Candidates { code: code.to_owned(), seats, is_code_reused: false })
    }

    /// `outcome` is that of the search's call, if it had one.
    pub fn candidates(&self, search: Search, outcome: Option<Outcome>) -> Result<Candidates, ClientError> {
        let found: Found = match outcome.map(call::parse) {
            None | Some(Err(ClientError::NotMigrated)) => Found::default(),
            Some(reply) => reply?,
        };
        let mut seats: Vec<StoredSeat> =
            found.seats.into_iter().filter_map(|seat| self.as_stored(&search, seat)).collect();
        seats.dedup();
        if seats.is_empty() {
            // A stored seat that the referee lacks is still tried, so that its refusal tells the player that it is gone.
            seats = self.all();
            seats.retain(|stored| stored.seat.code.as_ref() == Some(&search.code) && stored.minute != LEFT);
        }
        Ok(Candidates { code: search.code, seats, is_code_reused: found.is_code_reused })
    }

    pub fn ask_tabs(&self, candidates: &Candidates) {
        for stored in &candidates.seats {
            tabs::ask(&self.browser, &stored.seat.token);
        }
    }

    /// Prefers this tab's own seat, and then the only one that no other tab is playing. None while a tab has yet
    /// to answer. Once `has_waited`, such a tab counts as closed.
    pub fn choose(&self, candidates: &Candidates, game: &str, has_waited: bool) -> Option<WayBack> {
        let choose = |seats, reason| WayBack::Choose(Choice { code: candidates.code.clone(), seats, reason });
        if candidates.is_code_reused {
            return Some(choose(candidates.seats.clone(), Reason::CodeReused));
        }
        let mut free = Vec::new();
        let mut is_unanswered = false;
        for stored in &candidates.seats {
            match tabs::state(&self.browser, &stored.seat.token) {
                PageState::Open => {}
                PageState::Asked if !has_waited => is_unanswered = true,
                PageState::Asked | PageState::Closed => free.push(stored.clone()),
            }
        }
        if let Some(own) = self.of_this_tab(game)
            && let Some(stored) = free.iter().find(|stored| stored.seat.token == own.token)
        {
            return Some(WayBack::Seat(stored.clone()));
        } else if is_unanswered {
            return None;
        }
        Some(match free.len() {
            0 if candidates.seats.is_empty() => WayBack::None,
            0 => choose(candidates.seats.clone(), Reason::InAnotherTab),
            1 => WayBack::Seat(free.remove(0)),
            _ => choose(free, Reason::SeveralSeats),
        })
    }

    /// For a tab that has lost its seat to another.
    pub fn taken_over(&self, token: &str) -> Choice {
        let stored = self.with_token(token);
        let code = stored.as_ref().and_then(|stored| stored.seat.code.clone()).unwrap_or_default();
        Choice { code, seats: Vec::from_iter(stored), reason: Reason::TakenOver }
    }

    fn as_stored(&self, search: &Search, found: FoundSeat) -> Option<StoredSeat> {
        let token = search.tokens.get(found.token)?;
        // A stored seat names the room that its unsent actions are for. The engine follows any rematches from there.
        if let Some(stored) = self.with_token(token)
            && stored.game == found.game
        {
            return Some(stored);
        }
        let seat = Seat { room: found.room, token: token.clone(), code: Some(search.code.clone()), name: found.name };
        Some(StoredSeat { game: found.game, seat, minute: self.minute })
    }
}

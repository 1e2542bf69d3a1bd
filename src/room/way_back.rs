//! From a link or a code to the seats that this browser holds in its room.

use super::seats::{self, StoredSeat};
use super::tabs;
use crate::browser::task::within;
use crate::supabase;
use duelz_client::call::{self, Call};
use duelz_client::error::ClientError;
use duelz_client::room::Seat;
use serde::Deserialize;

/// A lost call is tried again soon, and a slow link still gets the time that it needs.
const TIMEOUTS_MS: [u32; 2] = [2_000, 6_000];

#[derive(Deserialize)]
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

pub enum WayBack {
    None,
    Seat(StoredSeat),
    Choose(Choice),
}

pub async fn find(code: &str, game: &str) -> Result<WayBack, ClientError> {
    let (seats, is_code_reused) = match look_up(code).await {
        Err(ClientError::NotMigrated) => (Vec::new(), false),
        found => found?,
    };
    if is_code_reused {
        return Ok(WayBack::Choose(Choice { code: code.to_owned(), seats, reason: Reason::CodeReused }));
    } else if !seats.is_empty() {
        return Ok(among(seats, code, game).await);
    }
    // A stored seat that the referee lacks is still tried, so that its refusal tells the player that it is gone.
    let is_expected = |stored: &StoredSeat| stored.seat.code.as_deref() == Some(code) && !stored.was_left();
    Ok(among(seats::all().into_iter().filter(is_expected).collect(), code, game).await)
}

/// Prefers this tab's own seat, and then the only one that no other tab is playing.
pub async fn among(seats: Vec<StoredSeat>, code: &str, game: &str) -> WayBack {
    let own = seats::of_this_tab(game).map(|own| own.token);
    let mut free = Vec::new();
    for stored in &seats {
        if !tabs::is_played_elsewhere(&stored.seat.token).await {
            if own.as_ref() == Some(&stored.seat.token) {
                return WayBack::Seat(stored.clone());
            }
            free.push(stored.clone());
        }
    }
    let code = code.to_owned();
    match free.len() {
        0 if seats.is_empty() => WayBack::None,
        0 => WayBack::Choose(Choice { code, seats, reason: Reason::InAnotherTab }),
        1 => WayBack::Seat(free.remove(0)),
        _ => WayBack::Choose(Choice { code, seats: free, reason: Reason::SeveralSeats }),
    }
}

/// This browser's seats in the room, and whether the code now belongs to another. With no tokens it asks nothing.
async fn look_up(code: &str) -> Result<(Vec<StoredSeat>, bool), ClientError> {
    let stored = seats::all();
    let mut tokens: Vec<String> = stored.iter().map(|stored| stored.seat.token.clone()).collect();
    tokens.extend(seats::unanswered_tokens());
    if tokens.is_empty() {
        return Ok((Vec::new(), false));
    }
    let found = ask(Call::to("find_seats").with("code", code).with("tokens", tokens.join(","))).await?;
    // A stored seat names the room that its unsent actions are for. The engine follows any rematches from there.
    let seat = |FoundSeat { token, game, room, name }| {
        let seat = Seat { room, token: tokens.get(token)?.clone(), code: Some(code.to_owned()), name };
        Some(
            stored
                .get(token)
                .filter(|stored| stored.game == game)
                .cloned()
                .unwrap_or_else(|| StoredSeat::new(&game, seat)),
        )
    };
    let mut seats: Vec<StoredSeat> = found.seats.into_iter().filter_map(seat).collect();
    seats.dedup();
    Ok((seats, found.is_code_reused))
}

async fn ask(call: Call) -> Result<Found, ClientError> {
    let mut outcome = Err(ClientError::Unreachable);
    for timeout in TIMEOUTS_MS {
        if outcome.as_ref().is_err_and(ClientError::is_temporary) {
            outcome = within(timeout, supabase::room_call(call.clone())).await.unwrap_or(Err(ClientError::Unreachable));
        }
    }
    call::parse(outcome)
}

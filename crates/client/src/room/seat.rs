//! A player's place in a room, in the form that the browser stores.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub room: String,
    pub token: String,
    pub code: Option<String>,
    pub name: String,
}

/// Enough that nobody guesses a token.
pub type TokenBytes = [u8; 16];

pub fn token(random: TokenBytes) -> String {
    let nibbles = random.into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
    nibbles.filter_map(|nibble| char::from_digit(nibble.into(), 16)).collect()
}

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
    format!("{:032x}", u128::from_be_bytes(random))
}

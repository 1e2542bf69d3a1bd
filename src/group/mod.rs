//! What the pages of a group's games share: the roster, the room's controls, and "Next game".

mod change_host;
mod context;
pub mod controls;
pub mod hosting;
pub mod next_game;
pub mod roster;
mod seat_request;
pub mod settings;

pub use context::{GroupContext, use_group};
pub use seat_request::SeatRequest;

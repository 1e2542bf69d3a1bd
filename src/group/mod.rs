//! What the pages of a group's games share: the roster, the room's controls, "Next game" and the big screen.

pub mod big_screen;
mod context;
pub mod controls;
mod evening;
mod frame;
pub mod hosting;
pub mod next_game;
pub mod players;
pub mod podium;
pub mod roster;
mod seat_request;
pub mod settings;

pub use context::{GroupContext, use_group};
pub use frame::GroupFrame;
pub use seat_request::SeatRequest;

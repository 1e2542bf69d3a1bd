//! What every game shares in the browser: the connection to a room, stored seats and lobby parts.

mod connection;
pub mod entry;
mod handle;
pub mod hosting;
pub mod invite;
pub mod notices;
mod pages;
pub mod roster;
pub mod seats;

pub use handle::{RoomHandle, Status, use_room};
pub use pages::{Page, use_pages};

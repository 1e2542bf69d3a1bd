//! What every game shares in the browser: the connection to a room, stored seats and lobby parts.

mod connection;
pub mod entry;
mod handle;
mod invitation_line;
pub mod invite;
pub mod leaving;
mod navigation;
pub mod notices;
mod returning;
mod route;
mod saved_seat;
pub mod seats;
mod way_back;

pub use handle::{RoomHandle, Status, use_room};
pub use navigation::use_pages;
pub use route::{FirstScreen, Route};

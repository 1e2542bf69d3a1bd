//! What every game shares in the browser: the connection to a room, stored seats and lobby parts.

mod connection;
pub mod entry;
mod handle;
pub mod hosting;
pub mod invite;
mod navigation;
pub mod notices;
mod page;
pub mod roster;
pub mod seats;

pub use handle::{RoomHandle, Status, use_room};
pub use navigation::use_pages;
pub use page::{FirstScreen, Page};

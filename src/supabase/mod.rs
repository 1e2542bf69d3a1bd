//! Requests and the socket to a Supabase project. `duelz_client` decides what they carry.

mod project;
mod room_call;
mod rpc;
mod socket;
pub mod storage;

pub use project::settings_error;
pub use room_call::{fetch_once, room_call};
pub use rpc::call_once;
pub use socket::Socket;

//! Requests and the socket to a Supabase project. `duelz_client` decides what they carry.

mod project;
mod rpc;
mod socket;
pub mod storage;

pub use project::settings_error;
pub use rpc::{call_once, send, send_within};
pub use socket::Socket;

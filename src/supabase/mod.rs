//! Requests and the socket to a Supabase project. `duelz_client` decides what they carry.

mod project;
mod rpc;
mod socket;
pub mod storage;

pub use project::{is_site_reachable, settings_error};
pub use rpc::{call_once, call_until_answered, send, send_within, until_reachable};
pub use socket::Socket;

//! A stand-in for a Supabase project that needs no Docker: real PostgreSQL, Supabase Lite for REST
//! and Storage, and a gateway that serves the site and relays Realtime broadcasts.

pub mod database;
pub mod gateway;
pub mod lite;
mod notifications;
pub mod postgres_server;
mod process;
mod relay;

pub use relay::RealtimeLimits;

use std::path::Path;

/// The key that `supabase start` also uses.
pub const PUBLISHABLE_KEY: &str = "sb_publishable_ACJWlzQHlZjBrEguHvfOxg_3BJgxAaH";

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is two folders down")
}

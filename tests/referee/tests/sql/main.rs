//! The referee's functions, called as `anon` on a database that Supabase Lite has not touched.

mod access;
mod arena;
mod duel;
mod fuzz;
mod groups;
mod jigsaw;
mod judge;
mod limits;
mod match_sync;
mod migrations;
mod pictures;
mod platform;
mod races;
mod rounds;
mod seats;
mod shared_rules;

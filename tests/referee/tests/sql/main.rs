//! The referee's functions, called as `anon` on a database that Supabase Lite has not touched.

mod access;
mod clock_steps;
mod concurrency;
mod duel;
mod evening;
mod fair_shares;
mod fuzz;
mod groups;
mod judge;
mod leet99_room;
mod limits;
mod lock_order;
mod match_sync;
mod migrations;
mod new_game;
mod party;
mod pictures;
mod platform;
mod race;
mod returning;
mod rounds;
mod seats;
mod settings;
mod shared_rules;
mod stepping_out;
mod updates;

//! The browser app. Imports run one way: a game uses `room`, which uses `supabase` and `ui`, which
//! use `browser`. Rules live in `duelz_rules`, and the sync loop in `duelz_client`.

mod browser;
pub mod duel;
mod room;
mod supabase;
mod ui;

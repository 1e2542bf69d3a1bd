//! The browser app. Imports run one way: a game uses `group`, `room`, `round` and `puzzles`, which use
//! `supabase` and `ui`, which use `language` and `browser`.
//! Rules live in `duelz_rules`, and the sync loop in `duelz_client`.

#[macro_use]
mod language;

mod browser;
pub mod development;
pub mod duel;
mod group;
pub mod leet99;
pub mod party;
#[cfg(feature = "prerender")]
pub mod prerender;
pub mod puzzles;
pub mod race;
mod room;
mod round;
mod supabase;
mod ui;

use dioxus::prelude::VirtualDom;

fn launch(app: VirtualDom) {
    browser::sound::unlock_on_gestures();
    browser::viewport::follow_keyboard();
    dioxus_web::launch::launch_virtual_dom(app, dioxus_web::Config::new());
}

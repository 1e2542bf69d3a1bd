//! The browser app. Imports run one way: a game uses `group`, `room`, `round` and `puzzles`, which use
//! `supabase` and `ui`, which use `browser`. Rules live in `duelz_rules`, and the sync loop in `duelz_client`.

mod browser;
pub mod duel;
mod group;
pub mod leet99;
pub mod party;
pub mod puzzles;
pub mod race;
mod room;
mod round;
mod supabase;
mod ui;

use dioxus::prelude::VirtualDom;

fn launch(app: VirtualDom) {
    // A release build has no panic messages. src/page/boot.ts shows this one.
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| {
        // Later panics are usually caused by the first.
        if browser::optional(&browser::window(), "duelzPanic").is_none() {
            let _ = web_sys::js_sys::Reflect::set(&browser::window(), &"duelzPanic".into(), &panic.to_string().into());
        }
    }));
    browser::sound::unlock_on_gestures();
    browser::viewport::follow_keyboard();
    dioxus_web::launch::launch_virtual_dom(app, dioxus_web::Config::new());
}

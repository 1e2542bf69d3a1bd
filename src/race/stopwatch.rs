//! The time since the race started.

use super::context::RoomContext;
use dioxus::prelude::*;
use duelz_rules::time::minutes_and_seconds;

#[component]
pub fn Stopwatch() -> Element {
    let elapsed = use_context::<RoomContext>().elapsed;
    rsx! {
        p { class: "stopwatch", role: "timer", "data-testid": "timer", {minutes_and_seconds(elapsed())} }
    }
}

//! The time since the race started.

use super::context::RoomContext;
use super::terms::finish_time;
use dioxus::prelude::*;
use duelz_client::race::View;
use duelz_rules::race::TIME_LIMIT;
use duelz_rules::time::{Millis, minutes_and_seconds};

const WARNING_TIME: Millis = 120_000;

/// It stops on the referee's time for my finish.
#[component]
pub fn Stopwatch() -> Element {
    let time = use_context::<RoomContext>().view.read().as_ref().and_then(View::finish_time);
    rsx! {
        p { class: "stopwatch", role: "timer", "data-testid": "timer",
            match time {
                Some(time) => rsx! { {finish_time(time)} },
                None => rsx! { Elapsed {} },
            }
        }
    }
}

#[component]
pub fn Elapsed() -> Element {
    rsx! { {minutes_and_seconds(use_context::<RoomContext>().elapsed.cloned())} }
}

pub fn time_warning() -> Element {
    rsx! { p { class: "notice loading", role: "status", {t!(race.ends_at, time = minutes_and_seconds(TIME_LIMIT))} } }
}

pub fn use_is_near_end(context: RoomContext) -> bool {
    use_memo(move || context.elapsed.cloned() >= TIME_LIMIT - WARNING_TIME)()
}

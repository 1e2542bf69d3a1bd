//! Small components that know nothing of rooms or games.

mod count_up;
mod press;
mod toolbar;

pub use count_up::CountUp;
pub use press::{Key, Press, keep_focus, use_press};
pub use toolbar::{MuteButton, back_button, leave_button};

use dioxus::prelude::*;
use duelz_client::problem::Problem;

/// A screen that can show before the app is live, under the query parameters that lead to it.
pub type FirstScreen = (&'static str, fn() -> Element);

pub fn error(problem: &Problem) -> Element {
    rsx! {
        p { class: "error", role: "alert", "{problem}" }
    }
}

/// Read out by screen readers whenever the text changes, and never drawn.
pub fn announcer(text: String) -> Element {
    rsx! {
        p { class: "unseen", role: "status", "{text}" }
    }
}

/// Writing a signal redraws its readers even when the value is the same.
pub fn set_if_changed<T: PartialEq + 'static>(mut signal: Signal<T>, value: T) {
    if *signal.peek() != value {
        signal.set(value);
    }
}

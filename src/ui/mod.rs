//! Small components that know nothing of rooms or games.

mod confirm;
mod count_up;
pub mod countdown;
mod dialog;
mod language_switch;
mod press;
mod radios;
mod toolbar;

pub use confirm::{Question, confirm};
pub use count_up::CountUp;
pub use dialog::Dialog;
pub use language_switch::language_switch;
pub use press::{Key, Press, digit_of, keep_focus, use_press};
pub use radios::radios;
pub use toolbar::{MuteButton, back_button, leave_button, on_back};

use crate::browser::storage::{Storage, Store};
use crate::language::errors;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A first screen's buttons do nothing by themselves.
pub fn no_op<T: 'static>() -> Callback<T> {
    Callback::new(|_| {})
}

pub fn error(error: &ClientError) -> Element {
    rsx! {
        p { class: "error", role: "alert", {errors::message(error)} }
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

/// Runs `on_change` after the first draw, and after each that changes what `read` gives. Its second
/// argument is false the first time, when the value may be one that the player saw before a reload.
pub fn use_change<T: Clone + PartialEq + 'static>(
    read: impl Fn() -> Option<T> + 'static,
    on_change: impl Fn(T, bool) + 'static,
) {
    let mut last = use_hook(|| CopyValue::new(None));
    use_effect(move || {
        let Some(value) = read() else { return };
        let earlier = last.replace(Some(value.clone()));
        if earlier.as_ref() != Some(&value) {
            on_change(value, earlier.is_some());
        }
    });
}

/// A signal that outlives a reload of this tab.
pub fn use_kept<T: Default + Serialize + DeserializeOwned + 'static>(key: &'static str) -> Signal<T> {
    let value = use_signal(|| Store::Tab.read(key).unwrap_or_default());
    use_effect(move || Store::Tab.write(key, &*value.read()));
    value
}

/// A game's title, with its last word in another colour.
pub fn wordmark(title: &str) -> Element {
    let (start, end) = title.split_at(title.rfind(' ').map_or(0, |space| space + 1));
    rsx! { h1 { "{start}" span { "{end}" } } }
}

/// `root` leads from this page to the top of the site.
pub fn footer(root: &str) -> Element {
    rsx! { footer { span { {t!(common.free)} } a { href: "{root}privacy.html", {t!(common.privacy)} } {language_switch()} } }
}

//! The control for one of a game's settings.

use super::GroupContext;
use dioxus::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Everyone sees it, and the host can change it. `name` is the referee's, and `stored` is the room's value.
pub fn select<T: Copy + PartialEq + Serialize + DeserializeOwned + 'static>(
    label: &str,
    name: &'static str,
    stored: T,
    values: impl IntoIterator<Item = T>,
    label_of: impl Fn(T) -> String,
) -> Element {
    let context: GroupContext = consume_context();
    let is_host = context.view.read().as_ref().is_some_and(|view| view.is_host());
    let (shown, values) = (context.setting(name, stored), Vec::from_iter(values));
    let offered = values.clone();
    let choose = move |event: FormEvent| {
        if let Ok(index) = event.value().parse::<usize>()
            && let Some(value) = offered.get(index)
        {
            context.choose_setting(name, value);
        }
    };
    rsx! {
        label {
            span { "{label}" }
            select { aria_label: label, disabled: !is_host, onchange: choose,
                for (index, value) in values.into_iter().enumerate() {
                    option { value: "{index}", selected: value == shown, {label_of(value)} }
                }
            }
        }
    }
}

/// For the host's own dialog.
pub fn radios<T: Clone + PartialEq + Serialize + DeserializeOwned + 'static>(
    legend: &str,
    name: &'static str,
    stored: T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Element {
    let context: GroupContext = consume_context();
    crate::ui::radios(legend, choices, &context.setting(name, stored), move |value| context.choose_setting(name, value))
}

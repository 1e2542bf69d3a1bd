//! A row of radios that takes effect at once.

use dioxus::prelude::*;

/// `choices` are the values with their labels.
pub fn radios<T: Clone + PartialEq + 'static>(
    legend: &str,
    choices: impl IntoIterator<Item = (T, String)>,
    chosen: &T,
    on_choose: impl Fn(T) + Clone + 'static,
) -> Element {
    let radio = |(value, label): (T, String)| {
        let (on_choose, is_chosen) = (on_choose.clone(), value == *chosen);
        rsx! {
            label {
                input {
                    r#type: "radio",
                    id: format!("{legend} {label}").replace(' ', "-"),
                    name: legend,
                    checked: is_chosen,
                    onchange: move |_| on_choose(value.clone()),
                }
                span { "{label}" }
            }
        }
    };
    rsx! {
        fieldset { class: "radios",
            legend { "{legend}" }
            {choices.into_iter().map(radio)}
        }
    }
}

//! The choice of language. src/page/language.ts acts on it, so it works before the app is live.

use crate::language;
use dioxus::prelude::*;

pub fn language_switch() -> Element {
    let (current, offered) = (language::tag(), language::offered());
    rsx! {
        select { id: "language", aria_label: t!(common.language),
            for (tag, name) in offered.iter().filter_map(|language| language.split_once(' ')) {
                option { value: tag, lang: tag, selected: tag == current, "{name}" }
            }
        }
    }
}

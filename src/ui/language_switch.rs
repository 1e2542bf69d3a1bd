//! The choice of language. src/page/language.ts acts on it, so it works before the app is live.

use crate::language;
use dioxus::prelude::*;

pub fn language_switch() -> Element {
    let current = language::tag();
    rsx! {
        select { id: "language", aria_label: t!(common.language),
            for tag in language::tags() {
                option { value: "{tag}", lang: "{tag}", selected: tag == current, {language::name_of(&tag)} }
            }
        }
    }
}

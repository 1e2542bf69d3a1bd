//! The large "3", "2", "1", "GO".

use crate::browser::feedback::Cue;
use dioxus::prelude::*;
use duelz_rules::countdown::Beat;

/// `waiting` is shown until the numbers begin.
pub fn countdown(beat: Beat, waiting: &str) -> Element {
    let text = [None, Some("3"), Some("2"), Some("1"), Some("GO")][beat as usize];
    rsx! {
        div { class: "countdown", aria_live: "assertive",
            // The key makes each beat a new element, which restarts its animation.
            for text in text {
                p { key: "{text}", class: "beat", "{text}" }
            }
            if text.is_none() {
                p { class: "waiting", "{waiting}" }
            }
        }
    }
}

pub fn cue_for(beat: Beat) -> Cue {
    match beat {
        Beat::GetReady => Cue::ARRIVAL,
        Beat::Go => Cue::GO,
        _ => Cue::TICK,
    }
}

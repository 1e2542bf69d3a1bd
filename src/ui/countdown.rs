//! The large "3", "2", "1", "GO".

use crate::browser::sound::Sound;
use dioxus::prelude::*;
use duelz_rules::countdown::CountdownStep;

/// `waiting` is shown until the numbers begin.
pub fn countdown(step: CountdownStep, waiting: &str) -> Element {
    let text = [None, Some("3"), Some("2"), Some("1"), Some(t!(common.go))][step as usize];
    rsx! {
        div { class: "countdown", aria_live: "assertive",
            // The key makes each step a new element, which restarts its animation.
            for text in text {
                p { key: "{text}", class: "beat", "{text}" }
            }
            if text.is_none() {
                p { class: "waiting", "{waiting}" }
            }
        }
    }
}

pub fn sound_for(step: CountdownStep) -> Sound {
    match step {
        CountdownStep::GetReady => Sound::ARRIVAL,
        CountdownStep::Go => Sound::GO,
        _ => Sound::TICK,
    }
}

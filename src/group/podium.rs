//! The first three places, of a game or of the whole evening.

use super::GroupContext;
use crate::browser::sound::Sound;
use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;

const PLACES: usize = 3;
/// Between one place and the next on a big screen. assets/styles/big-screen.css has it too.
const REVEAL_MS: u32 = 900;

#[derive(Clone, PartialEq)]
pub struct Step {
    pub place: usize,
    pub name: String,
    pub score: String,
}

/// `steps` are best first. A big screen reveals them from third to first. A list beside it should say the same.
#[component]
pub fn Podium(steps: Vec<Step>) -> Element {
    let count = steps.len().min(PLACES);
    let is_screen = use_context::<GroupContext>().is_screen();
    use_future(move || async move {
        for left in (0..count).rev().filter(|_| is_screen) {
            let sound = if left == 0 { Sound::WIN } else { Sound::ARRIVAL };
            sound.play();
            TimeoutFuture::new(REVEAL_MS).await;
        }
    });
    rsx! {
        div { class: "top-three", "data-testid": "podium", "aria-hidden": "true",
            for (index, step) in steps.iter().take(PLACES).enumerate() {
                p { class: "place-{step.place}", style: "--turn: {count - 1 - index}",
                    bdi { "{step.name}" }
                    b { "{step.place}" small { "{step.score}" } }
                }
            }
        }
    }
}

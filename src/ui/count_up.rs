//! A number that runs up to its value.

use crate::browser::dom::prefers_reduced_motion;
use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;

const STEPS: u32 = 16;
const STEP_MS: u32 = 30;

/// Counts once, when it appears. `gain` is how much of `value` is new.
#[component]
pub fn CountUp(value: u32, gain: u32) -> Element {
    let mut steps_left = use_signal(|| if gain == 0 || prefers_reduced_motion() { 0 } else { STEPS });
    use_hook(|| {
        spawn(async move {
            while *steps_left.peek() > 0 {
                TimeoutFuture::new(STEP_MS).await;
                steps_left -= 1;
            }
        })
    });
    let shown = value.saturating_sub(gain * steps_left().pow(2) / STEPS.pow(2));
    rsx! { "{shown}" }
}

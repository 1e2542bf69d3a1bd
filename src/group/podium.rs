//! The first three places, of a game or of the whole evening.

use super::context::GroupView;
use super::{GroupContext, hosting, roster};
use crate::browser::dom;
use crate::browser::sound::Sound;
use crate::room::leaving;
use crate::ui::{self, MuteButton};
use dioxus::prelude::*;
use duelz_client::group;
use duelz_rules::ranking::{Standing, rank};
use gloo_timers::future::TimeoutFuture;
use std::cmp::Reverse;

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

/// "Finish".
pub(super) fn evening(view: &GroupView, leave: Callback) -> Element {
    let winners: Vec<_> = view.seats.iter().filter(|seat| seat.wins > 0).collect();
    let step = |standing: Standing| {
        let seat = winners[standing.player.0];
        Step { place: standing.place, name: seat.name.clone(), score: t!(group.wins, count = seat.wins) }
    };
    let steps: Vec<Step> = rank(&winners, |seat| Reverse(seat.wins)).into_iter().map(step).collect();
    rsx! {
        section { class: "screen evening",
            h1 { tabindex: "-1", "data-start": true, onmounted: |_| dom::focus_screen(), {t!(group.thanks_for_playing)} }
            Podium { steps }
            {roster::wins_tonight()}
            div { class: "onward",
                {view.refusal.as_ref().map(ui::error)}
                if view.is_host() {
                    {hosting::request_button(t!(group.play_on), true, group::finish_evening(false))}
                } else if !consume_context::<GroupContext>().is_screen() {
                    button { onclick: move |_| leave(()), {t!(group.start_your_own_game)} }
                }
            }
            {leaving::button(None, "", leave)}
            MuteButton {}
        }
    }
}

//! The evening's last screen, after the host presses "Finish".

use super::context::GroupView;
use super::podium::{Podium, Step};
use super::{GroupContext, hosting, roster};
use crate::browser::dom;
use crate::room::leaving;
use crate::ui::{self, MuteButton};
use dioxus::prelude::*;
use duelz_client::group;
use duelz_rules::ranking::{Standing, rank};
use std::cmp::Reverse;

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

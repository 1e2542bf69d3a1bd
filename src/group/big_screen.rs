//! The parts of a big screen that every game shares: its lobby, and the strip that stays up during play.

use super::context::GroupView;
use super::controls::RoomControls;
use super::{GroupContext, hosting, players, roster};
use crate::browser::address;
use crate::room::invite;
use dioxus::prelude::*;
use duelz_rules::group::GroupSeat;

/// The box for the names, in hundredths of the screen's height.
const NAMES_WIDTH: f32 = 104.0;
const NAMES_HEIGHT: f32 = 58.0;

/// The number of columns that lets the names be largest, and their size.
fn fit(names: usize, longest: usize) -> (usize, f32) {
    let size = |columns: usize| {
        let by_height = NAMES_HEIGHT / names.div_ceil(columns).max(1) as f32 / 1.5;
        by_height.min(NAMES_WIDTH / columns as f32 / (0.62 * longest as f32 + 2.0)).min(8.0)
    };
    let columns = (1..=10).rev().max_by(|&one, &other| size(one).total_cmp(&size(other))).unwrap_or(1);
    (columns, size(columns))
}

/// Where to type the code, without what a browser fills in.
fn site() -> String {
    let home = address::absolute("");
    home.split_once("//").map_or(home.as_str(), |(_, rest)| rest).trim_end_matches('/').to_owned()
}

/// `summary` is what will be played, and `onward` has the game's buttons.
pub fn lobby(title: &str, summary: Element, onward: Element) -> Element {
    let Some(view) = consume_context::<GroupContext>().view.cloned() else { return VNode::empty() };
    let length = |seat: &GroupSeat| seat.name.chars().count() + 2 * usize::from(seat.wins > 0);
    let (columns, size) = fit(view.people().count(), view.people().map(length).max().unwrap_or(0));
    rsx! {
        div { class: "show-lobby",
            div { class: "way-in",
                p { {markup!(group.go_to, site = rsx! { b { dir: "ltr", {site()} } })} }
                h1 { class: "room-code", "data-testid": "room-code", "data-start": true, tabindex: "-1", "{view.code}" }
                {invite::qr_code(&address::with_query(&invite::query(Some(&view.code))))}
            }
            header {
                h2 { "{title}" }
                {roster::count()}
                div { class: "what", {summary} }
            }
            ul { class: "roster", aria_label: t!(group.players), style: "--columns: {columns}; --size: {size}",
                for seat in view.people() {
                    li { key: "{seat.number.0}", class: if seat.away { "away" }, bdi { "{seat.name}" } {roster::wins(seat)} }
                }
            }
            footer {
                RoomControls {}
                div { class: "onward", {onward} }
            }
        }
    }
}

/// The code for latecomers, and the host's buttons. A lobby has its own of both, and hides this.
pub(super) fn strip(view: &GroupView, can_end: bool) -> Element {
    rsx! {
        aside { class: "room-strip", aria_label: t!(group.the_room),
            if !view.is_locked {
                p { "{site()} " b { "data-testid": "small-code", "{view.code}" } }
            }
            {players::button("")}
            if can_end {
                {hosting::end_button(t!(group.end_game))}
            }
        }
    }
}

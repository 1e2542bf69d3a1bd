//! The score of a run of rematches, with my wins first.

use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::scoring::series_wins;

pub fn series(view: &View) -> Element {
    if !view.duel.is_rematch {
        return VNode::empty();
    }
    let (mine, theirs) = (series_wins(&view.duel, view.me), series_wins(&view.duel, view.me.other()));
    rsx! {
        p { class: "series",
            span { class: "eyebrow", {t!(duel.series)} " " }
            b { "data-testid": "series",
                span { class: "my", "{mine}" }
                "–"
                span { class: "their", "{theirs}" }
            }
        }
    }
}

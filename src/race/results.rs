//! The standings: live for watchers and early finishers, then final.

use super::context::RoomContext;
use super::stopwatch::Stopwatch;
use crate::room::hosting;
use dioxus::prelude::*;
use duelz_client::race::{Action, View};
use duelz_rules::race::Phase;
use duelz_rules::race::standings::standings;
use duelz_rules::time::minutes_and_seconds;

const CONFETTI: u32 = 36;

pub fn results(view: &View, context: RoomContext, picture_url: Option<&str>) -> Element {
    let race = &view.room.game;
    let standings = standings(race);
    let has_finished = view.mine.as_ref().is_some_and(|(board, _)| board.is_finished());
    let has_won =
        standings.iter().any(|(place, racer)| racer.seat == view.me && *place == 1 && racer.finish_ms.is_some());
    let title = match view.phase {
        _ if has_won => "You won!",
        _ if has_finished => "Finished!",
        Phase::Over => "Race over",
        _ => "Watching",
    };
    rsx! {
        h1 { "data-start": true, tabindex: "-1", "{title}" }
        img { class: "picture", src: picture_url, alt: "The finished picture" }
        if view.phase != Phase::Over {
            Stopwatch {}
        }
        ol { class: "standings", aria_label: "Standings",
            for (place, racer) in standings {
                li {
                    key: "{racer.seat.0}",
                    class: if racer.seat == view.me { "my" } else { "their" },
                    "data-testid": "standing",
                    style: "--done: {race.size.percent(racer.placed)}%",
                    b { "{place}" }
                    bdi { {racer.name} }
                    small { "{racer.moves} moves" }
                    b {
                        match racer.finish_ms {
                            Some(time) => format!("{}.{:02}", minutes_and_seconds(time), time % 1000 / 10),
                            None => format!("{}%", race.size.percent(racer.placed)),
                        }
                    }
                }
            }
        }
        div { class: "onward",
            match (view.phase, view.is_host()) {
                (Phase::Over, true) => rsx! { button { class: "primary", onclick: move |_| context.send_action(Action::Again), "Race again" } },
                (Phase::Over, false) => rsx! { p { class: "waiting", "The host can start another race." } },
                (_, true) => rsx! { {end_button(view, context)} },
                _ if has_finished => rsx! { p { class: "waiting", "Others are still racing…" } },
                _ => rsx! { p { class: "waiting", "You'll play in the next race." } },
            }
        }
        if has_finished {
            div { class: "confetti", "aria-hidden": "true",
                for index in 0..CONFETTI {
                    i { style: "--across: {index * 37 % 100}%; --lag: {index * 53 % 900}ms" }
                }
            }
        }
    }
}

/// For the host alone.
pub fn end_button(view: &View, context: RoomContext) -> Option<Element> {
    view.is_host().then(|| hosting::end_button("End race", "Keep racing", move || context.send_action(Action::End)))
}

//! The screens of a room, chosen by the race's phase.

use super::board::Jigsaw;
use super::context::RoomContext;
use super::stopwatch::Stopwatch;
use super::{lobby, picture, results};
use crate::browser::dom;
use crate::browser::wake_lock::WakeLock;
use crate::room::{leaving, notices};
use crate::ui::{self, MuteButton, countdown};
use dioxus::prelude::*;
use duelz_client::race::View;
use duelz_rules::race::Phase;
use duelz_rules::race::board::Board;
use duelz_rules::race::standings::standings;
use gloo_timers::future::TimeoutFuture;
use std::rc::Rc;

const RIVALS_SHOWN: usize = 3;
const PICTURE_RETRY_MS: u32 = 2_000;

#[component]
pub fn Play() -> Element {
    let context: RoomContext = use_context();
    use_hook(|| Rc::new(WakeLock::request()));
    ui::use_change(
        move || context.view.read().as_ref().map(|view| (view.phase, view.board_in_play().is_some())),
        |(phase, _), is_change| {
            dom::focus_screen();
            if let (Phase::Countdown(step), true) = (phase, is_change) {
                countdown::sound_for(step).play();
            }
        },
    );
    let mut loaded = use_signal(String::new);
    let mut attempt = use_signal(|| 0_u32);
    let Some(view) = context.view.cloned() else { return VNode::empty() };

    let url = picture::url_of(&view.room.game.picture);
    // Shown only once it has loaded, so that a retry reaches every place that shows it.
    let picture = (loaded() == url).then_some(url.as_str());
    let loading = picture
        .is_none()
        .then(|| rsx! { p { class: "notice loading", role: "status", "The picture is still loading…" } });
    let notice = notices::connection(context.room.connection_error.cloned(), context.room.is_idle.cloned()).or(loading);
    // A race has no height to spare, so there the notice takes the place of the rivals.
    let is_racing = view.board_in_play().is_some();
    let (notice, racing_notice) = if is_racing { (None, notice) } else { (notice, None) };
    let (name, screen) = match (view.phase, view.board_in_play()) {
        (Phase::Lobby, _) => ("gathering", lobby::lobby(&view, context, picture)),
        (Phase::Countdown(step), _) => (
            "starting",
            rsx! {
                img { class: "picture", src: picture, alt: "The picture to assemble" }
                {countdown::countdown(step, "Get ready…")}
            },
        ),
        (_, Some((board, moves))) => ("racing", racing(&view, context, board, *moves, picture, racing_notice)),
        _ => ("results", results::results(&view, context, picture)),
    };
    let retry = move |_| async move {
        TimeoutFuture::new(PICTURE_RETRY_MS).await;
        attempt += 1;
    };
    rsx! {
        section { class: "screen {name}", "data-reloadable": if view.phase == Phase::Over { "true" },
            {notice}
            {view.refusal.as_ref().map(ui::error)}
            {screen}
            {leaving::button(view.leave_cost(), "You give up your seat, and the race goes on without you.", context.leave)}
            MuteButton {}
            // A new element asks again for a picture that failed to load.
            for (generation, url) in [(attempt(), url.clone())] {
                img { key: "{generation}", hidden: true, alt: "", src: url.clone(), onerror: retry, onload: move |_| loaded.set(url.clone()) }
            }
        }
    }
}

fn racing(
    view: &View,
    context: RoomContext,
    board: &Board,
    moves: u32,
    picture: Option<&str>,
    notice: Option<Element>,
) -> Element {
    let (race, has_notice) = (&view.room.game, notice.is_some());
    let rivals = standings(race).into_iter().filter(|(_, racer)| racer.seat != view.me).take(RIVALS_SHOWN);
    let picture = picture.unwrap_or_default().to_owned();
    rsx! {
        div { class: "gauges",
            p { b { "{moves}" } small { if moves == 1 { "move" } else { "moves" } } }
            Stopwatch {}
            p { class: "my", b { "data-testid": "progress", "{race.size.percent(board.placed())}%" } small { "done" } }
        }
        ul { class: "rivals", aria_label: "Leading rivals", hidden: has_notice,
            for (_, racer) in rivals {
                li { key: "{racer.seat.0}", style: "--done: {race.size.percent(racer.placed)}%",
                    bdi { "{racer.name}" }
                    {results::absence_tag(view, &racer)}
                    b { "{race.size.percent(racer.placed)}%" }
                }
            }
        }
        {notice}
        Jigsaw { size: race.size, seed: race.seed, board: board.clone(), picture: picture.clone() }
        div { class: "row",
            button { onclick: move |_| dom::show_dialog("whole"), "Show picture" }
            {results::end_button(view, context)}
        }
        dialog { id: "whole", aria_label: "The whole picture", onclick: move |_| dom::close_dialog(),
            if !picture.is_empty() {
                img { class: "picture", src: picture, alt: "The picture to assemble" }
            }
            button { "Close" }
        }
    }
}

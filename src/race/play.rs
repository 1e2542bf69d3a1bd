//! The screens of a room, chosen by the race's phase.

use super::context::RoomContext;
use super::racing::{self, use_toggles};
use super::{lobby, picture, results, stopwatch};
use crate::browser::dom;
use crate::browser::wake_lock::WakeLock;
use crate::group::{GroupContext, GroupFrame, players};
use crate::room::{leaving, notices};
use crate::ui::{self, MuteButton, countdown};
use dioxus::prelude::*;
use duelz_client::race;
use duelz_rules::race::Phase;
use gloo_timers::future::TimeoutFuture;
use std::rc::Rc;

/// A finished board stays this long, while its seams fade.
const FADE_MS: u32 = 1_500;

#[component]
pub fn Play() -> Element {
    let context: RoomContext = use_context();
    use_hook(|| Rc::new(WakeLock::request()));
    let mut is_fading = use_signal(|| false);
    let fade = use_callback(move |()| {
        is_fading.set(true);
        spawn(async move {
            TimeoutFuture::new(FADE_MS).await;
            is_fading.set(false);
        });
    });
    ui::use_change(
        move || context.view.read().as_ref().map(|view| (view.phase, view.board_in_play().is_some() || is_fading())),
        |(phase, _), is_change| {
            dom::focus_screen();
            if let (Phase::Countdown(step), true) = (phase, is_change) {
                countdown::sound_for(step).play();
            }
        },
    );
    let (loader, toggles) = (picture::use_loader(), use_toggles());
    let is_near_end = stopwatch::use_is_near_end(context);
    let Some(view) = context.view.cloned() else { return VNode::empty() };

    let url = picture::url_of(&view.room.game.picture);
    let picture = loader.has_loaded(&url).then_some(url.as_str());
    let notice = notices::connection(context.room.connection_error.cloned(), context.room.is_idle.cloned());
    let notice =
        notice.or(loader.notice(&url)).or((is_near_end && view.phase == Phase::Racing).then(stopwatch::time_warning));
    let mine = view.board_in_play().or(view.mine.as_ref().filter(|_| is_fading()));
    // A race has no height to spare, so there the notice takes the place of the rivals.
    let (notice, racing_notice) = if mine.is_some() { (None, notice) } else { (notice, None) };
    let (name, screen) = match (view.phase, mine) {
        (Phase::Lobby, _) => ("gathering", lobby::lobby(&view, picture)),
        (Phase::Countdown(step), _) => (
            "starting",
            rsx! {
                {picture::shown(picture, None)}
                {countdown::countdown(step, t!(common.get_ready))}
            },
        ),
        (_, Some(mine)) => ("racing", racing::racing(&view, mine, picture, racing_notice, toggles, fade)),
        _ => ("results", results::results(&view, picture)),
    };
    let is_under_way = !matches!(view.phase, Phase::Lobby | Phase::Over);
    let is_screen = consume_context::<GroupContext>().is_screen();
    rsx! {
        GroupFrame { ending: is_under_way.then(|| race::end(view.room.game.number)), leave: context.leave,
            section { class: "screen {name}", "data-reloadable": if view.phase == Phase::Over { "true" },
                {notice}
                {view.refusal.as_ref().map(ui::error)}
                {screen}
                {leaving::button(view.leave_cost(), t!(race.leave_warning), context.leave)}
                // While racing, the corners are full, and the button is under the board.
                if view.phase != Phase::Lobby && !is_screen && mine.is_none() {
                    {players::button("corner as-icon")}
                }
                MuteButton {}
                {loader.fetcher(&url)}
            }
        }
    }
}

//! The screens of a room, chosen by its stage.

use super::context::RoomContext;
use super::problem_cache::ProblemCache;
use super::review::{AfterMatch, Review};
use super::workstation::WorkstationHandle;
use super::{how_to_play, lobby, match_screen, panes, room_controls};
use crate::browser::wake_lock::WakeLock;
use crate::browser::{dom, window};
use crate::group::GroupFrame;
use crate::ui::{self, countdown};
use dioxus::prelude::*;
use duelz_client::leet99::{self, Stage};
use std::rc::Rc;

/// Tells the room when Python is ready. For "Play against bots", it also sets their level at once
/// and starts the match when Python is ready.
fn use_readiness(mut context: RoomContext, workstation: WorkstationHandle) {
    ui::use_change(
        move || Some(workstation.has_python()),
        move |is_ready, _| {
            let listed = context.view.peek().as_ref().map(|view| view.room.game.ready.contains(&view.me));
            if listed != Some(is_ready) {
                context.group.request(leet99::set_ready(is_ready));
            }
        },
    );
    let mut has_set_level = use_hook(|| CopyValue::new(false));
    use_effect(move || {
        let has_python = workstation.has_python();
        if !*context.is_quick_start.peek() {
            return;
        }
        if !has_set_level.replace(true) {
            let level = context.bot_level.cloned();
            context.group.choose_setting("bot_level", level);
            context.group.choose_setting("pace", level.pace());
        }
        if has_python {
            context.is_quick_start.set(false);
            context.start_match();
        }
    });
}

#[component]
pub fn Seated() -> Element {
    let (context, problems): (RoomContext, ProblemCache) = (use_context(), use_context());
    use_hook(|| Rc::new(WakeLock::request()));
    let after = use_context_provider(|| AfterMatch { reviewed: Signal::new(None), skipped_to_end: Signal::new(None) });
    use_readiness(context, use_context());
    super::wins::use_winner_report(context);
    ui::use_change(
        move || {
            context
                .view
                .read()
                .as_ref()
                .filter(|view| view.is_host())?
                .latest_match()
                .filter(|state| state.is_over)
                .cloned()
        },
        |state, _| lobby::note_used(&state),
    );
    ui::use_change(
        move || match &context.view.read().as_ref()?.stage {
            Stage::Countdown(step, _) => Some(Some(*step)),
            Stage::Lobby(_) => Some(None),
            _ => None,
        },
        |step, is_change| {
            dom::focus_screen();
            if let (Some(step), true) = (step, is_change) {
                countdown::sound_for(step).play();
            }
        },
    );
    let Some(view) = context.view.cloned() else { return VNode::empty() };

    let screen = match &view.stage {
        _ if (after.reviewed)() == Some(view.room.game.number) && view.latest_match().is_some() => rsx! { Review {} },
        Stage::Lobby(last_match) => lobby::lobby(&view, last_match.as_deref(), context),
        Stage::Match(_) => rsx! {
            for number in [view.room.game.number] {
                match_screen::MatchScreen { key: "{number}" }
            }
        },
        Stage::Countdown(step, first_problem) => {
            if let Some(id) = first_problem {
                problems.fetch(id);
            }
            message_screen(context, countdown::countdown(*step, t!(common.get_ready)))
        }
        Stage::CatchingUp => message_screen(context, rsx! { p { class: "waiting", {t!(leet99.catching_up)} } }),
        Stage::NewerRules => message_screen(
            context,
            rsx! {
                p { class: "error", role: "alert", {t!(leet99.newer_rules)} }
                button { class: "primary", onclick: |_| drop(window().location().reload()), {t!(leet99.reload)} }
            },
        ),
    };
    let is_under_way =
        matches!(view.stage, Stage::Countdown(..)) || view.match_view().is_some_and(|shown| !shown.settled.is_over);
    let ending = is_under_way.then(|| leet99::end_match(view.room.game.number));
    rsx! { GroupFrame { ending, leave: context.leave, {screen} } }
}

fn message_screen(context: RoomContext, message: Element) -> Element {
    rsx! {
        div { class: "front",
            header { {panes::wordmark()} {room_controls::header_buttons(context)} }
            section { class: "pane centred", {message} }
            section { class: "pane", aria_label: t!(leet99.how_to_play), {how_to_play::how_to_play()} }
        }
    }
}

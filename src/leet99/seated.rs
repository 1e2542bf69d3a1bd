//! The screens of a room, chosen by its stage.

use super::problem_cache::ProblemCache;
use super::workstation::WorkstationHandle;
use super::{RoomContext, how_to_play, lobby, match_screen, panes};
use crate::browser::wake_lock::WakeLock;
use crate::browser::{dom, window};
use crate::room::notices;
use crate::ui::{self, MuteButton, countdown};
use dioxus::prelude::*;
use duelz_client::leet99::{Action, Stage, View};
use gloo_timers::callback::Timeout;
use std::rc::Rc;

const REFUSAL_MS: u32 = 6_000;

/// Tells the room when Python is ready, and then starts a match against bots.
fn use_readiness(mut context: RoomContext, workstation: WorkstationHandle) {
    ui::use_change(
        move || Some(workstation.has_python()),
        move |is_ready, _| {
            let listed = context.view.peek().as_ref().map(|view| view.room.game.ready.contains(&view.me));
            if listed != Some(is_ready) {
                context.send_action(Action::SetReady(is_ready));
            }
        },
    );
    use_effect(move || {
        if workstation.has_python() && context.is_quick_start.replace(false) {
            context.send_action(Action::Start);
        }
    });
}

#[component]
pub fn Seated() -> Element {
    let (context, problems): (RoomContext, ProblemCache) = (use_context(), use_context());
    use_hook(|| Rc::new(WakeLock::request()));
    use_readiness(context, use_context());
    ui::use_change(
        move || match &context.view.read().as_ref()?.stage {
            Stage::Countdown(step, _) => Some(Some(*step)),
            Stage::Lobby(_) => Some(None),
            _ => None,
        },
        |step, is_news| {
            dom::focus_screen();
            step.filter(|_| is_news).inspect(|&step| countdown::sound_for(step).play());
        },
    );
    let Some(view) = context.view.cloned() else { return VNode::empty() };

    let screen = match &view.stage {
        Stage::Lobby(last_match) => lobby::lobby(&view, last_match.as_deref(), context),
        Stage::Match(_) => rsx! {
            for number in [view.room.game.number] {
                match_screen::MatchScreen { key: "{number}" }
            }
        },
        Stage::Countdown(step, first_problem) => {
            first_problem.as_ref().inspect(|id| problems.fetch(id));
            message_screen(context, countdown::countdown(*step, "Get ready…"))
        }
        Stage::CatchingUp => message_screen(context, rsx! { p { class: "waiting", "Catching up with the match…" } }),
        Stage::OtherRules { is_newer: true } => message_screen(
            context,
            rsx! {
                p { class: "error", role: "alert", "This room plays by newer rules. Reload to get them; your seat is kept." }
                button { class: "primary", onclick: |_| drop(window().location().reload()), "Reload" }
            },
        ),
        Stage::OtherRules { .. } => message_screen(
            context,
            rsx! { p { class: "error", role: "alert", "This room plays by older rules. Ask its host to reload and make a new one." } },
        ),
    };
    rsx! {
        {screen}
        if let Some(error) = context.room.connection_error.cloned().or(problems.error.cloned()) {
            {notices::connection_error(&error)}
        }
    }
}

/// The right end of every header in a room.
pub fn controls(context: RoomContext) -> Element {
    let must_confirm_leaving = context.view.peek().as_ref().is_some_and(View::must_confirm_leaving);
    rsx! {
        panes::PythonStatus {}
        MuteButton {}
        {notices::leave_button_with_dialog(must_confirm_leaving, "You forfeit the match, and give up your seat.", context.leave)}
    }
}

/// Shows for a while why the referee refused the last action. A submit's refusal is its verdict, and
/// a forfeit that comes after the end needs no words.
#[component]
pub fn Refusal() -> Element {
    let context: RoomContext = use_context();
    let shown = use_signal(|| None);
    let fading = use_hook(|| CopyValue::new(None));
    ui::use_change(
        move || Some(context.view.read().as_ref()?.refusal.clone()),
        move |refusal, is_news| {
            let refusal =
                refusal.filter(|(action, _)| is_news && !matches!(action, Action::Submit { .. } | Action::Forfeit));
            ui::set_if_changed(shown, refusal.map(|(_, error)| error));
            fading.clone().set(Some(Timeout::new(REFUSAL_MS, move || ui::set_if_changed(shown, None))));
        },
    );
    shown().map_or_else(VNode::empty, |error| ui::error(&error))
}

fn message_screen(context: RoomContext, message: Element) -> Element {
    rsx! {
        div { class: "front",
            header { {panes::wordmark()} {controls(context)} }
            section { class: "pane centred", {message} }
            section { class: "pane", aria_label: "How to play", {how_to_play::how_to_play()} }
        }
    }
}

//! The screens of a room, chosen by its stage.

use super::desk::Desk;
use super::library::Library;
use super::{Table, briefing, fight, lobby, panes};
use crate::browser::wake_lock::WakeLock;
use crate::browser::{dom, window};
use crate::room::notices;
use crate::ui::{self, MuteButton, countdown};
use dioxus::prelude::*;
use duelz_client::leet99::{Deed, Stage, View};
use gloo_timers::callback::Timeout;
use std::rc::Rc;

const REFUSAL_MS: u32 = 6_000;

/// Tells the room when Python is ready, and then starts a match against bots.
fn use_readiness(mut table: Table, desk: Desk) {
    ui::use_change(
        move || Some(desk.has_python()),
        move |is_ready, _| {
            let listed = table.view.peek().as_ref().map(|view| view.room.game.ready.contains(&view.me));
            if listed != Some(is_ready) {
                table.ask(Deed::SetReady(is_ready));
            }
        },
    );
    use_effect(move || {
        if desk.has_python() && table.is_quick_start.replace(false) {
            table.ask(Deed::Start);
        }
    });
}

#[component]
pub fn Seated() -> Element {
    let (table, library): (Table, Library) = (use_context(), use_context());
    use_hook(|| Rc::new(WakeLock::request()));
    use_readiness(table, use_context());
    ui::use_change(
        move || match &table.view.read().as_ref()?.stage {
            Stage::Countdown(beat, _) => Some(Some(*beat)),
            Stage::Lobby(_) => Some(None),
            _ => None,
        },
        |beat, is_news| {
            dom::focus_screen();
            beat.filter(|_| is_news).inspect(|&beat| countdown::cue_for(beat).play());
        },
    );
    let Some(view) = table.view.cloned() else { return VNode::empty() };

    let screen = match &view.stage {
        Stage::Lobby(last_match) => lobby::lobby(&view, last_match.as_deref(), table),
        Stage::Match(_) => rsx! {
            for number in [view.room.game.number] {
                fight::Fight { key: "{number}" }
            }
        },
        Stage::Countdown(beat, first_problem) => {
            first_problem.as_ref().inspect(|id| library.fetch(id));
            interlude(table, countdown::countdown(*beat, "Get ready…"))
        }
        Stage::CatchingUp => interlude(table, rsx! { p { class: "waiting", "Catching up with the match…" } }),
        Stage::OtherRules { is_newer: true } => interlude(
            table,
            rsx! {
                p { class: "error", role: "alert", "This room plays by newer rules. Reload to get them; your seat is kept." }
                button { class: "primary", onclick: |_| drop(window().location().reload()), "Reload" }
            },
        ),
        Stage::OtherRules { .. } => interlude(
            table,
            rsx! { p { class: "error", role: "alert", "This room plays by older rules. Ask its host to reload and make a new one." } },
        ),
    };
    rsx! {
        {screen}
        if let Some(problem) = table.room.trouble.cloned().or(library.error.cloned()) {
            {notices::trouble(&problem)}
        }
    }
}

/// The right end of every header in a room.
pub fn controls(table: Table) -> Element {
    let has_stakes = table.view.peek().as_ref().is_some_and(View::has_stakes);
    rsx! {
        panes::PythonStatus {}
        MuteButton {}
        {notices::way_out(has_stakes, "You forfeit the match, and give up your seat.", table.leave)}
    }
}

/// Shows for a while why the referee refused the last action. A submit's refusal is its verdict, and
/// a forfeit that comes after the end needs no words.
#[component]
pub fn Refusal() -> Element {
    let table: Table = use_context();
    let shown = use_signal(|| None);
    let fading = use_hook(|| CopyValue::new(None));
    ui::use_change(
        move || Some(table.view.read().as_ref()?.refusal.clone()),
        move |refusal, is_news| {
            let refusal = refusal.filter(|(deed, _)| is_news && !matches!(deed, Deed::Submit { .. } | Deed::Forfeit));
            ui::set_if_changed(shown, refusal.map(|(_, problem)| problem));
            fading.clone().set(Some(Timeout::new(REFUSAL_MS, move || ui::set_if_changed(shown, None))));
        },
    );
    shown().map_or_else(VNode::empty, |problem| ui::error(&problem))
}

fn interlude(table: Table, message: Element) -> Element {
    rsx! {
        div { class: "front",
            header { {panes::wordmark()} {controls(table)} }
            section { class: "pane centred", {message} }
            section { class: "pane", aria_label: "How to play", {briefing::briefing()} }
        }
    }
}

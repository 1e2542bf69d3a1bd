//! A living player's own panes: the problem, the editor, the verdict and the action bar.

use super::{menus, status};
use crate::leet99::action_bar::{Look, action};
use crate::leet99::desk::{Desk, Submission};
use crate::leet99::editor::{Editor, vim_button};
use crate::leet99::library::Library;
use crate::leet99::{Table, drafts, panes};
use crate::{supabase, ui};
use dioxus::prelude::*;
use duelz_client::leet99::{Deed, View};
use duelz_client::problem::Problem as Trouble;
use duelz_rules::leet99::arsenal::{Attack, Item, STREAK};
use duelz_rules::leet99::judge::{Mode, State, Verdict};
use duelz_rules::leet99::room::SOURCE_GAP;
use gloo_timers::future::TimeoutFuture;
use serde::de::IgnoredAny;

async fn share_source_while_watched(table: Table, desk: Desk) {
    loop {
        TimeoutFuture::new(SOURCE_GAP as u32).await;
        let is_watched = table.view.peek().as_ref().is_some_and(|view| view.is_watched);
        if is_watched && let Some(call) = table.room.update(|room, _| room.share_source(&desk.code.peek())).flatten() {
            // The next copy makes up for one that is lost.
            drop(supabase::ask::<IgnoredAny>(call).await);
        }
    }
}

/// The referee's word on a submit, given the verdict on its examples. None while it is on its way.
fn judgement(view: &View, on_examples: &Verdict) -> Option<Result<Verdict, Trouble>> {
    if view.pending.iter().any(|deed| matches!(deed, Deed::Submit { .. })) {
        return None;
    }
    Some(match (&view.refusal, view.record.as_ref().is_some_and(|record| record.last_submit_passed)) {
        (Some((Deed::Submit { .. }, trouble)), _) => Err(trouble.clone()),
        _ if on_examples.state != State::Passed => Ok(on_examples.clone()),
        // The examples would now stand beside another problem.
        (_, true) => Ok(Verdict::plain(State::Passed, "").with_hidden_tests(true)),
        (_, false) => Ok(on_examples.clone().with_hidden_tests(false)),
    })
}

#[component]
pub fn Work(tab: Signal<&'static str>) -> Element {
    let (table, mut desk, library): (Table, Desk, Library) = (use_context(), use_context(), use_context());
    let mut submitted = use_signal(|| None::<Verdict>);
    use_effect(move || desk.verdict.set(None));
    use_hook(|| spawn(share_source_while_watched(table, desk)));
    status::use_hit_sounds(table);
    use_effect(move || {
        let judged = submitted.read().as_ref().and_then(|verdict| judgement(table.view.read().as_ref()?, verdict));
        if let Some(judged) = judged {
            submitted.set(None);
            desk.conclude(judged);
        }
    });
    let opened = move || {
        let view = table.view.read();
        let scene = view.as_ref()?.scene()?;
        Some((scene.settled.players[scene.me?].opened, scene.settled.players[scene.me?].hints))
    };
    ui::use_change(opened, move |_, _| {
        ui::set_if_changed(tab, "Problem");
        if desk.verdict.peek().as_ref().is_some_and(|verdict| !verdict.cases.is_empty()) {
            ui::set_if_changed(desk.verdict, None);
        }
    });

    let Some(view) = table.view.cloned() else { return VNode::empty() };
    let Some((scene, index)) = view.scene().and_then(|scene| Some((scene, scene.me?))) else { return VNode::empty() };
    let (settled, me) = (&scene.settled.players[index], &scene.predicted.players[index]);
    // The likely next one is fetched early, so that a solve opens it at once.
    me.stack.last().inspect(|card| library.fetch(&scene.settled.setup.problems[usize::from(card.problem)].0));
    let problem = library.get(&scene.settled.open_problem(index).0);

    let attempt = |mode| {
        let problem = problem.clone();
        move || {
            let Some(problem) = problem.clone() else { return };
            tab.set("Code");
            spawn(async move {
                if let Some(Submission { verdict, outputs }) = desk.attempt(&problem, mode).await {
                    table.ask(Deed::Submit { problem: problem.id, revision: Some(problem.revision), outputs });
                    submitted.set(Some(verdict));
                }
            });
        }
    };
    let cannot_run = !desk.has_python() || problem.is_none();
    let is_skipping = view.pending.contains(&Deed::Buy(Item::SkipProblem.label().id.into()));
    let label = drafts::Label {
        owner: format!("{} {}", view.room.id, view.me),
        task: format!("{} {}", view.room.game.number, settled.opened),
    };
    rsx! {
        if let Some(problem) = &problem {
            panes::ProblemPane { problem: problem.clone(), hints: settled.hints }
            Editor { label, starter: problem.starter.clone(), is_vim_locked: me.suffers(Attack::VimLock) }
        } else {
            {panes::dealing()}
            section { class: "pane editor" }
        }
        section { class: "pane output", aria_label: "Results", aria_live: "polite", tabindex: "0", panes::LastVerdict {} }
        div { class: "actions",
            p { class: "gauge score", small { "score" } b { "data-testid": "score", "{me.score}" } }
            p { class: "gauge streak", small { "streak" } b { "{me.streak % STREAK}/{STREAK}" } }
            {action("Run", 'R', Look { is_disabled: cannot_run || me.suffers(Attack::Ddos), ..Look::default() }, attempt(Mode::Run))}
            {action("Submit", 'S', Look { is_main: true, is_disabled: cannot_run || is_skipping, is_pressed: None }, attempt(Mode::Submit))}
            {action("Shop", 'B', Look::default(), || menus::toggle("shop"))}
            {action("Target", 'T', Look::default(), || menus::toggle("targeting"))}
            {vim_button(desk)}
        }
        {menus::shop(me, scene.elapsed, is_skipping || desk.is_busy(), table)}
        {menus::targeting(me.targeting, table)}
    }
}

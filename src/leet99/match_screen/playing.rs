//! A living player's own panes: the problem, the editor, the verdict and the action bar.

use super::menus;
use crate::leet99::action_bar::{ButtonState, action_button};
use crate::leet99::context::RoomContext;
use crate::leet99::editor::{Editor, vim_button};
use crate::leet99::panes;
use crate::leet99::problem_cache::ProblemCache;
use crate::leet99::workstation::{WorkstationHandle, use_workstation};
use crate::{browser, supabase, ui};
use dioxus::prelude::*;
use duelz_client::leet99::Action;
use duelz_client::leet99::workstation::{Submission, Workstation};
use duelz_rules::leet99::attacks_and_items::{Attack, Item, STREAK_LENGTH};
use duelz_rules::leet99::judge::Mode;
use duelz_rules::leet99::snapshot::SOURCE_GAP;
use gloo_timers::future::TimeoutFuture;
use serde::de::IgnoredAny;

async fn share_source_while_watched(context: RoomContext, workstation: WorkstationHandle) {
    loop {
        TimeoutFuture::new(SOURCE_GAP as u32).await;
        let is_watched = context.view.peek().as_ref().is_some_and(|view| view.is_watched);
        if is_watched
            && let Some(call) = context.room.update(|room, _| room.share_source(&workstation.code())).flatten()
        {
            // The next copy makes up for one that is lost.
            drop(supabase::call_once::<IgnoredAny>(call).await);
        }
    }
}

#[component]
pub fn Playing(tab: Signal<&'static str>) -> Element {
    let (context, problems): (RoomContext, ProblemCache) = (use_context(), use_context());
    let workstation = use_workstation(move |_, _, Submission { problem, revision, outputs }| {
        context.send_action(Action::Submit { problem, revision: Some(revision), outputs });
    });
    use_hook(|| spawn(share_source_while_watched(context, workstation)));
    use_effect(move || {
        let result = context.view.read().as_ref().and_then(|view| view.submit_result());
        if let Some(passed) = result {
            workstation.update(|state| state.handle_match_judgement(passed, browser::now()));
        }
    });
    let progress = move || {
        let view = context.view.read();
        let match_view = view.as_ref()?.match_view()?;
        Some((match_view.settled.players[match_view.me?].opened, match_view.settled.players[match_view.me?].hints))
    };
    ui::use_change(progress, move |_, _| ui::set_if_changed(tab, "Problem"));
    ui::use_change(move || Some(progress()?.0), move |_, _| workstation.update(Workstation::clear_old_verdict));

    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let Some((match_view, index)) = view.match_view().and_then(|match_view| Some((match_view, match_view.me?))) else {
        return VNode::empty();
    };
    let (settled, me) = (&match_view.settled.players[index], &match_view.predicted.players[index]);
    // The likely next one is fetched early, so that a solve opens it at once.
    if let Some(dealt) = me.stack.last() {
        problems.fetch(&match_view.settled.setup.problems[usize::from(dealt.problem)].id);
    }
    let problem = problems.get(&match_view.settled.open_problem(index).id);

    let attempt = |mode| {
        let problem = problem.clone();
        move || {
            let Some(problem) = problem.clone() else { return };
            tab.set("Code");
            workstation.update(|state| state.attempt(problem, mode));
        }
    };
    let cannot_run = !workstation.has_python() || problem.is_none();
    let is_skipping = view.pending.contains(&Action::Buy(Item::SkipProblem.label().id.into()));
    let draft = view.draft_key(settled.opened);
    rsx! {
        if let Some(problem) = &problem {
            panes::ProblemPane { problem: problem.clone(), hints: settled.hints }
            Editor { draft, starter: problem.starter.clone(), is_vim_locked: me.suffers(Attack::VimLock) }
        } else {
            {panes::dealing()}
            section { class: "pane editor" }
        }
        panes::Output {}
        div { class: "actions",
            p { class: "gauge score", small { "score" } b { "data-testid": "score", "{me.score}" } }
            p { class: "gauge streak", small { "streak" } b { "{me.streak % STREAK_LENGTH}/{STREAK_LENGTH}" } }
            {action_button("Run", 'R', ButtonState { is_disabled: cannot_run || !workstation.can_run() || me.suffers(Attack::Ddos), ..ButtonState::default() }, attempt(Mode::Run))}
            {action_button("Submit", 'S', ButtonState { is_main: true, is_disabled: cannot_run || is_skipping, is_pressed: None }, attempt(Mode::Submit))}
            {action_button("Shop", 'B', ButtonState::default(), || menus::toggle("shop"))}
            {action_button("Target", 'T', ButtonState::default(), || menus::toggle("targeting"))}
            {vim_button(workstation)}
        }
        {menus::shop(me, match_view.elapsed, is_skipping || workstation.is_busy(), context)}
        {menus::targeting(me.targeting, context)}
    }
}

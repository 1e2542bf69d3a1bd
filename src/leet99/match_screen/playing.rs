//! A living player's own panes: the problem, the editor, the verdict and the action bar.

use super::{menus, status};
use crate::leet99::action_bar::{ButtonState, action_button};
use crate::leet99::editor::{Editor, vim_button};
use crate::leet99::problem_cache::ProblemCache;
use crate::leet99::workstation::{Submission, WorkstationHandle};
use crate::leet99::{RoomContext, drafts, panes};
use crate::{supabase, ui};
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_client::leet99::{Action, View};
use duelz_rules::leet99::attacks_and_items::{Attack, Item, STREAK_LENGTH};
use duelz_rules::leet99::judge::{Mode, State, Verdict};
use duelz_rules::leet99::snapshot::SOURCE_GAP;
use gloo_timers::future::TimeoutFuture;
use serde::de::IgnoredAny;

async fn share_source_while_watched(context: RoomContext, workstation: WorkstationHandle) {
    loop {
        TimeoutFuture::new(SOURCE_GAP as u32).await;
        let is_watched = context.view.peek().as_ref().is_some_and(|view| view.is_watched);
        if is_watched
            && let Some(call) = context.room.update(|room, _| room.share_source(&workstation.code.peek())).flatten()
        {
            // The next copy makes up for one that is lost.
            drop(supabase::ask::<IgnoredAny>(call).await);
        }
    }
}

/// The referee's word on a submit, given the verdict on its examples. None while it is on its way.
fn judgement(view: &View, on_examples: &Verdict) -> Option<Result<Verdict, ClientError>> {
    if view.pending.iter().any(|action| matches!(action, Action::Submit { .. })) {
        return None;
    }
    Some(match (&view.refusal, view.own_status.as_ref().is_some_and(|record| record.last_submit_passed)) {
        (Some((Action::Submit { .. }, error)), _) => Err(error.clone()),
        _ if on_examples.state != State::Passed => Ok(on_examples.clone()),
        // The examples would now stand beside another problem.
        (_, true) => Ok(Verdict::plain(State::Passed, "").with_hidden_tests(true)),
        (_, false) => Ok(on_examples.clone().with_hidden_tests(false)),
    })
}

#[component]
pub fn Playing(tab: Signal<&'static str>) -> Element {
    let (context, mut workstation, problems): (RoomContext, WorkstationHandle, ProblemCache) =
        (use_context(), use_context(), use_context());
    let mut submitted = use_signal(|| None::<Verdict>);
    use_effect(move || workstation.verdict.set(None));
    use_hook(|| spawn(share_source_while_watched(context, workstation)));
    status::use_hit_sounds(context);
    use_effect(move || {
        let judged = submitted.read().as_ref().and_then(|verdict| judgement(context.view.read().as_ref()?, verdict));
        if let Some(judged) = judged {
            submitted.set(None);
            workstation.conclude(judged);
        }
    });
    let opened = move || {
        let view = context.view.read();
        let match_view = view.as_ref()?.match_view()?;
        Some((match_view.settled.players[match_view.me?].opened, match_view.settled.players[match_view.me?].hints))
    };
    ui::use_change(opened, move |_, _| {
        ui::set_if_changed(tab, "Problem");
        if workstation.verdict.peek().as_ref().is_some_and(|verdict| !verdict.cases.is_empty()) {
            ui::set_if_changed(workstation.verdict, None);
        }
    });

    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let Some((match_view, index)) = view.match_view().and_then(|match_view| Some((match_view, match_view.me?))) else {
        return VNode::empty();
    };
    let (settled, me) = (&match_view.settled.players[index], &match_view.predicted.players[index]);
    // The likely next one is fetched early, so that a solve opens it at once.
    me.stack.last().inspect(|dealt| problems.fetch(&match_view.settled.setup.problems[usize::from(dealt.problem)].0));
    let problem = problems.get(&match_view.settled.open_problem(index).0);

    let attempt = |mode| {
        let problem = problem.clone();
        move || {
            let Some(problem) = problem.clone() else { return };
            tab.set("Code");
            spawn(async move {
                if let Some(Submission { verdict, outputs }) = workstation.attempt(&problem, mode).await {
                    context.send_action(Action::Submit {
                        problem: problem.id,
                        revision: Some(problem.revision),
                        outputs,
                    });
                    submitted.set(Some(verdict));
                }
            });
        }
    };
    let cannot_run = !workstation.has_python() || problem.is_none();
    let is_skipping = view.pending.contains(&Action::Buy(Item::SkipProblem.label().id.into()));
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
            p { class: "gauge streak", small { "streak" } b { "{me.streak % STREAK_LENGTH}/{STREAK_LENGTH}" } }
            {action_button("Run", 'R', ButtonState { is_disabled: cannot_run || me.suffers(Attack::Ddos), ..ButtonState::default() }, attempt(Mode::Run))}
            {action_button("Submit", 'S', ButtonState { is_main: true, is_disabled: cannot_run || is_skipping, is_pressed: None }, attempt(Mode::Submit))}
            {action_button("Shop", 'B', ButtonState::default(), || menus::toggle("shop"))}
            {action_button("Target", 'T', ButtonState::default(), || menus::toggle("targeting"))}
            {vim_button(workstation)}
        }
        {menus::shop(me, match_view.elapsed, is_skipping || workstation.is_busy(), context)}
        {menus::targeting(me.targeting, context)}
    }
}

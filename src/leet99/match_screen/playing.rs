//! A living player's own panes: the problem, the editor, the verdict and the action bar.

use super::menus;
use crate::leet99::action_bar::{ButtonState, action_button};
use crate::leet99::context::RoomContext;
use crate::leet99::editor::{Editor, vim_button};
use crate::leet99::panes::{self, Tab};
use crate::leet99::problem_cache::ProblemCache;
use crate::leet99::workstation::{WorkstationHandle, find_draft, use_workstation};
use crate::leet99::{explanation, verdict};
use crate::{browser, supabase, ui};
use dioxus::prelude::*;
use duelz_client::leet99::drafts::DraftKey;
use duelz_client::leet99::workstation::{Submission, Workstation};
use duelz_client::leet99::{Action, View};
use duelz_rules::leet99::attacks_and_items::{Attack, Item, MAX_HINTS, STREAK_LENGTH};
use duelz_rules::leet99::judge::Mode;
use duelz_rules::leet99::snapshot::SOURCE_GAP;
use gloo_timers::future::TimeoutFuture;
use serde::de::IgnoredAny;

/// My open problem's id, and its draft.
fn open_draft(view: &View) -> Option<(String, DraftKey)> {
    let (state, me) = (&view.match_view()?.settled, view.match_view()?.me?);
    let player = &state.players[me];
    Some((
        state.open_problem(me).id.clone(),
        view.draft_key(player.draft_number(player.open, player.opened, &state.setup)),
    ))
}

/// `saved` is the problem and code that the referee last took for a host who sits out.
async fn save_for_host(context: RoomContext, mut saved: CopyValue<(String, String)>) -> Option<()> {
    let view = context
        .view
        .peek()
        .clone()
        .filter(|view| view.latest_match().is_some_and(|state| state.setup.settings.shows_code))?;
    let (problem, draft) = open_draft(&view)?;
    let latest = Some((problem, find_draft(&draft)?)).filter(|latest| *latest != *saved.peek())?;
    let call = context.room.update(|room, _| room.save_code(&latest.0, &latest.1))??;
    supabase::call_once::<IgnoredAny>(call).await.ok()?;
    saved.try_write().ok().map(|mut saved| *saved = latest)
}

async fn share_source_while_watched(
    context: RoomContext,
    workstation: WorkstationHandle,
    saved: CopyValue<(String, String)>,
) {
    loop {
        explanation::note_playing(true);
        TimeoutFuture::new(SOURCE_GAP as u32).await;
        save_for_host(context, saved).await;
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
pub fn Playing(tab: Signal<Tab>) -> Element {
    let (context, problems): (RoomContext, ProblemCache) = (use_context(), use_context());
    let saved = use_hook(|| CopyValue::new(Default::default()));
    use_drop(|| explanation::note_playing(false));
    let workstation = use_workstation(move |_, _, Submission { problem, revision, outputs }| {
        if let Some((_, draft)) = context.view.peek().as_ref().and_then(open_draft) {
            explanation::keep_outputs(draft, outputs.clone());
        }
        context.send_action(Action::Submit { problem, revision: Some(revision), outputs });
    });
    use_hook(|| spawn(share_source_while_watched(context, workstation, saved)));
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
    ui::use_change(progress, move |_, _| ui::set_if_changed(tab, Tab::Problem));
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
            tab.set(Tab::Code);
            spawn(async move {
                save_for_host(context, saved).await;
            });
            workstation.update(|state| state.attempt(problem, mode));
        }
    };
    let cannot_run = !workstation.has_python() || problem.is_none();
    let is_skipping = view.pending.contains(&Action::Buy(Item::SkipProblem.id().into()));
    let Some((_, draft)) = open_draft(&view) else { return VNode::empty() };
    let is_peaceful = match_view.settled.setup.settings.is_peaceful;
    let buy = move |item: Item| context.send_action(Action::Buy(item.id().into()));
    let is_waiting = !view.pending.is_empty() || workstation.is_busy();
    rsx! {
        if let Some(problem) = &problem {
            panes::ProblemPane { problem: problem.clone(), hints: settled.hints }
            Editor { draft, starter: problem.starter.clone(), is_vim_locked: me.suffers(Attack::VimLock) }
        } else {
            {panes::dealing()}
            section { class: "pane editor" }
        }
        verdict::Output {}
        div { class: "actions",
            p { class: "gauge score", small { {t!(gauges.score)} } b { "data-testid": "score", "{me.score}" } }
            if !is_peaceful {
                p { class: "gauge streak", small { {t!(gauges.streak)} } b { "{me.streak % STREAK_LENGTH}/{STREAK_LENGTH}" } }
            }
            {action_button(t!(editor.run), 'R', ButtonState { is_disabled: cannot_run || !workstation.can_run() || me.suffers(Attack::Ddos), ..ButtonState::default() }, attempt(Mode::Run))}
            {action_button(t!(editor.submit), 'S', ButtonState { is_main: true, is_disabled: cannot_run || is_skipping, is_pressed: None }, attempt(Mode::Submit))}
            if is_peaceful {
                button { disabled: is_waiting || settled.hints >= MAX_HINTS, onclick: move |_| buy(Item::Hint), {t!(shop.hint)} }
                button { disabled: is_waiting, onclick: move |_| buy(Item::SkipProblem), {t!(editor.skip)} }
            } else {
                {action_button(t!(battle.shop), 'B', ButtonState::default(), || menus::toggle("shop"))}
                {action_button(t!(battle.target), 'T', ButtonState::default(), || menus::toggle("targeting"))}
            }
            {vim_button(workstation)}
        }
        {menus::shop(me, match_view.elapsed, is_skipping || workstation.is_busy(), context)}
        {menus::targeting(me.targeting, context)}
    }
}

//! Solo practice: one problem after another, with no clock.

use super::action_bar::{ButtonState, action_button};
use super::editor::{Editor, vim_button};
use super::explanation::{FailingCase, ShowSolution};
use super::panes::{self, Tab};
use super::problem_list::ProblemList;
use super::workstation::{find_draft, use_workstation};
use super::{problem_cache, verdict};
use crate::browser::storage::{Storage, Store};
use crate::browser::{address, dom};
use crate::ui::Dialog;
use crate::{browser, supabase, ui};
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_client::error::ClientError;
use duelz_client::leet99::drafts::DraftKey;
use duelz_client::leet99::workstation::Submission;
use duelz_rules::leet99::Problem;
use duelz_rules::leet99::judge::Mode;
use duelz_rules::leet99::verdict::State;
use serde::Deserialize;

/// The problems dealt since the pool was last used up. The last one is open.
const SEEN: &str = "duelz.leet99.warm-up";

#[derive(Deserialize)]
struct Judged {
    passed: bool,
}

/// With none `wanted`, the first is the one that was open last time.
async fn deal(is_first: bool, wanted: Option<String>) -> Result<Problem, ClientError> {
    let mut seen: Vec<String> = Store::Browser.read(SEEN).unwrap_or_default();
    if wanted.is_some() {
        return problem_cache::deal(wanted.as_deref(), &[]).await;
    }
    let problem = problem_cache::deal(seen.last().filter(|_| is_first).map(String::as_str), &seen).await?;
    if seen.last() != Some(&problem.id) {
        if seen.contains(&problem.id) {
            seen.clear();
        }
        seen.push(problem.id.clone());
        Store::Browser.write(SEEN, seen);
    }
    Ok(problem)
}

/// Whether it passes the hidden tests. With no streak to end, a failed example is not sent.
async fn judge(Submission { problem, revision, outputs }: Submission) -> Result<bool, ClientError> {
    let Some(outputs) = outputs else { return Ok(false) };
    let call =
        Call::to("judge_leet99_solution").with("problem", problem).with("revision", revision).with("outputs", outputs);
    let judged = supabase::call_until_answered::<Judged>(call, drop).await;
    judged.map(|judged| judged.passed)
}

pub fn frame(status: Element, body: Element, on_leave: Callback) -> Element {
    rsx! {
        div { class: "workstation warm-up",
            header {
                {panes::wordmark()}
                span { class: "tag", {t!(leet99.warm_up_tag)} }
                {status}
                {ui::back_button(on_leave)}
            }
            {body}
        }
    }
}

/// `resumed` is a match's problem with its draft, which the player goes on editing here.
#[component]
pub fn WarmUp(resumed: Option<(String, DraftKey)>, on_leave: Callback) -> Element {
    let (mut submitted, mut shows_list) = (use_signal(|| None::<Submission>), use_signal(|| false));
    let mut is_unknown = use_signal(|| false);
    let workstation = use_workstation(move |workstation, attempt, submission| {
        submitted.clone().set(Some(submission.clone()));
        spawn(async move {
            let passed = judge(submission).await;
            workstation.update(|state| state.handle_judgement(attempt, passed, browser::now()));
        });
    });
    let (mut open, mut error) = (use_signal(|| None::<Problem>), use_signal(|| None));
    let (mut hints, is_solved) = (ui::use_kept::<(String, usize)>("duelz.leet99.hints"), workstation.is_solved);
    let mut dealing = use_signal(|| None::<dioxus::core::Task>);
    let mut tab = use_signal(|| Tab::Problem);
    let is_in_room = resumed.is_some();
    let first = use_hook(|| resumed.clone().map(|(problem, _)| problem).or_else(|| address::parameter("problem")));
    let deal_one = use_callback(move |wanted: Option<String>| {
        error.set(None);
        let task = spawn(async move {
            let is_first = open.peek().is_none();
            loop {
                match deal(is_first, wanted.clone()).await {
                    Ok(problem) => {
                        workstation.reset();
                        tab.set(Tab::Problem);
                        submitted.set(None);
                        is_unknown.set(wanted.as_ref().is_some_and(|id| *id != problem.id));
                        // The address of a chosen problem is its link.
                        if !is_in_room && (wanted.is_some() || address::parameter("problem").is_some()) {
                            address::replace(&format!("?practice&problem={}", problem.id));
                        }
                        error.set(None);
                        return open.set(Some(problem));
                    }
                    Err(failure) => {
                        let may_pass = failure.is_about_network();
                        error.set(Some(failure));
                        if !may_pass {
                            return;
                        }
                    }
                }
                supabase::until_reachable().await;
            }
        });
        if let Some(earlier) = dealing.replace(Some(task)) {
            earlier.cancel();
        }
    });
    let next = use_callback(move |()| deal_one(None));
    use_hook(|| deal_one(first.clone()));
    let pick = move |id| {
        dom::close_dialog();
        shows_list.set(false);
        deal_one(Some(id));
    };
    let mut attempt = move |mode| {
        let Some(problem) = open.cloned() else { return };
        tab.set(Tab::Code);
        submitted.set(None);
        workstation.update(|state| state.attempt(problem, mode));
    };

    let error = error().map(|error| ui::error(&error));
    let Some(problem) = open() else {
        let retry = |error| rsx! { section { class: "pane problem", {error} button { onclick: move |_| deal_one(first.clone()), {t!(common.retry)} } } };
        return frame(rsx! { panes::PythonStatus {} }, error.map_or_else(panes::dealing, retry), on_leave);
    };
    let look = |is_main| ButtonState { is_main, is_disabled: !workstation.has_python(), is_pressed: None };
    let onward = ButtonState { is_main: is_solved(), is_disabled: workstation.is_busy(), is_pressed: None };
    // The match's own code stays as it was, for the review.
    let (draft, starter) = match resumed {
        Some((id, draft)) if id == problem.id => (draft.later(), find_draft(&draft)),
        _ => (DraftKey { owner: "warm-up".into(), task: problem.id.clone() }, None),
    };
    let (id, shown_hints) = (problem.id.clone(), if hints.read().0 == problem.id { hints.read().1 } else { 0 });
    let state = workstation.verdict.read().as_ref().map(|verdict| verdict.state);
    let failed_outputs = submitted().and_then(|submission| submission.outputs).filter(|_| state == Some(State::Failed));
    let (failure, solution_id) = (failed_outputs.map(|outputs| (problem.clone(), outputs)), problem.id.clone());
    let body = rsx! {
        {panes::tabs(tab, &[Tab::Problem, Tab::Code])}
        Editor {
            draft,
            starter: starter.unwrap_or(problem.starter.clone()),
            is_vim_locked: false,
        }
        panes::ProblemPane { problem, hints: shown_hints, on_hint: move |()| hints.set((id.clone(), shown_hints + 1)),
            if is_unknown() {
                p { class: "error", role: "alert", {t!(problems.unknown_problem)} }
            }
            for id in [solution_id] {
                ShowSolution { key: "{id}", problem: id.clone(), has_tried: state.is_some() || is_in_room }
            }
        }
        verdict::Output { is_reloadable: is_solved(),
            {error}
            for (problem, outputs) in failure {
                FailingCase { key: "{problem.id}", problem: problem.clone(), outputs }
            }
        }
        Dialog { id: "problems", title: t!(problems.problems), is_open: shows_list, ProblemList { on_pick: pick } }
        div { class: "actions",
            {action_button(t!(editor.run), 'R', ButtonState { is_disabled: !workstation.can_run(), ..look(false) }, move || attempt(Mode::Run))}
            {action_button(t!(editor.submit), 'S', look(!is_solved()), move || attempt(Mode::Submit))}
            {action_button(if is_solved() { t!(editor.next) } else { t!(editor.skip) }, 'N', onward, move || next(()))}
            {vim_button(workstation)}
        }
    };
    let list_button =
        rsx! { button { class: "open-list", onclick: move |_| shows_list.set(true), {t!(problems.problems)} } };
    frame(rsx! { panes::PythonStatus {} {list_button} }, body, on_leave)
}

//! Solo practice: one problem after another, with no clock.

use super::action_bar::{ButtonState, action_button};
use super::editor::{Editor, vim_button};
use super::workstation::{find_draft, use_workstation};
use super::{panes, problem_cache};
use crate::browser::storage::{Storage, Store};
use crate::{browser, supabase, ui};
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_client::error::ClientError;
use duelz_client::leet99::Leet99;
use duelz_client::leet99::drafts::DraftKey;
use duelz_client::leet99::workstation::Submission;
use duelz_client::room::Game;
use duelz_rules::leet99::Problem;
use duelz_rules::leet99::judge::Mode;
use serde::Deserialize;

/// The problems dealt since the pool was last used up. The last one is open.
const SEEN: &str = "duelz.leet99.warm-up";

#[derive(Deserialize)]
struct Judged {
    passed: bool,
}

/// The first one is `wanted`, or else the one that was open last time.
async fn deal(is_first: bool, wanted: Option<String>) -> Result<Problem, ClientError> {
    let mut seen: Vec<String> = Store::Browser.read(SEEN).unwrap_or_default();
    if is_first && wanted.is_some() {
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
    judged.map(|judged| judged.passed).map_err(|error| error.with_messages(Leet99::REFUSAL_MESSAGES))
}

pub fn frame(status: Element, body: Element, on_leave: Callback) -> Element {
    rsx! {
        div { class: "workstation warm-up",
            header {
                {panes::wordmark()}
                span { class: "tag", "warm-up" }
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
    let workstation = use_workstation(|workstation, attempt, submission| {
        spawn(async move {
            let passed = judge(submission).await;
            workstation.update(|state| state.handle_judgement(attempt, passed, browser::now()));
        });
    });
    let (mut open, mut error) = (use_signal(|| None::<Problem>), use_signal(|| None));
    let (mut hints, is_solved) = (ui::use_kept::<(String, usize)>("duelz.leet99.hints"), workstation.is_solved);
    let mut dealing = use_signal(|| None::<dioxus::core::Task>);
    let mut tab = use_signal(|| "Problem");
    let wanted = resumed.clone().map(|(problem, _)| problem);
    let next = use_callback(move |()| {
        error.set(None);
        let wanted = wanted.clone();
        let task = spawn(async move {
            let is_first = open.peek().is_none();
            loop {
                match deal(is_first, wanted.clone()).await {
                    Ok(problem) => {
                        workstation.reset();
                        tab.set("Problem");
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
    use_hook(|| next(()));
    let mut attempt = move |mode| {
        let Some(problem) = open.cloned() else { return };
        tab.set("Code");
        workstation.update(|state| state.attempt(problem, mode));
    };

    let error = error().map(|error| ui::error(&error));
    let Some(problem) = open() else {
        let retry =
            |error| rsx! { section { class: "pane problem", {error} button { onclick: move |_| next(()), "Retry" } } };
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
    let body = rsx! {
        {panes::tabs(tab, &["Problem", "Code"])}
        Editor {
            draft,
            starter: starter.unwrap_or(problem.starter.clone()),
            is_vim_locked: false,
        }
        panes::ProblemPane { problem, hints: shown_hints, on_hint: move |()| hints.set((id.clone(), shown_hints + 1)) }
        panes::Output { is_reloadable: is_solved(), {error} }
        div { class: "actions",
            {action_button("Run", 'R', ButtonState { is_disabled: !workstation.can_run(), ..look(false) }, move || attempt(Mode::Run))}
            {action_button("Submit", 'S', look(!is_solved()), move || attempt(Mode::Submit))}
            {action_button(if is_solved() { "Next" } else { "Skip" }, 'N', onward, move || next(()))}
            {vim_button(workstation)}
        }
    };
    frame(rsx! { panes::PythonStatus {} }, body, on_leave)
}

//! The pane that shows how a run or a submit went.

use super::workstation::WorkstationHandle;
use crate::browser::document;
use crate::language::errors;
use crate::ui;
use dioxus::prelude::*;
use duelz_rules::leet99::verdict::{Case, Headline, Note, State, Verdict};

/// With a phone's keyboard open it is one line, or covers the editor. A tap changes which, and keeps the keyboard.
#[component]
pub fn Output(#[props(default)] is_reloadable: bool, children: Element) -> Element {
    let workstation: WorkstationHandle = use_context();
    let WorkstationHandle { verdict: last, mut is_verdict_open, .. } = workstation;
    let has_keyboard = || document().document_element().is_some_and(|root| root.has_attribute("data-keyboard"));
    rsx! {
        section {
            class: "pane output",
            class: if is_verdict_open() { "open" },
            aria_label: t!(verdict.results),
            aria_live: "polite",
            tabindex: "0",
            "data-reloadable": if is_reloadable { "true" },
            onmousedown: move |event| if has_keyboard() { ui::keep_focus(event) },
            onclick: move |_| is_verdict_open.set(!is_verdict_open() && last.read().is_some()),
            {children}
            match &*last.read() {
                Some(last) => verdict(last, workstation),
                None => rsx! { p { class: "hint", {t!(verdict.about_run)} } },
            }
        }
    }
}

fn verdict(verdict: &Verdict, workstation: WorkstationHandle) -> Element {
    let state = match verdict.state {
        State::Running => "running",
        State::Passed => "passed",
        State::Failed => "failed",
        State::Error => "error",
        State::Timeout => "timeout",
    };
    rsx! {
        div { "data-testid": "verdict", "data-state": state,
            p { class: "headline", "data-more": t!(verdict.more), "data-hide": t!(verdict.hide), {headline(&verdict.headline, workstation)} }
            if let Some(advice) = advice(&verdict.headline) {
                pre { class: "failing", dir: "auto", "{advice}" }
            }
            if !verdict.traceback.is_empty() {
                pre { class: "failing", "{verdict.traceback}" }
            }
            {verdict.cases.iter().map(case)}
            if !verdict.prints.is_empty() {
                h3 { {t!(verdict.printed)} }
                pre { "{verdict.prints}" }
            }
        }
    }
}

pub fn case(case: &Case) -> Element {
    rsx! {
        pre { class: if case.passed { "passing" } else { "failing" },
            b { if case.passed { {t!(verdict.pass)} } else { {t!(verdict.fail)} } " " }
            "{case.call}"
            if !case.passed {
                "\n" {t!(verdict.expected, value = &case.expected)}
                if let Some(got) = &case.got {
                    "\n" {t!(verdict.got, value = got)}
                }
                "\n" {note(&case.note)}
            }
        }
    }
}

fn headline(headline: &Headline, workstation: WorkstationHandle) -> String {
    let plain = match headline {
        Headline::NoBody => t!(verdict.no_body),
        Headline::CodeTooLong => t!(verdict.code_too_long),
        Headline::Running => t!(verdict.running),
        Headline::Submitting => t!(verdict.submitting),
        Headline::WaitingForNetwork => t!(verdict.waiting_for_network),
        Headline::TimedOut => t!(verdict.timed_out),
        Headline::Crashed { .. } => t!(verdict.crashed),
        Headline::NotRun => t!(verdict.not_run),
        Headline::PythonLost => t!(verdict.python_lost),
        Headline::NotSubmitted => {
            let reason = workstation.submit_error().map(|error| errors::message(&error)).unwrap_or_default();
            return t!(verdict.not_submitted, reason);
        }
        Headline::Examples { passed, total } => return t!(verdict.examples, passed = *passed, count = *total),
        Headline::HiddenTestFailed => t!(verdict.hidden_test_failed),
        Headline::Solved => t!(verdict.solved),
        Headline::SolvedInMatch(title) => return t!(verdict.solved_in_match, title),
        Headline::Stored(sentence) => sentence,
    };
    plain.to_owned()
}

fn advice(headline: &Headline) -> Option<&'static str> {
    match headline {
        Headline::TimedOut => Some(t!(verdict.timed_out_advice)),
        Headline::Crashed { has_stack_ended: true } => Some(t!(verdict.small_stack)),
        _ => None,
    }
}

fn note(note: &Note) -> String {
    match note {
        Note::Missing(item) => t!(verdict.item_missing, item),
        Note::Extra(item) => t!(verdict.item_extra, item),
        Note::NoValue => t!(verdict.no_value).into(),
        Note::Traceback(text) => text.clone(),
    }
}

//! The panes that only show things: the frame, the problem and the verdict.

use dioxus::prelude::*;
use duelz_rules::leet99::Problem;
use duelz_rules::leet99::judge::{State, Verdict};

pub fn frame(status: Element, body: Element) -> Element {
    rsx! {
        div { class: "workstation",
            header {
                h1 { "LEET" b { "99" } }
                span { class: "tag", "warm-up" }
                {status}
                a { href: "../", "Duelz" }
            }
            {body}
        }
    }
}

pub fn dealing() -> Element {
    rsx! {
        section { class: "pane whole", p { "Dealing a problem…" } }
    }
}

/// Text between backticks is code.
fn prose(text: &str) -> Element {
    rsx! {
        for (index, part) in text.split('`').enumerate() {
            if index % 2 == 1 { code { "{part}" } } else { "{part}" }
        }
    }
}

#[component]
pub fn ProblemPane(problem: Problem) -> Element {
    let mut hints_shown = use_signal(|| 0);
    rsx! {
        section { class: "pane problem", aria_label: "Problem", tabindex: "0", "data-problem": "{problem.id}",
            h2 { "{problem.title}" span { class: "tag {problem.difficulty}", "{problem.difficulty}" } }
            for paragraph in problem.statement.lines() {
                p { {prose(paragraph)} }
            }
            h3 { "Examples" }
            for (call, result) in problem.examples() {
                pre { "{call}\n" b { "→ {result}" } }
            }
            for hint in problem.hints.iter().take(hints_shown()) {
                p { class: "hint", {prose(hint)} }
            }
            if hints_shown() < problem.hints.len() {
                button { onclick: move |_| hints_shown += 1, "Show a hint" }
            }
        }
    }
}

pub fn verdict(verdict: &Verdict) -> Element {
    let state = match verdict.state {
        State::Running => "running",
        State::Passed => "passed",
        State::Failed => "failed",
        State::Error => "error",
        State::Timeout => "timeout",
    };
    rsx! {
        div { "data-testid": "verdict", "data-state": state,
            p { class: "headline", "{verdict.headline}" }
            if !verdict.traceback.is_empty() {
                pre { class: "wrong", "{verdict.traceback}" }
            }
            for case in &verdict.cases {
                pre { class: if case.passed { "right" } else { "wrong" },
                    b { if case.passed { "PASS " } else { "FAIL " } }
                    "{case.call}"
                    if !case.passed {
                        "\nexpected {case.expected}"
                        if let Some(got) = &case.got {
                            "\ngot      {got}"
                        }
                        "\n{case.note}"
                    }
                }
            }
            if !verdict.prints.is_empty() {
                h3 { "Printed" }
                pre { "{verdict.prints}" }
            }
        }
    }
}

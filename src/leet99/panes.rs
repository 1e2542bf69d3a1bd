//! The panes that the warm-up and a match share.

use super::workstation::WorkstationHandle;
use crate::browser::{document, dom};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::workstation::Python;
use duelz_rules::leet99::Problem;
use duelz_rules::leet99::judge::{Case, State, Verdict};

pub fn wordmark() -> Element {
    rsx! { h1 { class: "wordmark", "LEET" b { "99" } } }
}

pub fn dealing() -> Element {
    rsx! {
        section { class: "pane problem", p { class: "hint", "Dealing a problem…" } }
    }
}

/// On a phone the style sheet shows only the chosen tab's panes, which must follow it in the page.
pub fn tabs(mut shown: Signal<&'static str>, names: &'static [&'static str]) -> Element {
    rsx! {
        nav { class: "tabs", aria_label: "Panes", "data-shown": shown(),
            for &name in names {
                button { aria_pressed: "{shown() == name}", onclick: move |_| shown.set(name), "{name}" }
            }
        }
    }
}

#[component]
pub fn PythonStatus() -> Element {
    let workstation: WorkstationHandle = use_context();
    rsx! {
        div { class: "python",
            match workstation.python.cloned() {
                Python::Loading(100) => rsx! { span { role: "status", "Starting Python…" } },
                Python::Loading(percent) => rsx! { "Loading Python" progress { aria_label: "Python", max: 100, value: percent } },
                Python::Ready => rsx! { span { class: "ready", role: "status", "Python ready" } },
                Python::Restarting => rsx! { span { role: "status", "Python is restarting…" } },
                Python::Failed(cause) => rsx! {
                    span { class: "wrong", role: "alert", "Python did not load: {cause}" }
                    button { onclick: move |_| workstation.load_python(), "Retry" }
                },
            }
        }
    }
}

/// Text between backticks is code.
pub fn prose(text: &str) -> Element {
    rsx! {
        for (index, part) in text.split('`').enumerate() {
            if index % 2 == 1 { code { translate: "no", "{part}" } } else { "{part}" }
        }
    }
}

/// With `on_hint`, the hints are free.
#[component]
pub fn ProblemPane(problem: Problem, hints: usize, on_hint: Option<Callback>, children: Element) -> Element {
    let difficulty = problem.difficulty.name();
    // A new problem starts at its top, and a new hint comes into view.
    use_effect(use_reactive((&problem.id, &hints), |(_, hints): (String, usize)| {
        if let Some(pane) = dom::find(".problem") {
            pane.set_scroll_top(if hints > 0 { pane.scroll_height() } else { 0 });
        }
    }));
    rsx! {
        section { class: "pane problem", aria_label: "Problem", tabindex: "0", "data-problem": "{problem.id}",
            h2 { "{problem.title}" span { class: "tag {difficulty}", "{difficulty}" } }
            // A translator replaces text nodes, so the key gives each problem new elements.
            for (index, paragraph) in problem.statement.lines().enumerate() {
                p { key: "{problem.id} {index}", translate: "yes", {prose(paragraph)} }
            }
            h3 { "Examples" }
            for (call, result) in problem.examples() {
                pre { "{call}\n" b { "→ {result}" } }
            }
            for hint in problem.hints.iter().take(hints) {
                p { class: "clue", {prose(hint)} }
            }
            if let Some(on_hint) = on_hint.filter(|_| hints < problem.hints.len()) {
                button { onclick: move |_| on_hint(()), "Show a hint" }
            }
            {children}
        }
    }
}

/// With a phone's keyboard open it is one line, or covers the editor. A tap changes which, and keeps the keyboard.
#[component]
pub fn Output(#[props(default)] is_reloadable: bool, children: Element) -> Element {
    let WorkstationHandle { verdict: last, mut is_verdict_open, .. } = use_context();
    let has_keyboard = || document().document_element().is_some_and(|root| root.has_attribute("data-keyboard"));
    rsx! {
        section {
            class: "pane output",
            class: if is_verdict_open() { "open" },
            aria_label: "Results",
            aria_live: "polite",
            tabindex: "0",
            "data-reloadable": if is_reloadable { "true" },
            onmousedown: move |event| if has_keyboard() { ui::keep_focus(event) },
            onclick: move |_| is_verdict_open.set(!is_verdict_open() && last.read().is_some()),
            {children}
            match &*last.read() {
                Some(last) => verdict(last),
                None => rsx! { p { class: "hint", "Run tries the examples. Submit adds the hidden tests." } },
            }
        }
    }
}

fn verdict(verdict: &Verdict) -> Element {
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
                pre { class: "failing", "{verdict.traceback}" }
            }
            {verdict.cases.iter().map(case)}
            if !verdict.prints.is_empty() {
                h3 { "Printed" }
                pre { "{verdict.prints}" }
            }
        }
    }
}

pub fn case(case: &Case) -> Element {
    rsx! {
        pre { class: if case.passed { "passing" } else { "failing" },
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
}

//! The panes that the warm-up and a match share.

use super::terms;
use super::workstation::WorkstationHandle;
use crate::browser::dom;
use dioxus::prelude::*;
use duelz_client::leet99::workstation::Python;
use duelz_rules::leet99::Problem;

pub fn wordmark() -> Element {
    rsx! { h1 { class: "wordmark", dir: "ltr", "LEET" b { "99" } } }
}

pub fn dealing() -> Element {
    rsx! {
        section { class: "pane problem", p { class: "hint", {t!(leet99.dealing_a_problem)} } }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Problem,
    Code,
    Battle,
}

/// On a phone the style sheet shows only the chosen tab's panes, which must follow it in the page.
pub fn tabs(mut shown: Signal<Tab>, tabs: &'static [Tab]) -> Element {
    let labels = [t!(problems.problem), t!(editor.code_tab), t!(battle.tab)];
    rsx! {
        nav { class: "tabs", aria_label: t!(leet99.panes), "data-shown": ["problem", "code", "battle"][shown() as usize],
            for &tab in tabs {
                button { aria_pressed: "{shown() == tab}", onclick: move |_| shown.set(tab), {labels[tab as usize]} }
            }
        }
    }
}

/// `cause` is a word from src/leet99/tools, or else the browser's own message.
fn why_python_failed(cause: &str) -> String {
    match cause {
        "stalled" => t!(python.stalled).into(),
        "missing" => t!(python.missing).into(),
        "unstarted" => t!(python.unstarted).into(),
        _ => t!(python.failed, cause),
    }
}

#[component]
pub fn PythonStatus() -> Element {
    let workstation: WorkstationHandle = use_context();
    rsx! {
        div { class: "python",
            match workstation.python.cloned() {
                Python::Loading(100) => rsx! { span { role: "status", {t!(leet99.starting_python)} } },
                Python::Loading(percent) => rsx! { {t!(leet99.loading_python)} progress { aria_label: t!(leet99.python), max: 100, value: percent } },
                Python::Ready => rsx! { span { class: "ready", role: "status", {t!(leet99.python_ready)} } },
                Python::Restarting => rsx! { span { role: "status", {t!(leet99.python_is_restarting)} } },
                Python::Failed(cause) => rsx! {
                    span { class: "wrong", role: "alert", {why_python_failed(&cause)} }
                    button { onclick: move |_| workstation.load_python(), {t!(common.retry)} }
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
    let difficulty = problem.difficulty;
    // A new problem starts at its top, and a new hint comes into view.
    use_effect(use_reactive((&problem.id, &hints), |(_, hints): (String, usize)| {
        if let Some(pane) = dom::find(".problem") {
            pane.set_scroll_top(if hints > 0 { pane.scroll_height() } else { 0 });
        }
    }));
    rsx! {
        section { class: "pane problem", aria_label: t!(problems.problem), tabindex: "0", "data-problem": "{problem.id}",
            h2 { "{problem.title}" span { class: "tag {difficulty.id()}", {terms::difficulty(difficulty)} } }
            // A translator replaces text nodes, so the key gives each problem new elements.
            for (index, paragraph) in problem.statement.lines().enumerate() {
                p { key: "{problem.id} {index}", translate: "yes", lang: "en", {prose(paragraph)} }
            }
            h3 { {t!(leet99.examples)} }
            for (call, result) in problem.examples() {
                pre { "{call}\n" b { "→ {result}" } }
            }
            for hint in problem.hints.iter().take(hints) {
                p { class: "clue", lang: "en", {prose(hint)} }
            }
            if let Some(on_hint) = on_hint.filter(|_| hints < problem.hints.len()) {
                button { onclick: move |_| on_hint(()), {t!(leet99.show_a_hint)} }
            }
            {children}
        }
    }
}

//! Why a submit failed, and a solution. Both are hidden while this browser is playing a match, as a courtesy.

use super::{panes, verdict};
use crate::browser::storage::{Storage, Store};
use crate::{browser, supabase, ui};
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_client::error::ClientError;
use duelz_client::leet99::drafts::DraftKey;
use duelz_rules::leet99::Problem;
use duelz_rules::leet99::judge::smallest_failure;
use serde::Deserialize;

const PLAYING_UNTIL: &str = "duelz.leet99.playing-until";
/// A hidden tab's timers may run only once a minute.
const PLAYING_LEASE_MS: i64 = 90_000;
/// What the latest submits of a match gave, for its review.
const OUTPUTS: &str = "duelz.leet99.outputs";
const MAX_OUTPUTS: usize = 20;

#[derive(Clone, Deserialize)]
struct Explanation {
    solution: String,
    idea: String,
    expected: Vec<String>,
}

pub fn note_playing(is_playing: bool) {
    Store::Browser.write(PLAYING_UNTIL, if is_playing { browser::date_now() + PLAYING_LEASE_MS } else { 0 });
}

fn is_playing() -> bool {
    Store::Browser.read::<i64>(PLAYING_UNTIL).is_some_and(|until| until > browser::date_now())
}

pub fn keep_outputs(draft: DraftKey, outputs: Option<String>) {
    Store::Browser.put_first(OUTPUTS, (draft, outputs), MAX_OUTPUTS, |one, other| one.0 == other.0);
}

pub fn kept_outputs(draft: &DraftKey) -> Option<String> {
    let kept: Vec<(DraftKey, Option<String>)> = Store::Browser.read(OUTPUTS)?;
    kept.into_iter().find(|(of, _)| of == draft)?.1
}

fn use_explanation(problem: &str) -> Option<Result<Explanation, ClientError>> {
    let problem = problem.to_owned();
    let explain = move || Call::to("explain_leet99_problem").with("problem", &problem);
    use_resource(move || supabase::call_until_answered::<Explanation>(explain(), drop)).cloned()
}

/// Give it a key, so that another problem gets another.
#[component]
pub fn FailingCase(problem: Problem, outputs: String) -> Element {
    let explained = use_explanation(&problem.id).filter(|_| !is_playing());
    let case = explained.and_then(|explained| smallest_failure(&problem, &explained.ok()?.expected, &outputs));
    rsx! {
        if let Some(case) = case {
            div { class: "failing-case", "data-testid": "failing-case",
                h3 { {t!(problems.smallest_failure)} }
                {verdict::case(&case)}
            }
        }
    }
}

/// Before a try it asks first. Give it a key, so that another problem starts hidden again.
#[component]
pub fn ShowSolution(problem: String, has_tried: bool) -> Element {
    let mut presses = use_signal(|| 0);
    rsx! {
        match presses() {
            0 => rsx! { button { onclick: move |_| presses.set(1 + u8::from(has_tried)), {t!(problems.show_a_solution)} } },
            _ if is_playing() => rsx! { p { class: "hint", role: "status", {t!(problems.solutions_hidden)} } },
            1 => rsx! {
                p { role: "status", {t!(problems.not_tried)} }
                div { class: "row",
                    button { onclick: move |_| presses.set(0), {t!(problems.ill_try_first)} }
                    button { onclick: move |_| presses.set(2), {t!(problems.show_it)} }
                }
            },
            _ => rsx! { Solution { problem } },
        }
    }
}

#[component]
fn Solution(problem: String) -> Element {
    match use_explanation(&problem) {
        None => rsx! { p { class: "hint", {t!(problems.fetching_the_solution)} } },
        Some(Err(error)) => ui::error(&error),
        Some(Ok(Explanation { solution, idea, .. })) => rsx! {
            div { class: "reference", "data-testid": "solution",
                onmounted: |event| async move { drop(event.scroll_to(ScrollBehavior::Instant).await) },
                h3 { {t!(problems.a_solution)} }
                p { translate: "yes", lang: "en", {panes::prose(&idea)} }
                pre { "{solution}" }
            }
        },
    }
}

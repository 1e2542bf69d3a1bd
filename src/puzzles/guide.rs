//! How a kind explains itself: a worked example before its clock, and the question with its answer afterwards.

use super::{RoundContext, levelled, spell, title};
use dioxus::prelude::*;
use duelz_rules::puzzles::anagram;

pub struct Guide {
    pub title: fn() -> &'static str,
    /// One line on what to do.
    pub task: fn() -> &'static str,
    /// It can't be played with a screen reader.
    pub needs_sight: bool,
    /// Draws a question with its answer. It may use no hooks.
    pub picture: fn(Solved) -> Element,
}

#[derive(Clone, Copy)]
pub struct Solved<'a> {
    pub prompt: &'a str,
    pub answer: &'a str,
    /// Empty unless the player gave a wrong answer.
    pub mistake: &'a str,
    is_example: bool,
}

impl Solved<'_> {
    /// The answer as text, after what leads up to it.
    pub fn line(self, question: &str, answer: &str) -> Element {
        rsx! {
            p { class: "worked", style: "--characters: {question.chars().count() + answer.chars().count()}",
                "{question}"
                b { "data-testid": if !self.is_example { "solution" }, "{answer}" }
            }
        }
    }
}

/// `mistake` is the player's answer, if it was wrong.
pub fn question(kind: &str, prompt: &str, answer: &str, mistake: &str) -> Element {
    let solved = Solved { prompt, answer, mistake, is_example: false };
    // A referee of an earlier release sends a party no prompt.
    let picture = match levelled(kind).filter(|_| !prompt.is_empty()) {
        Some(levelled) => (levelled.guide.picture)(solved),
        None if prompt.is_empty() => solved.line("", &spell(kind, answer)),
        None => solved.line(&format!("{prompt} → "), &spell(kind, answer)),
    };
    rsx! { div { class: "solved question", "data-testid": "question", {picture} } }
}

fn example(kind: &str) -> Option<Element> {
    let levelled = levelled(kind)?;
    let (prompt, answer) = match kind == anagram::KIND.id {
        true => consume_context::<RoundContext>().words.call(()).example(),
        false => levelled.example,
    };
    let picture = (levelled.guide.picture)(Solved { prompt, answer, mistake: "", is_example: true });
    Some(rsx! { div { class: "solved example", {picture} } })
}

pub fn next_kind(kind: &str) -> Element {
    rsx! {
        div { class: "next-kind", "data-testid": "next-kind",
            {example(kind)}
            p {
                b { {t!(round.next_kind, kind = title(kind))} }
                " "
                {levelled(kind).map(|levelled| (levelled.guide.task)())}
            }
        }
    }
}

/// For a lobby. `rule` is one line on scoring.
pub fn examples<'a>(rule: &str, kinds: impl IntoIterator<Item = &'a str>) -> Element {
    rsx! {
        div { class: "examples",
            p { class: "hint", "{rule}" }
            for kind in kinds {
                figure {
                    {example(kind)}
                    figcaption { {title(kind)} }
                }
            }
        }
    }
}

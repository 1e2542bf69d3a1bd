//! The list of every problem, by topic and difficulty, with a search.

use super::terms;
use crate::{supabase, ui};
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_client::error::ClientError;
use duelz_rules::leet99::Difficulty;
use serde::Deserialize;

#[derive(Clone, PartialEq, Deserialize)]
pub struct Listed {
    pub id: String,
    pub title: String,
    pub difficulty: Difficulty,
    pub topics: Vec<String>,
    pub is_first_step: bool,
}

impl Listed {
    fn level(&self) -> &'static str {
        if self.is_first_step { t!(problems.first_step) } else { terms::difficulty(self.difficulty) }
    }
}

pub async fn fetch() -> Result<Vec<Listed>, ClientError> {
    #[derive(Deserialize)]
    struct Reply {
        problems: Vec<Listed>,
    }
    Ok(supabase::call_until_answered::<Reply>(Call::to("list_leet99_problems"), drop).await?.problems)
}

pub fn topics_of(problems: &[Listed]) -> Vec<String> {
    let mut topics: Vec<String> = problems.iter().flat_map(|listed| listed.topics.clone()).collect();
    topics.sort();
    topics.dedup();
    topics
}

fn filter(label: &str, any: &str, mut chosen: Signal<String>, values: Vec<String>) -> Element {
    rsx! {
        select { aria_label: label, onchange: move |event| chosen.set(event.value()),
            option { value: "", "{any}" }
            for value in values {
                option { value: "{value}", "{value}" }
            }
        }
    }
}

/// With `picked`, its buttons are toggles, and it leaves the garbage out.
#[component]
pub fn ProblemList(on_pick: Callback<String>, picked: Option<Vec<String>>) -> Element {
    let (mut search, topic, level) = (use_signal(String::new), use_signal(String::new), use_signal(String::new));
    let mut problems = match use_resource(fetch).cloned() {
        None => return rsx! { p { class: "hint", {t!(problems.fetching_the_problems)} } },
        Some(Err(error)) => return ui::error(&error),
        Some(Ok(problems)) => problems,
    };
    problems.retain(|listed| picked.is_none() || listed.difficulty != Difficulty::Garbage);
    let (topics, mut levels) =
        (topics_of(&problems), Vec::from_iter(problems.iter().map(|listed| listed.level().to_owned())));
    levels.dedup();
    let words = search.read().to_lowercase();
    problems.retain(|listed| {
        let text = format!("{} {} {}", listed.title, listed.id, listed.topics.join(" ")).to_lowercase();
        words.split_whitespace().all(|word| text.contains(word))
            && (topic.read().is_empty() || listed.topics.contains(&topic.read()))
            && ["", listed.level(), terms::difficulty(listed.difficulty)].contains(&level.read().as_str())
    });
    rsx! {
        div { class: "filters",
            input { r#type: "search", aria_label: t!(problems.search), placeholder: t!(problems.search), oninput: move |event| search.set(event.value()) }
            {filter(t!(problems.topic), t!(problems.any_topic), topic, topics)}
            {filter(t!(common.difficulty), t!(problems.any_difficulty), level, levels)}
        }
        div { class: "opened",
            if problems.is_empty() {
                p { class: "hint", role: "status", {t!(problems.no_problem_matches)} }
            }
            for listed in problems {
                button {
                    key: "{listed.id}",
                    aria_pressed: picked.as_ref().map(|picked| picked.contains(&listed.id).to_string()),
                    onclick: {
                        let id = listed.id.clone();
                        move |_| on_pick(id.clone())
                    },
                    span { "{listed.title} " }
                    small { "{listed.level()} · " {listed.topics.join(", ")} }
                }
            }
        }
    }
}

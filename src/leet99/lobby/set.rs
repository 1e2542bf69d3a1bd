//! The host's set: topics or picked problems, the link that keeps it, and the problems that this browser has used.

use crate::browser::dom::Field;
use crate::browser::storage::{Storage, Store};
use crate::browser::{address, share};
use crate::group::GroupContext;
use crate::language;
use crate::leet99::context::RoomContext;
use crate::leet99::problem_list::{self, ProblemList};
use crate::leet99::terms;
use crate::ui::Dialog;
use dioxus::prelude::*;
use duelz_rules::leet99::Difficulty;
use duelz_rules::leet99::match_state::MatchState;

const LINK: Field = Field("set-link");
const USED: &str = "duelz.leet99.used";
const MAX_USED: usize = 300;
const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];
/// The settings that a link also keeps, each under its name in the address.
const SWITCHES: [(&str, &str); 2] = [("same", "is_same_for_all"), ("no-attacks", "is_peaceful")];

/// Topics and problems are in English, like the problems themselves.
fn label_of(word: &str) -> String {
    match Difficulty::ALL.into_iter().find(|difficulty| difficulty.id() == word) {
        Some(difficulty) => terms::difficulty(difficulty).to_owned(),
        None => word.replace('_', " "),
    }
}

pub fn used() -> Vec<String> {
    Store::Browser.read(USED).unwrap_or_default()
}

/// Every problem that a person opened in the match.
pub fn note_used(state: &MatchState) {
    let mut used = used();
    for problem in state.problems_opened() {
        let id = &state.setup.problems[usize::from(problem)].id;
        if !used.contains(id) {
            used.insert(0, id.clone());
        }
    }
    used.truncate(MAX_USED);
    Store::Browser.write(USED, used);
}

/// What the address that opened this page asks of a new room: a set, and settings to turn on.
#[derive(Clone, Copy)]
pub struct LinkedSet(CopyValue<Option<(String, Vec<&'static str>)>>);

impl LinkedSet {
    pub fn from_address() -> Self {
        let switches =
            SWITCHES.iter().filter(|(name, _)| address::parameter(name).is_some()).map(|(_, setting)| *setting);
        Self(CopyValue::new(address::parameter("set").map(|words| (words, switches.collect()))))
    }

    /// Returns what was wrong with the link, if anything.
    async fn apply(mut self, group: GroupContext) -> Option<String> {
        self.0.peek().as_ref()?;
        let problems = problem_list::fetch().await.ok()?;
        let (words, switches) = self.0.take()?;
        let words = words.replace("%2C", ",").to_lowercase();
        let is_known = |word: &&str| {
            let mut real = problems.iter().filter(|listed| listed.difficulty != Difficulty::Garbage);
            DIFFICULTIES.contains(word)
                || real.any(|listed| listed.id == *word || listed.topics.iter().any(|topic| topic == word))
        };
        let words = words
            .split(',')
            .map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
            .filter(|word| !word.is_empty());
        let (known, unknown): (Vec<&str>, Vec<&str>) = words.partition(is_known);
        switches.into_iter().for_each(|setting| group.choose_setting(setting, true));
        if !known.is_empty() {
            group.choose_setting("set", &known);
        }
        match (known.is_empty(), unknown.is_empty()) {
            (true, _) => Some(t!(problems.link_damaged).into()),
            (false, false) => Some(t!(problems.link_has_unknown, problems = unknown.join(", "))),
            (false, true) => None,
        }
    }
}

#[component]
pub fn HostsSet() -> Element {
    let (context, linked): (RoomContext, LinkedSet) = (use_context(), use_context());
    let (group, mut is_open, mut copy_label) =
        (context.group, use_signal(|| false), use_signal(|| t!(common.copy_link)));
    let is_host = context.view.read().as_ref().is_some_and(|view| view.is_host());
    let complaint = use_resource(move || async move { if is_host { linked.apply(group).await } else { None } });
    let problems = use_resource(move || async move { if is_open() { problem_list::fetch().await.ok() } else { None } });
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let (game, problems) = (&view.room.game, problems.cloned().flatten().unwrap_or_default());
    let set: Vec<String> = group.setting("set", game.set.clone());
    let words: Vec<String> =
        DIFFICULTIES.map(str::to_owned).into_iter().chain(problem_list::topics_of(&problems)).collect();

    // A set is either picked problems, or topics and difficulties.
    let toggle = |is_pick: bool| {
        let (set, words) = (set.clone(), words.clone());
        move |word: String| {
            let mut next = set.clone();
            next.retain(|other| words.contains(other) != is_pick && *other != word);
            next.extend((!set.contains(&word)).then_some(word));
            if next.is_empty() { group.choose_setting("set", "all") } else { group.choose_setting("set", next) }
        }
    };
    let switches = SWITCHES.iter().zip([game.settings.is_same_for_all, game.settings.is_peaceful]);
    let switches: String = switches.filter(|(_, is_on)| *is_on).map(|((name, _), _)| format!("&{name}")).collect();
    let summary = match set.len() {
        0 => t!(problems.whole_bank).to_owned(),
        1..=4 => t!(problems.listed, problems = language::list(set.iter().map(|word| label_of(word)).collect())),
        count => t!(problems.chosen, number = count),
    };
    rsx! {
        div { class: "hosts-set",
            span { "data-testid": "set", "{summary}" }
            if is_host {
                button { onclick: move |_| is_open.set(true), {t!(problems.choose_problems)} }
            }
        }
        if let Some(complaint) = complaint.cloned().flatten() {
            p { class: "error", role: "alert", "{complaint}" }
        }
        Dialog { id: "problems", title: t!(problems.the_set), is_open,
            div { class: "topics", role: "group", aria_label: t!(problems.topics),
                for word in words.clone() {
                    button {
                        aria_pressed: "{set.contains(&word)}",
                        onclick: {
                            let (toggle, word) = (toggle(false), word.clone());
                            move |_| toggle(word.clone())
                        },
                        {label_of(&word)}
                    }
                }
            }
            if !set.is_empty() {
                div { class: "filters",
                    input { id: LINK.0, readonly: true, aria_label: t!(problems.link_to_this_set), value: address::with_query(&format!("?set={}{switches}", set.join(","))) }
                    button { onclick: move |_| async move { copy_label.set(if share::copy(LINK).await { t!(common.copied) } else { t!(common.selected) }) }, {copy_label()} }
                    button { onclick: move |_| group.choose_setting("set", "all"), {t!(problems.clear)} }
                }
            }
            h3 { {t!(problems.or_pick)} }
            ProblemList { on_pick: toggle(true), picked: set.clone() }
        }
    }
}

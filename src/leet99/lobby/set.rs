//! The host's set: topics or picked problems, the link that keeps it, and the problems that this browser has used.

use crate::browser::dom::Field;
use crate::browser::storage::{Storage, Store};
use crate::browser::{address, share};
use crate::group::GroupContext;
use crate::leet99::catalogue::{self, Catalogue};
use crate::leet99::context::RoomContext;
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
        let problems = catalogue::fetch().await.ok()?;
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
            (true, _) => Some(
                "This link's set is damaged or names no problem that we have, so the room has the whole bank.".into(),
            ),
            (false, false) => {
                Some(format!("The link names problems that we don't have: {}. The rest are kept.", unknown.join(", ")))
            }
            (false, true) => None,
        }
    }
}

#[component]
pub fn HostsSet() -> Element {
    let (context, linked): (RoomContext, LinkedSet) = (use_context(), use_context());
    let (group, mut is_open, mut copy_label) = (context.group, use_signal(|| false), use_signal(|| "Copy link"));
    let is_host = context.view.read().as_ref().is_some_and(|view| view.is_host());
    let complaint = use_resource(move || async move { if is_host { linked.apply(group).await } else { None } });
    let problems = use_resource(move || async move { if is_open() { catalogue::fetch().await.ok() } else { None } });
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let (game, problems) = (&view.room.game, problems.cloned().flatten().unwrap_or_default());
    let set: Vec<String> = group.setting("set", game.set.clone());
    let words: Vec<String> =
        DIFFICULTIES.map(str::to_owned).into_iter().chain(catalogue::topics_of(&problems)).collect();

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
        0 => "the whole bank".to_owned(),
        1..=4 => set.join(", ").replace('_', " "),
        count => format!("{count} chosen"),
    };
    rsx! {
        div { class: "hosts-set",
            span { "data-testid": "set", "Problems: {summary}" }
            if is_host {
                button { onclick: move |_| is_open.set(true), "Choose problems" }
            }
        }
        if let Some(complaint) = complaint.cloned().flatten() {
            p { class: "error", role: "alert", "{complaint}" }
        }
        Dialog { id: "problems", title: "The set", is_open,
            div { class: "topics", role: "group", aria_label: "Topics",
                for word in words.clone() {
                    button {
                        aria_pressed: "{set.contains(&word)}",
                        onclick: {
                            let (toggle, word) = (toggle(false), word.clone());
                            move |_| toggle(word.clone())
                        },
                        "{word}"
                    }
                }
            }
            if !set.is_empty() {
                div { class: "filters",
                    input { id: LINK.0, readonly: true, aria_label: "Link to this set", value: address::with_query(&format!("?set={}{switches}", set.join(","))) }
                    button { onclick: move |_| async move { copy_label.set(if share::copy(LINK).await { "Copied" } else { "Selected" }) }, {copy_label()} }
                    button { onclick: move |_| group.choose_setting("set", "all"), "Clear" }
                }
            }
            h3 { "Or pick problems, in order" }
            Catalogue { on_pick: toggle(true), picked: set.clone() }
        }
    }
}

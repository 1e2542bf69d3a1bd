//! The party's settings: one line for everyone, and the host's dialog.

use super::context::RoomContext;
use crate::group::GroupContext;
use crate::group::settings::radios;
use crate::puzzles::{self, LEVELLED, Levelled, Puzzle};
use crate::ui::Dialog;
use dioxus::prelude::*;
use duelz_rules::party::Party;
use duelz_rules::party::settings::{Kinds, LENGTHS, LevelChoice, Pace, SECONDS, Scoring};
use duelz_rules::puzzles::anagram;

const SETS: [(Kinds, &str); 3] =
    [(Kinds::Everything, "Everything"), (Kinds::NoWords, "No words"), (Kinds::Classic, "Classic")];
const LEVELS: [(LevelChoice, &str); 4] = [
    (LevelChoice::Easy, "Easy"),
    (LevelChoice::Normal, "Normal"),
    (LevelChoice::Hard, "Hard"),
    (LevelChoice::Rising, "Rising"),
];
const SCORINGS: [(Scoring, &str); 2] = [(Scoring::Speed, "Speed"), (Scoring::Right, "Right answers only")];
const PACES: [(Pace, &str); 2] = [(Pace::Auto, "By itself"), (Pace::Host, "When I say")];

fn labelled<T, const N: usize>(choices: [(T, &str); N]) -> [(T, String); N] {
    choices.map(|(value, label)| (value, label.to_owned()))
}

pub fn kinds_in_play(kinds: &Kinds) -> Vec<&'static str> {
    let classic: &[Puzzle] = consume_context::<&'static [Puzzle]>();
    let is_in_play = |id: &&str| match kinds {
        Kinds::Everything => true,
        Kinds::NoWords => *id != anagram::KIND.id,
        Kinds::Classic => classic.iter().any(|puzzle| puzzle.kind.id == *id),
        Kinds::Ticked(ticked) => ticked.iter().any(|kind| kind == id),
    };
    LEVELLED.iter().map(|levelled| levelled.puzzle.kind.id).filter(is_in_play).collect()
}

/// Beyond the length and the kinds, it names only what is not the default.
fn line(party: &Party) -> String {
    let kinds = match &party.kinds {
        Kinds::Ticked(ticked) if ticked.len() == 1 => puzzles::title(&ticked[0]).to_owned(),
        Kinds::Ticked(ticked) => format!("{} kinds", ticked.len()),
        named => SETS.iter().filter(|(set, _)| set == named).map(|(_, label)| *label).collect(),
    };
    let mut parts = vec![format!("{} rounds", party.rounds), kinds];
    if party.level != LevelChoice::Normal {
        parts.push(LEVELS[party.level as usize].1.to_owned());
    }
    if party.seconds != 30 {
        parts.push(format!("{} s", party.seconds));
    }
    if party.scoring == Scoring::Right {
        parts.push("Right answers only".to_owned());
    }
    if party.pace == Pace::Host {
        parts.push("At the host's pace".to_owned());
    }
    parts.join(" · ")
}

#[component]
pub fn Settings() -> Element {
    let mut is_open = use_signal(|| false);
    let Some(view) = use_context::<RoomContext>().view.cloned() else { return VNode::empty() };
    let party = &view.room.game;
    rsx! {
        p { "data-testid": "settings", {line(party)} }
        if view.is_host() {
            button { onclick: move |_| is_open.set(true), "Change" }
            Dialog { id: "settings", title: "Settings", is_open,
                {radios("Puzzles", "kinds", party.kinds.clone(), labelled(SETS))}
                {ticks(&party.kinds)}
                {radios("Length", "rounds", party.rounds, LENGTHS.map(|rounds| (rounds, format!("{rounds} rounds"))))}
                {radios("Level", "level", party.level, labelled(LEVELS))}
                {radios("Time", "seconds", party.seconds, SECONDS.map(|seconds| (seconds, format!("{seconds} s"))))}
                {radios("Scoring", "scoring", party.scoring, labelled(SCORINGS))}
                {radios("Next round", "pace", party.pace, labelled(PACES))}
            }
        }
    }
}

/// The last tick can't be cleared, since a party needs a kind.
fn ticks(stored: &Kinds) -> Element {
    let group: GroupContext = consume_context();
    let ticked = kinds_in_play(&group.setting("kinds", stored.clone()));
    let tick = |levelled: &Levelled| {
        let (kind, mut toggled) = (levelled.puzzle.kind, ticked.clone());
        let is_ticked = ticked.contains(&kind.id);
        toggled.retain(|&id| id != kind.id);
        toggled.extend((!is_ticked).then_some(kind.id));
        rsx! {
            label { class: "tick",
                input {
                    r#type: "checkbox",
                    checked: is_ticked,
                    disabled: toggled.is_empty(),
                    onchange: move |_| group.choose_setting("kinds", &toggled),
                }
                span { {kind.title} if levelled.guide.needs_sight { small { " needs sight" } } }
            }
        }
    };
    rsx! {
        div { class: "ticks", role: "group", aria_label: "Kinds", {LEVELLED.iter().map(tick)} }
        if ticked.len() == 1 {
            p { class: "hint", "A party needs at least one kind." }
        }
    }
}

//! The party's settings: one line for everyone, and the host's dialog.

use super::context::RoomContext;
use crate::group::GroupContext;
use crate::group::settings::radios;
use crate::language::{self, terms};
use crate::puzzles::{self, LEVELLED, Levelled, Puzzle};
use crate::ui::Dialog;
use dioxus::prelude::*;
use duelz_rules::party::Party;
use duelz_rules::party::settings::{Kinds, LENGTHS, LevelChoice, Pace, SECONDS, Scoring, USUAL_SECONDS};
use duelz_rules::puzzles::anagram::{self, Words};

fn kinds_label(kinds: &Kinds) -> String {
    match kinds {
        Kinds::Everything => t!(party.everything).into(),
        Kinds::NoWords => t!(party.no_words).into(),
        Kinds::Classic => t!(common.classic).into(),
        Kinds::Ticked(ticked) if ticked.len() == 1 => puzzles::title(&ticked[0]).into(),
        Kinds::Ticked(ticked) => t!(party.kind_count, count = ticked.len()),
    }
}

fn level_label(level: &LevelChoice) -> String {
    String::from(match level {
        LevelChoice::Easy => t!(common.easy),
        LevelChoice::Normal => t!(common.normal),
        LevelChoice::Hard => t!(common.hard),
        LevelChoice::Rising => t!(party.rising),
    })
}

fn length_label(rounds: &u8) -> String {
    t!(party.round_count, count = *rounds)
}

fn time_label(seconds: &u8) -> String {
    t!(common.seconds, seconds = *seconds)
}

fn labelled<T, const N: usize>(values: [T; N], label: fn(&T) -> String) -> [(T, String); N] {
    values.map(|value| {
        let label = label(&value);
        (value, label)
    })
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

fn has_words(party: &Party) -> bool {
    kinds_in_play(&party.kinds).contains(&anagram::KIND.id)
}

/// Beyond the length and the kinds, it names only what is not the default.
fn line(party: &Party) -> String {
    let mut parts = vec![length_label(&party.rounds), kinds_label(&party.kinds)];
    if has_words(party) {
        parts.extend(terms::foreign_words(party.words).map(String::from));
    }
    if party.level != LevelChoice::Normal {
        parts.push(level_label(&party.level));
    }
    if party.seconds != USUAL_SECONDS {
        parts.push(time_label(&party.seconds));
    }
    if party.scoring == Scoring::Right {
        parts.push(t!(party.right_answers_only).to_owned());
    }
    if party.pace == Pace::Host {
        parts.push(t!(party.at_the_hosts_pace).to_owned());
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
            button { onclick: move |_| is_open.set(true), {t!(common.change)} }
            Dialog { id: "settings", title: t!(common.settings), is_open,
                {radios(t!(common.puzzles), "kinds", party.kinds.clone(), labelled([Kinds::Everything, Kinds::NoWords, Kinds::Classic], kinds_label))}
                {ticks(&party.kinds)}
                {radios(t!(common.length), "rounds", party.rounds, labelled(LENGTHS, length_label))}
                {radios(t!(common.level), "level", party.level, labelled([LevelChoice::Easy, LevelChoice::Normal, LevelChoice::Hard, LevelChoice::Rising], level_label))}
                {radios(t!(party.time), "seconds", party.seconds, labelled(SECONDS, time_label))}
                {radios(t!(party.scoring), "scoring", party.scoring, [(Scoring::Speed, t!(party.speed).into()), (Scoring::Right, t!(party.right_answers_only).into())])}
                {radios(t!(party.pace), "pace", party.pace, [(Pace::Auto, t!(party.by_itself).into()), (Pace::Host, t!(party.when_i_say).into())])}
                if has_words(party) {
                    {radios(t!(common.words), "words", party.words, labelled(Words::ALL, |&words| language::name_of(words.id())))}
                }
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
                span { {puzzles::title(kind.id)} if levelled.guide.needs_sight { " " small { {t!(party.needs_sight)} } } }
            }
        }
    };
    rsx! {
        div { class: "ticks", role: "group", aria_label: t!(party.kinds), {LEVELLED.iter().map(tick)} }
        if ticked.len() == 1 {
            p { class: "hint", {t!(party.needs_a_kind)} }
        }
    }
}

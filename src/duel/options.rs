//! The choice of "Classic" or "Mix", of the level, and of the anagram's language.

use crate::language::{self, terms};
use crate::ui;
use dioxus::prelude::*;
use duelz_rules::duel::options::Options;
use duelz_rules::puzzles::Level;
use duelz_rules::puzzles::anagram::Words;

/// Classic, with words in the reader's language where that has a bank.
pub fn usual() -> Options {
    Options { words: terms::readers_words().unwrap_or_default(), ..Options::default() }
}

pub fn radios(options: Signal<Options>) -> Element {
    let chosen = options();
    let kinds = [false, true].map(|is_mix| (is_mix, terms::mix(is_mix).into()));
    let levels = Level::ALL.map(|level| (level, terms::level(level).into()));
    let languages = Words::ALL.map(|words| (words, language::name_of(words.id())));
    rsx! {
        {ui::radios(t!(common.puzzles), kinds, &chosen.is_mix, move |is_mix| options.clone().write().is_mix = is_mix)}
        {ui::radios(t!(common.level), levels, &chosen.level, move |level| options.clone().write().level = level)}
        if !chosen.is_mix {
            {ui::radios(t!(common.words), languages, &chosen.words, move |words| options.clone().write().words = words)}
        }
    }
}

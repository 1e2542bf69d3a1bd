//! The choice of "Classic" or "Mix", and of the level.

use crate::ui;
use dioxus::prelude::*;
use duelz_rules::duel::options::Options;
use duelz_rules::puzzles::Level;

pub fn radios(options: Signal<Options>) -> Element {
    let chosen = options();
    let kinds = [(false, "Classic".into()), (true, "Mix".into())];
    let levels = Level::ALL.map(|level| (level, level.title().into()));
    rsx! {
        {ui::radios("Puzzles", kinds, &chosen.is_mix, move |is_mix| options.clone().write().is_mix = is_mix)}
        {ui::radios("Level", levels, &chosen.level, move |level| options.clone().write().level = level)}
    }
}

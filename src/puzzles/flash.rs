//! Numbers that are shown one after another.

use super::{Guide, RoundContext, Turn, number};
use crate::browser::sound::Sound;
use dioxus::prelude::*;
use duelz_rules::puzzles::flash::shown;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.flash),
    task: || t!(kinds.flash_task),
    needs_sight: false,
    picture: |solved| solved.line(&format!("{} = ", solved.prompt.replace(' ', " + ")), solved.answer),
};

pub fn board(turn: &Turn) -> Element {
    let context: RoundContext = use_context();
    let prompt = turn.prompt.clone();
    let step = use_memo(move || {
        let clock = context.clock();
        (clock.is_playback, shown(&prompt, clock.shown_for).map(|(place, number)| (place, number.to_owned())))
    });
    use_effect(move || {
        if let (_, Some((place, _))) = *step.read() {
            Sound::step(place).play();
        }
    });
    let (is_playback, on_show) = step.cloned();
    let place = on_show.as_ref().map(|(place, _)| *place);
    let text = on_show.map_or_else(|| if is_playback { "" } else { "= ?" }.to_owned(), |(_, number)| number);
    let question = rsx! {
        p { id: "prompt", class: "equation flashed", aria_live: "assertive", "{text}" }
        div { class: "dots", "aria-hidden": "true",
            for dot in 0..turn.prompt.split(' ').count() {
                i { class: if place == Some(dot) || !is_playback { "filled" } }
            }
        }
        p { class: "hint", if is_playback { {t!(boards.add_them_up)} } else { {t!(boards.type_the_total)} } }
    };
    number::board(turn, question)
}

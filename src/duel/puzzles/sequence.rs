//! Nine tiles that light in turn and are then tapped back. The keys 1 to 9 tap too.

use super::Turn;
use crate::browser::sound::Sound;
use crate::duel::{DuelContext, Intent};
use crate::ui::{self, Key, use_press};
use dioxus::prelude::*;
use duelz_rules::duel::puzzles::sequence::{KIND, LENGTH, TILES, answer_for, lit_tile, tile_named};

pub fn board(turn: &Turn) -> Element {
    let context: DuelContext = use_context();
    let prompt = turn.prompt.clone();
    let playback = use_memo(move || {
        let shown_for = context.clock().shown_for;
        (shown_for < KIND.playback_ms, lit_tile(&prompt, shown_for))
    });
    use_effect(move || {
        playback().1.inspect(|&tile| Sound::step(tile).play());
    });
    let (is_playing, lit) = playback();

    let mut taps = use_signal(Vec::new);
    let is_open = turn.is_open;
    let mut tap = move |tile| {
        if is_open && taps.len() < LENGTH {
            Sound::step(tile).play();
            taps.push(tile);
            if taps.len() == LENGTH {
                let _ = context.send(Intent::Submit(answer_for(&taps.read())));
            }
        }
    };
    let press = use_press(tap);
    let on_key = move |event: KeyboardEvent| {
        let digit = event.data.downcast::<web_sys::KeyboardEvent>().filter(|key| !key.repeat()).map(|key| key.key());
        let digit = digit.filter(|key| key.len() == 1).and_then(|key| key.chars().next());
        if let Some(tile) = digit.and_then(tile_named) {
            tap(tile);
        }
    };

    let filled = if turn.given.is_some() { LENGTH } else { taps.len() };
    let hint = if is_playing { "Watch the tiles." } else { "Tap them in the same order." };
    let tiles = (0..TILES).map(|tile| {
        let (text, test_id) = (answer_for(&[tile]), Some(format!("tile-{tile}")));
        press.key(tile, Key { text, test_id, is_lit: lit == Some(tile), is_disabled: !is_open, ..Key::default() })
    });
    rsx! {
        div { class: "puzzle",
            p { class: "hint", role: "status", "{hint}" }
            div { class: "dots", role: "img", aria_label: "{filled} of {LENGTH} tapped",
                for dot in 0..LENGTH {
                    i { class: if dot < filled { "filled" } }
                }
            }
        }
        div { class: "grid", role: "group", aria_label: "Tiles", "data-start": true, tabindex: "-1", onkeydown: on_key, {tiles} }
        {ui::announcer(lit.map(|tile| answer_for(&[tile])).unwrap_or_default())}
    }
}

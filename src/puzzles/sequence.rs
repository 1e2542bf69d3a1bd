//! Nine tiles that light in turn and are then tapped back. The keys 1 to 9 tap too.

use super::{Guide, Intent, RoundContext, Solved, Turn, cells};
use crate::browser;
use crate::browser::sound::Sound;
use crate::ui::{self, Key, use_press};
use dioxus::prelude::*;
use duelz_rules::puzzles::sequence::{KIND, TILES, answer_for, lit_tile, tile_named};

pub const GUIDE: Guide =
    Guide { title: || t!(kinds.sequence), task: || t!(kinds.sequence_task), needs_sight: false, picture };

pub fn board(turn: &Turn) -> Element {
    let context: RoundContext = use_context();
    let (prompt, length) = (turn.prompt.clone(), turn.prompt.len());
    let playback = use_memo(move || {
        let clock = context.clock();
        (clock.is_playback, lit_tile(&prompt, clock.shown_for))
    });
    // Saved as the tiles that were seen to light, a space, and the tiles tapped.
    let saved =
        |part| context.saved_input().split(' ').nth(part).unwrap_or_default().chars().filter_map(tile_named).collect();
    let (mut seen, mut taps): (Signal<Vec<usize>>, Signal<Vec<usize>>) =
        (use_signal(|| saved(0)), use_signal(|| saved(1)));
    use_effect(move || context.save_input(&format!("{} {}", answer_for(&seen.read()), answer_for(&taps.read()))));
    use_effect(move || {
        if let Some(tile) = playback().1.filter(|_| browser::is_visible()) {
            Sound::step(tile).play();
            if !seen.peek().contains(&tile) {
                seen.push(tile);
            }
        }
    });
    let (is_playing, lit) = playback();

    let is_open = turn.is_open;
    // A full set of taps with no answer mean that it was refused, so the player starts again.
    use_effect(use_reactive(&is_open, move |is_open| {
        if is_open && taps.peek().len() >= length {
            taps.clear();
        }
    }));
    let mut tap = move |tile| {
        // A sequence never repeats a tile, so a second tap on one is a slip.
        if is_open && taps.len() < length && !taps.read().contains(&tile) {
            Sound::step(tile).play();
            taps.push(tile);
            if taps.len() == length {
                let _ = context.send(Intent::Submit(answer_for(&taps.read())));
            }
        }
    };
    let press = use_press(tap);
    let erase = cells::use_erase(taps, is_open);
    let on_key = move |event: KeyboardEvent| {
        if event.key() == dioxus::prelude::Key::Backspace {
            erase.call(());
        } else if let Some(tile) = ui::digit_of(&event).and_then(tile_named)
            && !event.is_auto_repeating()
        {
            tap(tile);
        }
    };

    let filled = if turn.given.is_some() { length } else { taps.len() };
    let hint = match seen.len() {
        _ if is_playing => t!(boards.watch_the_tiles),
        seen if seen >= length || turn.given.is_some() => t!(boards.tap_in_order),
        0 => t!(boards.missed_sequence),
        _ => t!(boards.missed_part),
    };
    let tiles = (0..TILES).map(|tile| {
        let (text, test_id) = (answer_for(&[tile]), Some(format!("tile-{tile}")));
        press.key(
            tile,
            Key {
                character: text.chars().next(),
                text,
                test_id,
                is_lit: lit == Some(tile),
                is_disabled: !is_open,
                ..Key::default()
            },
        )
    });
    rsx! {
        div { class: "puzzle", {cells::progress(hint, filled, length, is_open, erase)} }
        div { class: "grid", role: "group", aria_label: t!(boards.tiles), "data-start": true, tabindex: "-1", onkeydown: on_key, {tiles} }
        {ui::announcer(lit.map(|tile| answer_for(&[tile])).unwrap_or_default())}
    }
}

/// The path on a small grid, from a ring on its first tile.
fn picture(solved: Solved) -> Element {
    let centre = |tile: usize| format!("{} {}", 10 * (tile % 3) + 5, 10 * (tile / 3) + 5);
    let path: Vec<String> = solved.answer.chars().filter_map(tile_named).map(centre).collect();
    let tiles: String = (0..TILES).map(|tile| format!("M{}m-4.5-4.5h9v9h-9z", centre(tile))).collect();
    rsx! {
        div { class: "beside",
            svg { class: "path", view_box: "0 0 30 30", "aria-hidden": "true",
                path { d: tiles }
                path { d: format!("M{}", path.join("L")) }
                path { d: path.first().map(|start| format!("M{start}h0")) }
            }
            {solved.line("", &(KIND.spell)(solved.answer))}
        }
    }
}

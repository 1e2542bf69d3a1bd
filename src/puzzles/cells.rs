//! The board of any puzzle that is answered by tapping cells. The answer is their letters: cell 0 is A.

use super::{Intent, RoundContext, Solved, Turn};
use crate::browser::dom;
use crate::browser::sound::Sound;
use crate::ui::{self, use_press};
use dioxus::prelude::*;
use duelz_rules::puzzles::{cell_letter, cell_named};

pub struct Layout {
    /// What to read before tapping, if anything.
    pub above: Option<Element>,
    pub columns: usize,
    /// In reading order. None is a gap.
    pub cells: Vec<Option<Cell>>,
    /// How many make an answer.
    pub taps: usize,
    /// Otherwise the answer's letters are sorted.
    pub is_ordered: bool,
}

pub struct Cell {
    pub face: Element,
    /// For screen readers.
    pub label: String,
    pub is_lit: bool,
}

impl Cell {
    pub fn drawn(face: Element, label: String) -> Option<Self> {
        Some(Self { face, label, is_lit: false })
    }

    pub fn number(text: &str) -> Option<Self> {
        Self::drawn(rsx! { "{text}" }, text.to_owned())
    }
}

impl Layout {
    fn style(&self) -> String {
        format!("--columns: {}; --rows: {}", self.columns, self.cells.len().div_ceil(self.columns))
    }
}

fn cells_in(letters: &str) -> Vec<usize> {
    letters.chars().filter_map(cell_named).collect()
}

fn letters_of(cells: &[usize]) -> String {
    cells.iter().map(|&cell| cell_letter(cell)).collect()
}

/// It uses hooks. The arrow keys move among the cells, and Backspace erases.
pub fn board(turn: &Turn, hint: &str, layout: Layout) -> Element {
    let context: RoundContext = use_context();
    let mut tapped = use_signal(|| cells_in(&context.saved_input()));
    use_effect(move || context.save_input(&letters_of(&tapped.read())));
    let (is_open, Layout { taps, is_ordered, columns, .. }) = (turn.is_open, &layout);
    let (taps, is_ordered, columns) = (*taps, *is_ordered, *columns);
    // A full set of taps with no answer means that it was refused, so the player starts again.
    use_effect(use_reactive(&is_open, move |is_open| {
        if is_open && tapped.peek().len() >= taps {
            tapped.clear();
        }
    }));

    let press = use_press(move |cell| {
        let place = tapped.read().iter().position(|&earlier| earlier == cell);
        match place {
            _ if !is_open || tapped.len() >= taps => {}
            // Where order matters, a second tap on a cell is a slip.
            Some(_) if is_ordered => {}
            Some(place) => drop(tapped.remove(place)),
            None => {
                Sound::step(tapped.len()).play();
                tapped.push(cell);
                if tapped.len() == taps {
                    let mut answer = tapped.cloned();
                    if !is_ordered {
                        answer.sort_unstable();
                    }
                    let _ = context.send(Intent::Submit(letters_of(&answer)));
                }
            }
        }
    });
    let erase = use_erase(tapped, is_open);
    let is_filled: Vec<bool> = layout.cells.iter().map(Option::is_some).collect();
    let on_key = move |event: KeyboardEvent| {
        let step = match event.key() {
            Key::ArrowLeft => -1,
            Key::ArrowRight => 1,
            Key::ArrowUp => -(columns as isize),
            Key::ArrowDown => columns as isize,
            Key::Backspace => return erase.call(()),
            _ => return,
        };
        event.prevent_default();
        move_focus(&is_filled, step);
    };

    let shown = turn.given.as_deref().map_or_else(|| tapped.cloned(), cells_in);
    let style = layout.style();
    let key = |(index, cell): (usize, Option<Cell>)| {
        let Some(Cell { face, label, is_lit }) = cell else { return rsx! { i {} } };
        let place = shown.iter().position(|&cell| cell == index);
        let key = ui::Key {
            picture: Some(rsx! { {face} {place.filter(|_| is_ordered).map(order_mark)} }),
            label: Some(label),
            character: Some(cell_letter(index)),
            is_lit,
            is_pressed: Some(place.is_some()),
            is_disabled: !is_open,
            ..ui::Key::default()
        };
        press.key(index, key)
    };
    rsx! {
        div { class: "puzzle",
            {layout.above}
            {progress(hint, shown.len(), taps, is_open, erase)}
        }
        div { class: "cells", style, role: "group", aria_label: t!(boards.cells), "data-start": true, tabindex: "-1", onkeydown: on_key,
            {layout.cells.into_iter().enumerate().map(key)}
        }
    }
}

/// Takes back the latest tap.
pub fn use_erase(mut tapped: Signal<Vec<usize>>, is_open: bool) -> Callback {
    use_callback(move |()| {
        if is_open {
            tapped.pop();
        }
    })
}

/// What to do, a dot for each tap, and the key that erases. It uses a hook.
pub fn progress(hint: &str, filled: usize, taps: usize, is_open: bool, erase: Callback) -> Element {
    let press = use_press(move |_| erase.call(()));
    rsx! {
        div { class: "progress",
            p { class: "hint", role: "status", "{hint}" }
            div { class: "dots", role: "img", aria_label: t!(boards.tapped, filled, taps),
                for dot in 0..taps {
                    i { class: if dot < filled { "filled" } }
                }
            }
            {press.key(0, ui::Key { label: Some(t!(boards.erase).into()), is_disabled: !is_open, ..ui::Key::default() })}
        }
    }
}

/// Gaps are stepped over. From outside the cells, any arrow leads to the first.
fn move_focus(is_filled: &[bool], step: isize) {
    let focused = dom::find(".cells > :focus").and_then(|key| key.get_attribute("data-key"));
    let (mut cell, step) = match cells_in(&focused.unwrap_or_default()).first() {
        Some(&cell) => (cell.wrapping_add_signed(step), step),
        None => (0, 1),
    };
    while is_filled.get(cell) == Some(&false) {
        cell = cell.wrapping_add_signed(step);
    }
    if cell < is_filled.len() {
        dom::focus(&format!(".cells > [data-key={}]", cell_letter(cell)));
    }
}

fn order_mark(place: usize) -> Element {
    rsx! { small { "{place + 1}" } }
}

/// The board with its right cells ringed. The first wrong tap, or every one where order doesn't matter, is crossed.
pub fn picture(solved: Solved, layout: Layout) -> Element {
    let (right, mut wrong) = (cells_in(solved.answer), cells_in(solved.mistake));
    if layout.is_ordered {
        wrong =
            wrong.iter().zip(&right).find(|(mine, right)| mine != right).map(|(mine, _)| *mine).into_iter().collect();
    } else {
        wrong.retain(|cell| !right.contains(cell));
    }
    let label_of = |&cell: &usize| Some(layout.cells.get(cell)?.as_ref()?.label.as_str());
    let label = t!(boards.right_answer, cells = right.iter().filter_map(label_of).collect::<Vec<_>>().join("; "));
    let style = layout.style();
    let cell = |(index, cell): (usize, Option<Cell>)| {
        let Some(cell) = cell else { return rsx! { i {} } };
        let place = right.iter().position(|&cell| cell == index);
        rsx! {
            span { class: "key", "data-right": if place.is_some() { "true" }, "data-first": if place == Some(0) { "true" }, "data-wrong": if wrong.contains(&index) { "true" },
                {cell.face}
                {place.filter(|_| layout.is_ordered).map(order_mark)}
            }
        }
    };
    rsx! {
        {layout.above}
        div { class: "cells", style, role: "img", aria_label: label, {layout.cells.into_iter().enumerate().map(cell)} }
    }
}

//! A racer's screen.

use super::jigsaw::{Aids, Jigsaw};
use super::rivals::Rivals;
use super::stopwatch::Stopwatch;
use super::{picture, terms};
use crate::browser::dom;
use crate::group::{hosting, players};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::race::View;
use duelz_rules::race::board::{Board, Piece};

#[derive(Clone, Copy)]
pub struct Toggles {
    /// It lasts from one race to the next.
    is_pinned: Signal<bool>,
    /// The seed of the race in which "Edges" is on.
    edges_in: Signal<Option<u32>>,
}

pub fn use_toggles() -> Toggles {
    Toggles { is_pinned: ui::use_kept("duelz.race.pinned"), edges_in: ui::use_kept("duelz.race.edges") }
}

pub fn racing(
    view: &View,
    (board, moves): &(Board, u32),
    picture: Option<&str>,
    notice: Option<Element>,
    Toggles { mut is_pinned, mut edges_in }: Toggles,
    on_finish: Callback,
) -> Element {
    let (race, number) = (&view.room.game, view.room.game.number);
    let mut edges = board.slots().map(|(slot, _)| Piece(slot.0)).filter(|piece| piece.is_edge(race.size));
    // With no edge left in the tray, the others come back by themselves.
    let has_edges = edges.any(|piece| board.slot_of(piece).is_none());
    if !has_edges {
        ui::set_if_changed(edges_in, None);
    }
    let shows_only_edges = edges_in() == Some(race.seed);
    let seed = race.seed;
    let aids = Aids { has_guide: race.has_guide, is_pinned: is_pinned(), shows_only_edges };
    rsx! {
        div { class: "gauges",
            p { b { "{moves}" } small { {t!(race.moves_gauge, count = *moves)} } }
            Stopwatch {}
            p { class: "my", b { "data-testid": "progress", {terms::progress(race.size, board.placed())} } small { {t!(race.done_gauge)} } }
        }
        Rivals { is_hidden: notice.is_some() }
        {notice}
        for number in [number] {
            Jigsaw { key: "{number}", size: race.size, seed: race.seed, board: board.clone(), picture: picture.map(str::to_owned), aids, on_finish }
        }
        div { class: "row",
            button {
                aria_pressed: "{shows_only_edges}",
                disabled: !has_edges,
                onclick: move |_| edges_in.set((!shows_only_edges).then_some(seed)),
                {t!(race.edges)}
            }
            button { aria_pressed: "{is_pinned}", onclick: move |_| is_pinned.toggle(), {t!(race.pin_picture)} }
            button { onclick: move |_| dom::show_dialog("whole"), {t!(race.show_picture)} }
            if view.is_host() {
                {hosting::end_button(t!(race.end_race))}
            }
            {players::button("as-icon")}
        }
        dialog { id: "whole", aria_label: t!(race.the_whole_picture), onclick: move |_| dom::close_dialog(),
            {picture::shown(picture, None)}
            button { {t!(common.close)} }
        }
    }
}

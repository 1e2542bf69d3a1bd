//! The list of places, during a party and at its end.

use crate::language::terms::exact_seconds;
use dioxus::prelude::*;
use duelz_client::party::View;
use duelz_rules::group::places_on_show;
use duelz_rules::party::Row;
use duelz_rules::round::Phase;

const LEADERS: usize = 3;

/// The top three, and my own row if it is further down. Before anyone has scored there is no ranking.
pub fn leaders(view: &View) -> Element {
    let rows = view.rows();
    let has_points = rows.first().is_some_and(|first| first.player.total > 0);
    let shown = rows.into_iter().enumerate().filter(|(index, row)| *index < LEADERS || row.player.seat == view.me);
    rsx! {
        ol { class: "places", aria_label: t!(common.leaders),
            for (_, row) in shown.filter(|_| has_points) {
                {item(view, &row, "leader", gain(&row))}
            }
        }
    }
}

/// Those whom a big screen may name.
pub fn rows_on_show(view: &View) -> Vec<Row<'_>> {
    let mut rows = view.rows();
    let (places, is_small) = (places_on_show(rows.len()), places_on_show(rows.len()) == rows.len());
    let has_points = rows.first().is_some_and(|first| first.player.total > 0);
    rows.truncate(places);
    rows.retain(|row| row.player.total > 0 || is_small && has_points);
    rows
}

/// On a result, each row slides from its last place, and shows the points that it gained.
pub fn on_show(view: &View, test_id: &str) -> Element {
    let gained = |row: &Row| rsx! { if row.player.last_score > 0 && view.phase != Phase::Final { small { class: "gained", "+{row.player.last_score}" } } };
    rsx! {
        ol { class: "places", aria_label: t!(common.leaders),
            for row in rows_on_show(view) {
                {item(view, &row, test_id, gained(&row))}
            }
        }
    }
}

/// Everyone. Where totals are equal, the times that decided between them are shown.
pub fn everyone(view: &View) -> Element {
    let time = |row: &Row| rsx! { if row.is_tied { small { {exact_seconds(view.room.game.real_time(row.player.total_time))} } } };
    rsx! {
        ol { class: "places", aria_label: t!(common.standings),
            for row in view.rows() {
                {item(view, &row, "standing", time(&row))}
            }
        }
    }
}

fn item(view: &View, row: &Row, test_id: &str, detail: Element) -> Element {
    rsx! {
        li { key: "{row.player.seat.0}", class: if row.player.seat == view.me { "my" } else { "their" }, "data-testid": test_id, style: "--gain: {row.gain}",
            b { "{row.place}" }
            bdi { "{row.name}" }
            {detail}
            b { "{row.player.total}" }
        }
    }
}

fn gain(row: &Row) -> Element {
    let places = row.gain.unsigned_abs();
    let (direction, label) = if row.gain > 0 { ("up", t!(party.up, places)) } else { ("down", t!(party.down, places)) };
    rsx! {
        if places > 0 {
            small { class: direction, role: "img", aria_label: label, "{places}" }
        }
    }
}

//! The list of places, during a party and at its end.

use dioxus::prelude::*;
use duelz_client::party::View;
use duelz_rules::party::Row;
use duelz_rules::time::exact_seconds;

const LEADERS: usize = 5;

/// The top five, and my own row if it is further down.
pub fn leaders(view: &View) -> Element {
    let rows = view.rows().into_iter().enumerate();
    let shown = rows.filter(|(index, row)| *index < LEADERS || row.player.seat == view.me);
    rsx! {
        ol { class: "places", aria_label: "Leaders",
            for (_, row) in shown {
                {item(view, &row, "leader", gain(&row))}
            }
        }
    }
}

/// Everyone. Where totals are equal, the times that decided between them are shown.
pub fn everyone(view: &View) -> Element {
    let time = |row: &Row| rsx! { if row.is_tied { small { {exact_seconds(row.player.total_time)} } } };
    rsx! {
        ol { class: "places", aria_label: "Standings",
            for row in view.rows() {
                {item(view, &row, "standing", time(&row))}
            }
        }
    }
}

fn item(view: &View, row: &Row, test_id: &str, detail: Element) -> Element {
    rsx! {
        li { key: "{row.player.seat.0}", class: if row.player.seat == view.me { "my" } else { "their" }, "data-testid": test_id,
            b { "{row.place}" }
            bdi { "{row.name}" }
            {detail}
            b { "{row.player.total}" }
        }
    }
}

fn gain(row: &Row) -> Element {
    let (direction, places) = (if row.gain > 0 { "up" } else { "down" }, row.gain.unsigned_abs());
    rsx! {
        if places > 0 {
            small { class: direction, role: "img", aria_label: "{direction} {places}", "{places}" }
        }
    }
}

//! Who is in a group's room.

use super::GroupContext;
use dioxus::prelude::*;
use duelz_rules::group::{GroupSeat, Role, SeatNumber};
use duelz_rules::text::counted;

/// `tag` is a word of the game's own beside a player's name.
pub fn roster(tag: impl Fn(SeatNumber) -> Option<&'static str>) -> Element {
    let context: GroupContext = consume_context();
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let tags = |seat: &GroupSeat| {
        let all = [
            (seat.number == view.me && seat.role != Role::Screen, "you"),
            (seat.number == view.host, "host"),
            (seat.role == Role::SitsOut, "sitting out"),
            (seat.away && !seat.has_left, "away"),
            (seat.has_left, "left"),
        ];
        all.into_iter().filter_map(|(applies, tag)| applies.then_some(tag))
    };
    rsx! {
        ul { class: "roster", aria_label: "Players",
            for seat in view.seats.iter().cloned() {
                li {
                    key: "{seat.number.0}",
                    class: if seat.role == Role::Screen { "is-screen" } else if seat.number == view.me { "my" } else { "their" },
                    bdi { "{seat.name}" }
                    {wins(&seat)}
                    for tag in tags(&seat) {
                        small { "{tag}" }
                    }
                    if let Some(tag) = tag(seat.number).filter(|_| seat.role == Role::Plays) {
                        small { class: if tag == "ready" { "ready" } else { "loading" }, "{tag}" }
                    }
                }
            }
        }
    }
}

pub fn count() -> Option<Element> {
    let people = consume_context::<GroupContext>().view.read().as_ref()?.people().count();
    Some(rsx! { p { class: "count", if people == 1 { "1 person" } else { "{people} people" } } })
}

/// For a game's results.
pub fn wins_tonight() -> Option<Element> {
    let view = consume_context::<GroupContext>().view.cloned()?;
    let mut winners: Vec<&GroupSeat> = view.seats.iter().filter(|seat| seat.wins > 0).collect();
    winners.sort_by_key(|seat| std::cmp::Reverse(seat.wins));
    winners.truncate(5);
    (!winners.is_empty()).then(|| {
        rsx! {
            p { class: "tonight",
                "Wins:"
                for seat in winners {
                    span { bdi { "{seat.name}" } {wins(seat)} }
                }
            }
        }
    })
}

pub(super) fn wins(seat: &GroupSeat) -> Option<Element> {
    let label = counted(seat.wins as usize, "win");
    (seat.wins > 0)
        .then(|| rsx! { span { class: "wins", role: "img", aria_label: label, "data-testid": "wins", "{seat.wins}" } })
}

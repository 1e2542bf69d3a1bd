//! Who is in a group's room.

use super::GroupContext;
use dioxus::prelude::*;
use duelz_rules::group::{GroupSeat, Role, SeatNumber};

/// `is_ready` is for a game that has something to load.
pub fn roster(is_ready: impl Fn(SeatNumber) -> Option<bool>) -> Element {
    let context: GroupContext = consume_context();
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let tags = |seat: &GroupSeat| {
        let all = [
            (seat.number == view.me && seat.role != Role::Screen, t!(group.you)),
            (seat.number == view.host, t!(group.host)),
            (seat.role == Role::SitsOut, t!(group.sitting_out)),
            (seat.away && !seat.has_left, t!(group.away)),
            (seat.has_left, t!(group.left)),
        ];
        all.into_iter().filter_map(|(applies, tag)| applies.then_some(tag))
    };
    rsx! {
        ul { class: "roster", aria_label: t!(group.players),
            for seat in view.seats.iter().cloned() {
                li {
                    key: "{seat.number.0}",
                    class: if seat.role == Role::Screen { "is-screen" } else if seat.number == view.me { "my" } else { "their" },
                    bdi { "{seat.name}" }
                    {wins(&seat)}
                    for tag in tags(&seat) {
                        small { "{tag}" }
                    }
                    match is_ready(seat.number).filter(|_| seat.role == Role::Plays) {
                        Some(true) => rsx! { small { class: "ready", {t!(group.ready)} } },
                        Some(false) => rsx! { small { class: "loading", {t!(group.not_ready)} } },
                        None => VNode::empty(),
                    }
                }
            }
        }
    }
}

pub fn count() -> Option<Element> {
    let people = consume_context::<GroupContext>().view.read().as_ref()?.people().count();
    Some(rsx! { p { class: "count", {t!(group.people, count = people)} } })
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
                {t!(group.wins_tonight)}
                for seat in winners {
                    span { bdi { "{seat.name}" } {wins(seat)} }
                }
            }
        }
    })
}

pub(super) fn wins(seat: &GroupSeat) -> Option<Element> {
    let label = t!(group.wins, count = seat.wins);
    (seat.wins > 0)
        .then(|| rsx! { span { class: "wins", role: "img", aria_label: label, "data-testid": "wins", "{seat.wins}" } })
}

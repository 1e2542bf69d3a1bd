//! Who is in a group's room.

use dioxus::prelude::*;
use duelz_rules::group::{Group, SeatNumber};

/// `tag` is a word of the game's own beside a name. The host gets a button to remove each of the others.
pub fn roster<Game>(
    room: &Group<Game>,
    me: SeatNumber,
    tag: impl Fn(SeatNumber) -> Option<&'static str>,
    on_remove: impl Fn(SeatNumber) + Copy + 'static,
) -> Element {
    rsx! {
        ul { class: "roster", aria_label: "Players",
            for member in room.members() {
                li { key: "{member.number.0}", class: if member.number == me { "my" } else { "their" },
                    bdi { "{member.name}" }
                    for (applies, tag) in [(member.number == me, "you"), (member.number == room.host, "host"), (member.away, "away")] {
                        if applies {
                            small { "{tag}" }
                        }
                    }
                    if let Some(tag) = tag(member.number) {
                        small { class: tag, "{tag}" }
                    }
                    if me == room.host && member.number != me {
                        button { class: "quiet", aria_label: "Remove {member.name}", onclick: move |_| on_remove(member.number), "Remove" }
                    }
                }
            }
        }
    }
}

//! Who is in a group's room.

use super::GroupContext;
use crate::browser::dom;
use dioxus::prelude::*;
use duelz_client::group;
use duelz_rules::group::{GroupSeat, Role, SeatNumber};

const HAND_OVER: &str = "hand-over";

/// `tag` is a word of the game's own beside a player's name. The host gets a button to remove each of the others.
pub fn roster(tag: impl Fn(SeatNumber) -> Option<&'static str>) -> Element {
    let context: GroupContext = consume_context();
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let tags = |member: &GroupSeat| {
        let all = [
            (member.number == view.me && member.role != Role::Screen, "you"),
            (member.number == view.host, "host"),
            (member.role == Role::SitsOut, "sitting out"),
            (member.away, "away"),
        ];
        all.into_iter().filter_map(|(applies, tag)| applies.then_some(tag))
    };
    rsx! {
        ul { class: "roster", aria_label: "Players",
            for member in view.members.iter().cloned() {
                li {
                    key: "{member.number.0}",
                    class: if member.role == Role::Screen { "is-screen" } else if member.number == view.me { "my" } else { "their" },
                    bdi { "{member.name}" }
                    {wins(&member)}
                    for tag in tags(&member) {
                        small { "{tag}" }
                    }
                    if let Some(tag) = tag(member.number).filter(|_| member.role == Role::Plays) {
                        small { class: tag, "{tag}" }
                    }
                    if view.is_host() && member.number != view.me {
                        button { class: "quiet", aria_label: "Remove {member.name}", onclick: move |_| context.request(group::remove(member.number)), "Remove" }
                    }
                }
            }
        }
    }
}

fn wins(member: &GroupSeat) -> Option<Element> {
    let label = if member.wins == 1 { "1 win".to_owned() } else { format!("{} wins", member.wins) };
    (member.wins > 0).then(
        || rsx! { span { class: "wins", role: "img", aria_label: label, "data-testid": "wins", "{member.wins}" } },
    )
}

/// The host's button, and the dialog in which they pick who takes over.
#[component]
pub(super) fn ChangeHost() -> Element {
    let context: GroupContext = use_context();
    // The names are in the page only while they are wanted, so that a search finds each once.
    let mut is_open = use_signal(|| false);
    use_effect(move || {
        if is_open() {
            dom::show_dialog(HAND_OVER);
        }
    });
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let can_host = |member: &GroupSeat| member.number != view.me && member.role != Role::Screen && !member.away;
    let candidates: Vec<GroupSeat> = view.members.iter().filter(|member| can_host(member)).cloned().collect();
    rsx! {
        button { disabled: candidates.is_empty(), onclick: move |_| is_open.set(true), "Change host" }
        if is_open() {
            dialog { id: HAND_OVER, class: "choices", aria_label: "Who hosts?", oncancel: move |_| is_open.set(false),
                h2 { "Who hosts?" }
                for member in candidates.iter().cloned() {
                    button {
                        key: "{member.number.0}",
                        aria_label: "Make {member.name} the host",
                        onclick: move |_| {
                            is_open.set(false);
                            context.request(group::hand_over_hosting(member.number));
                        },
                        bdi { "{member.name}" }
                    }
                }
                button {
                    class: "quiet",
                    onclick: move |_| {
                        dom::close_dialog();
                        is_open.set(false);
                    },
                    "Cancel"
                }
            }
        }
    }
}

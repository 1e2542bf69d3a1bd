//! "Change host": the host's button, and the dialog in which they pick who takes over.

use super::GroupContext;
use crate::browser::dom;
use dioxus::prelude::*;
use duelz_client::group;
use duelz_rules::group::{GroupSeat, Role};

const DIALOG: &str = "hand-over";

#[component]
pub fn ChangeHost() -> Element {
    let context: GroupContext = use_context();
    // The names are in the page only while the dialog is open, so that a search of the page finds each once.
    let mut is_open = use_signal(|| false);
    use_effect(move || {
        if is_open() {
            dom::show_dialog(DIALOG);
        }
    });
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let can_host = |seat: &GroupSeat| seat.number != view.me && seat.role != Role::Screen && !seat.away;
    let candidates: Vec<GroupSeat> = view.seats.iter().filter(|seat| can_host(seat)).cloned().collect();
    rsx! {
        button { disabled: candidates.is_empty(), onclick: move |_| is_open.set(true), "Change host" }
        if is_open() {
            dialog { id: DIALOG, class: "choices", aria_label: "Who hosts?", oncancel: move |_| is_open.set(false),
                h2 { "Who hosts?" }
                for seat in candidates.iter().cloned() {
                    button {
                        key: "{seat.number.0}",
                        aria_label: "Make {seat.name} the host",
                        onclick: move |_| {
                            is_open.set(false);
                            context.request(group::hand_over_hosting(seat.number));
                        },
                        bdi { "{seat.name}" }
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

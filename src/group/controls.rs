//! The buttons that every group's lobby has under its roster.

use super::GroupContext;
use super::change_host::ChangeHost;
use dioxus::prelude::*;
use duelz_client::group;
use duelz_rules::group::Role;

#[component]
pub fn RoomControls() -> Element {
    let context: GroupContext = use_context();
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let (sits_out, is_locked) = (view.my_role() == Role::SitsOut, view.is_locked);
    rsx! {
        if is_locked {
            p { class: "locked", role: "status", "The room is locked: nobody new can join." }
        }
        if view.my_role() != Role::Screen {
            div { class: "room-controls",
                button { aria_pressed: "{sits_out}", onclick: move |_| context.request_once(group::sit_out(!sits_out)), "Sit out" }
                if view.is_host() {
                    button { aria_pressed: "{is_locked}", onclick: move |_| context.request_once(group::lock(!is_locked)), "Lock room" }
                    ChangeHost {}
                }
            }
        }
    }
}

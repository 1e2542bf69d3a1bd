//! The buttons that every group's lobby has under its roster.

use super::GroupContext;
use super::context::GroupView;
use super::players;
use dioxus::prelude::*;
use duelz_client::group;
use duelz_rules::group::Role;

#[component]
pub fn RoomControls() -> Element {
    let context: GroupContext = use_context();
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let (sits_out, is_locked) = (view.my_role() == Role::SitsOut, view.is_locked);
    let is_screen = context.is_screen();
    rsx! {
        if is_locked {
            p { class: "locked", role: "status", {t!(group.room_is_locked)} }
        }
        {own_name(&view)}
        if view.my_role() != Role::Screen {
            div { class: "room-controls",
                if !is_screen {
                    button { aria_pressed: "{sits_out}", onclick: move |_| context.request_once(group::sit_out(!sits_out)), {t!(group.sit_out)} }
                }
                if view.is_host() {
                    button { aria_pressed: "{is_locked}", onclick: move |_| context.request_once(group::lock(!is_locked)), {t!(group.lock_room)} }
                    {players::button("")}
                }
                if is_screen {
                    button { onclick: move |_| context.request_once(group::host_on_screen(false)), {t!(group.play_instead)} }
                } else if view.is_host() {
                    button { class: "wide-only", onclick: move |_| context.request_once(group::host_on_screen(true)), {t!(common.host_on_this_screen)} }
                }
            }
        }
    }
}

/// Tells someone whose name was replaced.
pub fn own_name(view: &GroupView) -> Option<Element> {
    view.note_on(view.me)?.typed_name.as_ref()?;
    let me = view.people().find(|seat| seat.number == view.me)?;
    Some(
        rsx! { p { class: "locked", role: "status", {markup!(group.you_are_called, name = rsx! { b { "{me.name}" } })} } },
    )
}

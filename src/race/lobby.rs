//! The invitation, the picture and who is here.

use super::context::RoomContext;
use super::picture::{self, Choice, Picker};
use crate::browser::dom;
use crate::group::controls::RoomControls;
use crate::group::hosting::request_button;
use crate::group::next_game::NextGame;
use crate::group::roster::{self, roster};
use crate::group::{GroupContext, big_screen};
use crate::room::invite::Invite;
use dioxus::prelude::*;
use duelz_client::race::{self, View};
use duelz_rules::race::Size;

pub fn lobby(view: &View, picture_url: Option<&str>) -> Element {
    let (room, size) = (&view.room, view.room.game.size);
    let summary = rsx! {
        div { class: "summary",
            {picture::shown(picture_url, Some("preview"))}
            div {
                h2 { {super::terms::difficulty(size)} }
                p { {t!(race.pieces, count = size.pieces())} }
                if view.is_host() {
                    ChangePuzzle { number: room.game.number, picture: room.game.picture.clone(), size }
                }
            }
        }
        {guide(view)}
    };
    let onward = rsx! {
        NextGame {}
        {request_button(t!(common.start_game), view.is_host(), race::start(room.game.number))}
    };
    if consume_context::<GroupContext>().is_screen() {
        return big_screen::lobby(t!(race.title), summary, onward);
    }
    rsx! {
        Invite { code: room.code.clone().unwrap_or_default(), pitch: t!(race.pitch) }
        {summary}
        RoomControls {}
        {roster::count()}
        {roster(|_| None)}
        div { class: "onward", {onward} }
    }
}

/// The host's choice, which the others are told of.
fn guide(view: &View) -> Element {
    let group: GroupContext = consume_context();
    let has_guide = group.setting("has_guide", view.room.game.has_guide);
    rsx! {
        if view.is_host() {
            label { class: "guide-choice",
                input { r#type: "checkbox", checked: has_guide, onchange: move |_| group.choose_setting("has_guide", !has_guide) }
                {t!(race.guide_choice)}
            }
        } else if has_guide {
            p { class: "hint", {t!(race.guide_note)} }
        }
    }
}

#[component]
fn ChangePuzzle(number: u32, picture: String, size: Size) -> Element {
    let (context, group): (RoomContext, GroupContext) = (use_context(), use_context());
    let mut choice = use_signal(|| None);
    let mut is_saving = use_signal(|| false);
    let open = move |_| {
        choice.set(Some(Choice::changing(&picture, size)));
        dom::show_dialog("change");
    };
    let save = move |_| async move {
        let token = context.room.update(|room, _| room.seat()).flatten().map(|seat| seat.token);
        let Some((chosen, token)) = choice().zip(token).filter(|_| !is_saving.replace(true)) else { return };
        let is_wanted = move || choice() == Some(chosen) && dom::find("#change[open]").is_some();
        if let Some(stored) = chosen.store(&token, is_wanted).await {
            let new_picture = (!chosen.keeps_picture()).then_some(stored.as_str());
            group.request(race::choose_puzzle(number, chosen.size().side(), new_picture));
            dom::close_dialog();
            choice.set(None);
        }
        is_saving.set(false);
    };
    rsx! {
        button { onclick: open, {t!(race.change_puzzle)} }
        dialog { id: "change", aria_label: t!(race.change_puzzle),
            if let Some(choice) = choice() {
                Picker { choice }
            }
            div { class: "row",
                button { onclick: move |_| dom::close_dialog(), {t!(common.cancel)} }
                button { class: "primary", aria_busy: if is_saving() { "true" }, onclick: save, {t!(race.save)} }
            }
        }
    }
}

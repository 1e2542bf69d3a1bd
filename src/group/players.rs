//! "Players": the host's list of people, at any moment of any game.

use super::context::GroupView;
use super::{GroupContext, hosting};
use crate::browser::dom;
use crate::ui::{self, Dialog};
use dioxus::prelude::*;
use duelz_client::catalog::PARTY;
use duelz_client::group;
use duelz_rules::group::{GroupSeat, Role};

/// Nothing for a guest.
pub fn button(class: &str) -> Option<Element> {
    let mut context: GroupContext = consume_context();
    let is_host = context.view.read().as_ref()?.is_host();
    is_host.then(|| rsx! { button { class: "open-players {class}", onclick: move |_| context.shows_players.set(true), {t!(group.players)} } })
}

/// `can_end` adds "End game", for screens that have no room for it elsewhere.
#[component]
pub(super) fn Players(can_end: bool) -> Element {
    let context: GroupContext = use_context();
    let (mut shows_private, mut removing) = (use_signal(|| false), use_signal(|| None::<GroupSeat>));
    let mut is_removing = use_signal(|| false);
    let ask_to_remove = use_callback(move |seat| {
        removing.set(Some(seat));
        is_removing.set(true);
    });
    // Each opening starts with what is private hidden again.
    use_effect(move || {
        context.shows_players.read();
        shows_private.set(false);
    });
    // Or it would open by itself if hosting came back.
    use_effect(move || {
        if !context.view.read().as_ref().is_some_and(GroupView::is_host) {
            ui::set_if_changed(context.shows_players, false);
        }
    });
    let Some(view) = context.view.cloned().filter(GroupView::is_host) else { return VNode::empty() };
    let is_private_hidden = context.is_screen() && !shows_private();
    let has_friendly_names = view.has_friendly_names;
    rsx! {
        Dialog { id: "players", title: t!(group.players), is_open: context.shows_players,
            {view.refusal.as_ref().map(ui::error)}
            if can_end && !context.is_screen() {
                {hosting::end_button(t!(group.end_game))}
            }
            label { class: "tick",
                input {
                    r#type: "checkbox",
                    role: "switch",
                    checked: has_friendly_names,
                    onchange: move |event| context.request(group::set_friendly_names(event.checked())),
                }
                {t!(group.friendly_names)}
            }
            if is_private_hidden && context.game == PARTY.id {
                p { class: "hint", {t!(group.extra_time_is_private)} }
                button { onclick: move |_| shows_private.set(true), {t!(common.show_anyway)} }
            }
            ul {
                for seat in view.seats.iter().filter(|seat| seat.number != view.me || !seat.is_on_screen) {
                    {row(seat, &view, is_private_hidden, ask_to_remove)}
                }
            }
        }
        if let Some(seat) = removing() {
            {removal(seat, view.is_locked, is_removing)}
        }
    }
}

fn row(seat: &GroupSeat, view: &GroupView, is_private_hidden: bool, ask_to_remove: Callback<GroupSeat>) -> Element {
    let (context, number): (GroupContext, _) = (consume_context(), seat.number);
    let note = view.note_on(number);
    let (typed_name, has_extra_time) =
        (note.and_then(|note| note.typed_name.as_ref()), note.is_some_and(|note| note.has_extra_time));
    let is_renamed = typed_name.is_some();
    let (is_person, is_other) = (seat.role != Role::Screen, number != view.me && number != view.real_host);
    let name = &seat.name;
    let (rename, rename_whom) = match is_renamed {
        true => (t!(group.undo_name), t!(group.undo_name_of, name)),
        false => (t!(group.rename), t!(group.rename_whom, name)),
    };
    let removed = seat.clone();
    rsx! {
        li { key: "{number.0}",
            p {
                bdi { "{seat.name}" }
                if let Some(typed) = typed_name.filter(|_| !is_private_hidden) {
                    small { {markup!(group.typed, name = typed)} }
                }
                if seat.away {
                    small { if seat.has_left { {t!(group.left)} } else { {t!(group.away)} } }
                }
            }
            if is_other {
                button { aria_label: t!(group.remove_whom, name), onclick: move |_| ask_to_remove(removed.clone()), {t!(group.remove)} }
            }
            if is_person && is_other && !view.has_friendly_names {
                button { aria_label: rename_whom, onclick: move |_| context.request(group::rename(number, !is_renamed)), "{rename}" }
            }
            if is_person && is_other && !seat.away && view.me == view.real_host {
                button { onclick: move |_| context.request(group::hand_over_hosting(number)), {t!(group.make_host)} }
            }
            if is_person && context.game == PARTY.id && !is_private_hidden {
                button { aria_pressed: "{has_extra_time}", onclick: move |_| context.request(group::set_extra_time(number, !has_extra_time)), {t!(group.extra_time)} }
            }
        }
    }
}

fn removal(seat: GroupSeat, is_locked: bool, is_open: Signal<bool>) -> Element {
    let (context, number): (GroupContext, _) = (consume_context(), seat.number);
    let remove = move |locks: bool| {
        is_open.clone().set(false);
        dom::focus("#players button");
        context.request(group::remove(number));
        if locks {
            context.request(group::lock(true));
        }
    };
    rsx! {
        Dialog { id: "removing", title: t!(group.remove_question, name = &seat.name), is_open,
            if seat.role != Role::Screen {
                p { {t!(group.remove_warning)} }
            }
            button { onclick: move |_| remove(false), {t!(group.remove)} }
            if !is_locked {
                button { onclick: move |_| remove(true), {t!(group.remove_and_lock)} }
            }
        }
    }
}

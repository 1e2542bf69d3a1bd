//! Getting a seat back from another browser: the player's question, and the host's answer.

use super::GroupContext;
use dioxus::prelude::*;
use duelz_client::group;

/// Put it on every screen of a room on which no clock of the viewer's runs.
#[component]
pub fn SeatRequest() -> Element {
    let context: GroupContext = use_context();
    let (mut has_asked, mut has_declined) = (use_signal(|| false), use_signal(|| false));
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let name_of = |number| view.seats.iter().find(|seat| seat.number == number).map_or("", |seat| seat.name.as_str());

    if let Some(&request) = view.seat_requests.first().filter(|_| view.me == view.real_host) {
        let answer = move |agrees| move |_| context.request_once(group::answer_seat_request(request.asker, agrees));
        return rsx! {
            div { class: "seat-request",
                p { role: "status", {markup!(group.asks_for_seat, name = name_of(request.wanted))} }
                button { onclick: answer(true), {t!(group.agree)} }
                button { onclick: answer(false), {t!(group.refuse)} }
            }
        };
    }
    let Some(wanted) = view.seat_to_ask_for.filter(|_| !has_declined()) else { return VNode::empty() };
    let is_waiting = view.seat_requests.iter().any(|request| request.asker == view.me)
        || context.is_sending(&group::ask_for_seat(wanted));
    let ask = move |_| {
        has_asked.set(true);
        context.request_once(group::ask_for_seat(wanted));
    };
    rsx! {
        div { class: "seat-request",
            if is_waiting {
                p { role: "status", {t!(group.seat_asked_for)} }
            } else if has_asked() {
                p { role: "status", {t!(group.seat_refused)} }
                button { onclick: move |_| has_declined.set(true), {t!(group.ok)} }
            } else {
                p { role: "status", {markup!(group.were_you_here, name = name_of(wanted))} }
                button { onclick: ask, {t!(group.ask_for_my_seat)} }
                button { onclick: move |_| has_declined.set(true), {t!(group.no)} }
            }
        }
    }
}

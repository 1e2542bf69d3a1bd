//! What surrounds every screen of a group's room, whatever its game.

use super::players::Players;
use super::{GroupContext, big_screen, evening};
use crate::browser::{dom, window};
use crate::ui::{self, Question};
use dioxus::prelude::*;
use duelz_client::call::Call;
use gloo_events::{EventListener, EventListenerOptions};
use std::rc::Rc;
use wasm_bindgen::JsCast;

/// `ending` is the request of "End game", while a game is under way.
#[component]
pub fn GroupFrame(#[props(!optional)] ending: Option<Call>, leave: Callback, children: Element) -> Element {
    let context: GroupContext = use_context();
    use_hook(|| Rc::new(listen_for_space()));
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let ending = ending.filter(|_| view.is_host());
    let question = Question {
        id: "end-game",
        title: t!(group.end_question),
        warning: t!(group.end_warning),
        decline: t!(common.keep_playing),
        accept: t!(group.end_now),
    };
    rsx! {
        if view.is_finished {
            {evening::evening(&view, leave)}
        } else {
            {children}
            if context.is_screen() {
                {big_screen::strip(&view, ending.is_some())}
            }
        }
        Players { can_end: ending.is_some() }
        if let Some(ending) = ending {
            {ui::confirm(question, move || context.request_once(ending.clone()))}
        }
    }
}

/// On a big screen, Space presses the main button. Enter still presses the one in focus.
fn listen_for_space() -> EventListener {
    EventListener::new_with_options(&window(), "keydown", EventListenerOptions::enable_prevent_default(), |event| {
        let Some(key) = event.dyn_ref::<web_sys::KeyboardEvent>().filter(|key| key.key() == " ") else { return };
        let main = dom::find("[data-big-screen]:not(:has(dialog[open], input:focus)) .onward > .primary");
        if let Some(main) = main.and_then(|main| main.dyn_into::<web_sys::HtmlElement>().ok()) {
            key.prevent_default();
            if !key.repeat() {
                main.click();
            }
        }
    })
}

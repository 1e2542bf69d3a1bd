//! The lobby's chat.

use crate::browser::dom::Field;
use crate::leet99::context::RoomContext;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::Action;
use duelz_rules::leet99::snapshot::ChatLine;
use std::rc::Rc;

const MESSAGE: Field = Field("message");

#[component]
pub fn Chat(lines: Rc<Vec<ChatLine>>) -> Element {
    let context: RoomContext = use_context();
    let mut error = use_signal(|| None);
    // A line that the referee refused returns to the field.
    ui::use_change(
        move || Some(context.view.read().as_ref()?.refusal.clone()),
        |refusal, is_change| {
            if let Some((Action::Chat(line), _)) = refusal.filter(|_| is_change && MESSAGE.text().is_empty()) {
                MESSAGE.set_text(&line);
            }
        },
    );
    let send = move |event: FormEvent| {
        event.prevent_default();
        let sent = Action::chat(&MESSAGE.text()).map(|action| {
            MESSAGE.set_text("");
            context.send_action(action);
        });
        error.set(sent.err());
    };
    let seats = context.view.read().as_ref().map(|view| view.room.named_seats()).unwrap_or_default();
    // The roster's names tell namesakes apart. A line's own name is for when its seat is gone.
    let name_of = |line: &ChatLine| {
        seats.iter().find(|seat| Some(seat.number) == line.seat).map_or(&line.name, |seat| &seat.name).clone()
    };
    rsx! {
        section { class: "pane chat", aria_label: t!(leet99.chat),
            h3 { {t!(leet99.chat)} }
            div { class: "lines", role: "log", aria_label: t!(leet99.messages), tabindex: "0",
                div {
                    for line in lines.iter() {
                        p { key: "{line.number}", bdi { class: "who", {name_of(line)} } " " bdi { "{line.text}" } }
                    }
                }
            }
            if let Some(error) = error() {
                {ui::error(&error)}
            }
            form { class: "row", onsubmit: send,
                input { id: MESSAGE.0, aria_label: t!(leet99.message), dir: "auto", autocomplete: "off", "enterkeyhint": "send", oninput: move |_| ui::set_if_changed(error, None) }
                button { {t!(leet99.send)} }
            }
        }
    }
}

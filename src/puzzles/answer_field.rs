//! The text field and Submit button of any puzzle that is answered by typing.

use super::{Intent, RoundContext, Turn};
use crate::browser::dom::Field;
use crate::ui::{self, Key, use_press};
use dioxus::prelude::*;
use duelz_client::error::ClientError;

const ANSWER: Field = Field("answer");

#[derive(Clone, Copy)]
pub struct AnswerField {
    /// Follows the field, for drawing. The field itself is what gets submitted.
    pub typed: Signal<String>,
    error: Signal<Option<ClientError>>,
    erase: ui::Press,
    context: RoundContext,
}

pub fn use_answer_field(turn: &Turn) -> AnswerField {
    let context: RoundContext = use_context();
    let mut typed = use_signal(|| context.saved_input());
    use_effect(move || ANSWER.set_text(&typed.peek()));
    use_effect(move || context.save_input(&typed.read()));
    let erase = use_press(move |_| {
        let mut text = ANSWER.text();
        text.pop();
        ANSWER.set_text(&text);
        typed.set(text);
    });
    // After a reload, or in a second tab, the field shows what was answered.
    use_effect(use_reactive(&turn.given, |given: Option<String>| {
        if let Some(given) = given {
            ANSWER.set_text(&given);
        }
    }));
    AnswerField { typed, error: use_signal(|| None), erase, context }
}

impl AnswerField {
    /// Types from a key in the page.
    pub fn append(mut self, character: char) {
        let mut text = ANSWER.text();
        text.push(character);
        ANSWER.set_text(&text);
        self.typed.set(text);
        self.error.set(None);
    }

    /// Screen readers read the element with the id `prompt` along with the field.
    pub fn form(mut self, turn: &Turn, input_mode: &'static str, keys: Element) -> Element {
        let on_input = move |_| {
            self.typed.set(ANSWER.text());
            ui::set_if_changed(self.error, None);
        };
        let submit = move |event: FormEvent| {
            event.prevent_default();
            self.error.set(self.context.send(Intent::Submit(ANSWER.text())).err());
        };
        let erase = Key { label: Some(t!(boards.erase).into()), is_disabled: !turn.is_open, ..Key::default() };
        rsx! {
            form { class: "answer-form", onsubmit: submit,
                if let Some(error) = self.error.cloned() {
                    {ui::error(&error)}
                }
                input {
                    id: ANSWER.0,
                    dir: "ltr",
                    aria_label: t!(boards.your_answer),
                    aria_describedby: "prompt",
                    "data-start": true,
                    inputmode: input_mode,
                    disabled: !turn.is_open,
                    autocomplete: "off",
                    autocapitalize: "none",
                    spellcheck: "false",
                    "autocorrect": "off",
                    "enterkeyhint": "go",
                    oninput: on_input,
                }
                {self.erase.key(0, erase)}
                {keys}
                button { class: "primary", disabled: !turn.is_open, onmousedown: ui::keep_focus, {t!(boards.submit)} }
            }
        }
    }
}

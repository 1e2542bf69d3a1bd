//! The form that asks for a name and, to join, a code.

use super::handle::Status;
use super::invitation_line::{InvitationLine, invited_code};
use super::seats;
use crate::browser::dom::Field;
use crate::browser::storage::Store;
use crate::browser::{dom, grapheme_starts, window};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::error::{ClientError, RefusalMessages};
use duelz_rules::code::RoomCode;
use duelz_rules::name::Name;
use gloo_events::EventListener;

const NAME: Field = Field("name");
const CODE: Field = Field("code");
/// Holds the code of a form that was submitted on the wrong game's page, and the id of the button.
const SUBMITTED: &str = "duelz.submitted";

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub name: Name,
    pub code: Option<RoomCode>,
}

/// In context on a group's page, whose join form then offers "Big screen".
#[derive(Clone, Copy)]
pub struct JoinAsScreen(pub Callback<RoomCode>);

fn read(asks_code: bool) -> Result<Entry, (Field, ClientError)> {
    let name =
        Name::parse_with(grapheme_starts, &NAME.text()).map_err(|error| (NAME, ClientError::from_name_error(error)))?;
    let code = asks_code.then(|| RoomCode::parse(&CODE.text())).transpose();
    Ok(Entry { name, code: code.map_err(|error| (CODE, error.into()))? })
}

/// Fills in what is known, and leaves alone what was typed before the app was ready.
fn prefill(asks_code: bool) {
    if NAME.text().is_empty() && CODE.text().is_empty() {
        NAME.set_text(&seats::last_name());
        invited_code().inspect(|code| CODE.set_text(code.as_str()));
        let needs_only_code = asks_code && CODE.text().is_empty() && !NAME.text().is_empty();
        if needs_only_code { CODE } else { NAME }.focus();
    }
}

/// Call it before going to the page of the game that `code` is for. The form there then submits itself.
pub(super) fn resubmit_on_next_page(code: &str) {
    Store::Tab
        .write(SUBMITTED, (code, if dom::find("#as-screen[aria-busy]").is_some() { "as-screen" } else { "enter" }));
}

fn resubmit() {
    if let Some((code, button)) = Store::Tab.read::<(String, String)>(SUBMITTED) {
        Store::Tab.remove(SUBMITTED);
        if code == CODE.text() {
            dom::click(&format!("#{button}"));
        }
    }
}

/// So that a name need not be typed again on the next form.
pub fn keep_typed_name() {
    if let Ok(name) = Name::parse_with(grapheme_starts, &NAME.text()) {
        seats::remember_name(name.as_str());
    }
}

#[component]
pub fn EntryForm(
    action: &'static str,
    asks_code: bool,
    /// The game's own, which say what its codes look like.
    #[props(default)]
    messages: RefusalMessages,
    status: Signal<Status>,
    on_enter: Callback<Entry>,
    /// A second way in, under the main one.
    other: Option<(&'static str, Callback<Entry>)>,
    #[props(default)] offers_screen: bool,
    children: Element,
) -> Element {
    use_effect(move || {
        prefill(asks_code);
        resubmit();
    });
    let mut is_screen = use_signal(|| false);
    let is_waiting = status() == Status::Entering;
    let mut enter = move |on_enter: Callback<Entry>| match read(asks_code) {
        _ if is_waiting => {}
        Ok(entry) => {
            seats::remember_name(entry.name.as_str());
            entry.code.as_ref().inspect(|code| CODE.set_text(code.as_str()));
            is_screen.set(false);
            on_enter(entry);
        }
        Err((field, error)) => {
            field.focus();
            status.set(Status::Failed(error.with_messages(messages)));
        }
    };
    let join_as_screen = move |event: MouseEvent| {
        event.prevent_default();
        match RoomCode::parse(&CODE.text()) {
            _ if is_waiting => {}
            Ok(code) => {
                is_screen.set(true);
                consume_context::<JoinAsScreen>().0.call(code);
            }
            Err(error) => {
                CODE.focus();
                status.set(Status::Failed(error.into()));
            }
        }
    };
    // An error goes once the player edits the form, or the network returns. A wrong config.json stays wrong.
    let mut clear_error = move |is_fixed: fn(&ClientError) -> bool| {
        if matches!(&*status.peek(), Status::Failed(error) if is_fixed(error)) {
            status.set(Status::Outside);
        }
    };
    // In an effect, because the build renders this form where there is no window.
    let mut listener = use_hook(|| CopyValue::new(None));
    use_effect(move || {
        listener.set(Some(EventListener::new(&window(), "online", move |_| clear_error(ClientError::is_temporary))))
    });
    let submit = move |event: FormEvent| {
        event.prevent_default();
        enter(on_enter);
    };
    rsx! {
        form { class: "entry", novalidate: true, onsubmit: submit,
            oninput: move |_| clear_error(|error| !matches!(error, ClientError::Settings(_))),
            if asks_code {
                InvitationLine {}
            }
            label { r#for: "name", translate: "yes", "Your name" }
            input {
                id: "name",
                dir: "auto",
                autocomplete: "nickname",
                autocapitalize: "words",
                spellcheck: "false",
                "enterkeyhint": "go",
            }
            if asks_code {
                label { r#for: "code", translate: "yes", "Room code" }
                // No maxlength: it would cut a pasted link before it is cleaned.
                input {
                    id: "code",
                    class: "code-field",
                    autocomplete: "off",
                    autocapitalize: "characters",
                    spellcheck: "false",
                    "autocorrect": "off",
                    "enterkeyhint": "go",
                }
            }
            {children}
            if let Status::Failed(error) = status() {
                {ui::error(&error)}
            }
            button { id: "enter", class: "primary", aria_busy: if is_waiting && !is_screen() { "true" }, "{action}" }
            if offers_screen {
                button { id: "as-screen", class: "quiet", aria_busy: if is_waiting && is_screen() { "true" }, onclick: join_as_screen, "Big screen" }
            }
            if let Some((action, on_enter)) = other {
                button {
                    onclick: move |event| {
                        event.prevent_default();
                        enter(on_enter);
                    },
                    "{action}"
                }
            }
        }
    }
}

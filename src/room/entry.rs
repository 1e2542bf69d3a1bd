//! The form that asks for a name and, to join, a code.

use super::handle::Status;
use super::invitation_line::{InvitationLine, invited_code};
use super::seats::seats;
use crate::browser::dom::Field;
use crate::browser::grapheme_starts;
use crate::browser::storage::{Storage, Store};
use crate::{supabase, ui};
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_rules::code::RoomCode;
use duelz_rules::name::Name;

const NAME: Field = Field("name");
const CODE: Field = Field("code");
/// Holds the code of a form that was submitted on the wrong game's page, and the id of the button.
const SUBMITTED: &str = "duelz.submitted";
const ENTER: &str = "enter";
const AS_SCREEN: &str = "as-screen";

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub name: Name,
    pub code: Option<RoomCode>,
}

/// In context on a group's page, whose join form then offers "Big screen".
#[derive(Clone, Copy)]
pub struct JoinAsScreen(pub Callback<RoomCode>);

/// In context on a group's page. It is set when the create form is sent by "Host on this screen".
#[derive(Clone, Copy)]
pub struct HostOnScreen(pub CopyValue<bool>);

fn read_name() -> Result<Name, ClientError> {
    Name::parse_with(grapheme_starts, &NAME.text()).map_err(ClientError::from_name_error)
}

fn read_code(is_duels: bool) -> Result<RoomCode, ClientError> {
    RoomCode::parse(&CODE.text()).map_err(|error| ClientError::from_code_error(error, is_duels))
}

/// An error comes with the field that it is about.
fn read(asks_code: bool, is_duels: bool) -> Result<Entry, (Field, ClientError)> {
    let name = read_name().map_err(|error| (NAME, error))?;
    let code = if asks_code { Some(read_code(is_duels).map_err(|error| (CODE, error))?) } else { None };
    Ok(Entry { name, code })
}

/// Fills in what is known, and leaves alone what was typed before the app was ready.
fn prefill(asks_code: bool) {
    if !NAME.text().is_empty() || !CODE.text().is_empty() {
        return;
    }
    NAME.set_text(&seats().last_name());
    if let Some(code) = invited_code() {
        CODE.set_text(code.as_str());
    }
    let needs_only_code = asks_code && CODE.text().is_empty() && !NAME.text().is_empty();
    if needs_only_code { CODE.focus() } else { NAME.focus() }
}

/// Call it before going to the page of the game that `code` is for. The form there then submits itself.
pub(super) fn resubmit_on_next_page(code: &str, is_screen: bool) {
    Store::Tab.write(SUBMITTED, (code, if is_screen { AS_SCREEN } else { ENTER }));
}

/// The id of the button that submitted this code on the page before, if one did.
fn take_submitted() -> Option<String> {
    let (code, button): (String, String) = Store::Tab.read(SUBMITTED)?;
    Store::Tab.remove(SUBMITTED);
    (code == CODE.text()).then_some(button)
}

/// So that a name need not be typed again on the next form.
pub fn keep_typed_name() {
    if let Ok(name) = read_name() {
        seats().remember_name(name.as_str());
    }
}

#[component]
pub fn EntryForm(
    action: &'static str,
    asks_code: bool,
    /// A duel's codes are shorter than a group's.
    #[props(default)]
    is_duels: bool,
    status: Signal<Status>,
    on_enter: Callback<Entry>,
    /// A second way in, under the main one.
    other: Option<(&'static str, Callback<Entry>)>,
    #[props(default)] offers_screen: bool,
    /// The way in that "Host on this screen" takes.
    on_host: Option<Callback<Entry>>,
    children: Element,
) -> Element {
    let mut is_screen = use_signal(|| false);
    let screens = try_use_context::<JoinAsScreen>();
    let hosting = try_use_context::<HostOnScreen>();
    let want_screen = move |is_wanted| hosting.map(|HostOnScreen(mut wants_screen)| wants_screen.set(is_wanted));
    let is_waiting = status() == Status::Entering;
    let mut fail = move |field: Field, error| {
        field.focus();
        status.set(Status::Failed(error));
    };
    let mut enter = move |on_enter: Callback<Entry>| match read(asks_code, is_duels) {
        _ if *status.peek() == Status::Entering => {}
        Ok(entry) => {
            seats().remember_name(entry.name.as_str());
            if let Some(code) = &entry.code {
                CODE.set_text(code.as_str());
            }
            is_screen.set(false);
            want_screen(false);
            on_enter(entry);
        }
        Err((field, error)) => fail(field, error),
    };
    let mut enter_as_screen = move || match (read_code(is_duels), screens) {
        _ if *status.peek() == Status::Entering => {}
        (Ok(code), Some(JoinAsScreen(join))) => {
            is_screen.set(true);
            join(code);
        }
        (Ok(_), None) => {}
        (Err(error), _) => fail(CODE, error),
    };
    use_effect(move || {
        prefill(asks_code);
        match take_submitted().as_deref() {
            Some(AS_SCREEN) => enter_as_screen(),
            Some(_) => enter(on_enter),
            None => {}
        }
    });
    // An error goes once the player edits the form, or the network returns. A wrong config.json stays wrong.
    let mut clear_error = move |is_fixed: fn(&ClientError) -> bool| {
        if matches!(&*status.peek(), Status::Failed(error) if is_fixed(error)) {
            status.set(Status::Outside);
        }
    };
    use_resource(move || async move {
        if matches!(status(), Status::Failed(error) if error.is_about_network()) {
            if *status.peek() == Status::Failed(ClientError::Unreachable) && supabase::is_site_reachable().await {
                return status.set(Status::Failed(ClientError::ServerSilent));
            }
            supabase::until_reachable().await;
            clear_error(ClientError::is_about_network);
        }
    });
    let host = move |event: MouseEvent| {
        event.prevent_default();
        if let (Some(on_host), Ok(name), false) =
            (on_host, read_name().or_else(|_| Name::parse(t!(group.hosts_name))), is_waiting)
        {
            want_screen(true);
            on_host(Entry { name, code: None });
        }
    };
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
            label { r#for: "name", translate: "yes", {t!(common.your_name)} }
            input {
                id: "name",
                dir: "auto",
                autocomplete: "nickname",
                autocapitalize: "words",
                spellcheck: "false",
                "enterkeyhint": "go",
            }
            if asks_code {
                label { r#for: "code", translate: "yes", {t!(entry.room_code)} }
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
            button { id: ENTER, class: "primary", aria_busy: if is_waiting && !is_screen() { "true" }, "{action}" }
            if offers_screen {
                button {
                    id: AS_SCREEN,
                    class: "quiet",
                    aria_busy: if is_waiting && is_screen() { "true" },
                    onclick: move |event| {
                        event.prevent_default();
                        enter_as_screen();
                    },
                    {t!(common.big_screen)}
                }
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
            if on_host.is_some() {
                button { class: "quiet wide-only", onclick: host, {t!(common.host_on_this_screen)} }
            }
        }
    }
}

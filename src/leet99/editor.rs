//! The editor, with its row of keys for a phone.

use super::action_bar::{ButtonState, action_button};
use super::javascript;
use super::workstation::WorkstationHandle;
use crate::browser::dom;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::drafts::DraftKey;

/// Phone keyboards hide these, or curl them.
const KEYS: [&str; 13] = ["indent", "dedent", ":", "(", ")", "[", "]", "\"", "=", "_", "{", "}", "'"];

/// What each shows, what Vim calls it, and what it does. They are buttons, so Vim works by touch.
fn vim_keys() -> [(&'static str, &'static str, &'static str); 4] {
    [
        ("i", "i", t!(editor.vim_type)),
        ("Esc", "<Esc>", t!(editor.vim_stop)),
        ("u", "u", t!(editor.vim_undo)),
        ("x", "x", t!(editor.vim_delete)),
    ]
}

fn key_label(key: &'static str) -> &'static str {
    match key {
        "indent" => t!(editor.indent),
        "dedent" => t!(editor.dedent),
        sign => sign,
    }
}

#[component]
pub fn Editor(draft: ReadSignal<DraftKey>, starter: ReadSignal<String>, is_vim_locked: ReadSignal<bool>) -> Element {
    let workstation: WorkstationHandle = use_context();
    let has_vim = use_memo(move || is_vim_locked() || workstation.likes_vim.cloned());
    use_effect(move || {
        let draft = draft();
        let Some(parent) = dom::find("#editor") else { return };
        workstation.open_draft(&draft, &starter.peek());
        javascript::open_editor(&parent, &workstation.code(), move |code| workstation.edit(&draft, code));
    });
    use_effect(move || javascript::set_vim(has_vim()));
    rsx! {
        section { class: "pane editor", aria_label: t!(editor.editor),
            div { id: "editor", "data-testid": "editor" }
            if has_vim() {
                div { class: "vim-keys", class: if is_vim_locked() { "locked" }, role: "group", aria_label: t!(editor.vim_keys),
                    for (shown, key, effect) in vim_keys() {
                        button { onmousedown: ui::keep_focus, onclick: move |_| javascript::press_vim_key(key), b { {shown} } " {effect}" }
                    }
                }
            }
        }
        div { class: "keys",
            for key in KEYS {
                button { class: if key.len() > 1 { "word" }, onmousedown: ui::keep_focus, onclick: move |_| javascript::type_in_editor(key), {key_label(key)} }
            }
        }
    }
}

pub fn vim_button(workstation: WorkstationHandle) -> Element {
    action_button(
        "Vim",
        'V',
        ButtonState { is_pressed: Some(workstation.likes_vim.cloned()), ..ButtonState::default() },
        move || workstation.toggle_vim(),
    )
}

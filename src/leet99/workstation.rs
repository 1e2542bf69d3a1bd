//! The screen: panes side by side, or as tabs on a phone, with the action bar and its shortcuts.

use super::desk::{Desk, Python};
use super::{bridge, panes};
use crate::browser::{dom, window};
use crate::ui;
use dioxus::prelude::*;
use duelz_rules::leet99::judge::Mode;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use std::rc::Rc;
use wasm_bindgen::JsCast;

/// What each key shows, and what it types. Phone keyboards hide these, or curl them.
const KEYS: [(&str, &str); 10] = [
    ("»", "indent"),
    ("«", "outdent"),
    (":", ":"),
    ("(", "("),
    (")", ")"),
    ("[", "["),
    ("]", "]"),
    ("\"", "\""),
    ("=", "="),
    ("_", "_"),
];

#[derive(Clone, Copy)]
enum Command {
    Attempt(Mode),
    Next,
    ToggleVim,
}

/// By the key's place, since Alt+letter types another character on a Mac.
fn listen_for_shortcuts(perform: Callback<Command>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        // AltGr is Ctrl+Alt on Windows, and types letters.
        let Some(key) = event.dyn_ref::<web_sys::KeyboardEvent>().filter(|key| key.alt_key() && !key.ctrl_key()) else {
            return;
        };
        perform(match key.code().as_str() {
            "KeyR" => Command::Attempt(Mode::Run),
            "KeyS" => Command::Attempt(Mode::Submit),
            "KeyN" => Command::Next,
            "KeyV" => Command::ToggleVim,
            _ => return,
        });
        event.prevent_default();
        event.stop_propagation();
    })
}

#[component]
pub fn Workstation() -> Element {
    let desk = use_hook(Desk::open);
    let mut vim = use_signal(|| desk.saved().vim);
    let mut tab = use_signal(|| "Problem");
    let perform = use_callback(move |command| match command {
        Command::Attempt(mode) => {
            tab.set("Code");
            spawn(desk.attempt(mode));
        }
        Command::Next => {
            spawn(desk.next());
        }
        Command::ToggleVim => {
            vim.toggle();
            desk.save(|saved| saved.vim = vim());
            bridge::set_vim(vim());
        }
    });
    use_hook(|| Rc::new(listen_for_shortcuts(perform)));
    use_effect(move || {
        if let (Some(_), Some(parent)) = (&*desk.problem.read(), dom::find("#editor")) {
            bridge::open_editor(&parent, &desk.saved().draft, move |code| desk.save(|saved| saved.draft = code));
            bridge::set_vim(*vim.peek());
            tab.set("Problem");
        }
    });

    let trouble = desk.trouble.cloned().map(|trouble| ui::error(&trouble));
    let Some(problem) = desk.problem.cloned() else {
        let retry = |error| rsx! { section { class: "pane whole", {error} button { onclick: move |_| perform(Command::Next), "Retry" } } };
        return panes::frame(python_status(desk), trouble.map_or_else(panes::dealing, retry));
    };
    let is_solved = desk.is_solved.cloned();
    let cannot_run = !matches!(desk.python.cloned(), Python::Ready | Python::Restarting);
    let action = |label: &str, key: &str, is_main: bool, command| {
        rsx! {
            button {
                class: if is_main { "main" },
                disabled: cannot_run && matches!(command, Command::Attempt(_)),
                aria_pressed: if matches!(command, Command::ToggleVim) { "{vim}" },
                "aria-keyshortcuts": "Alt+{key}",
                onmousedown: ui::keep_focus,
                onclick: move |_| perform(command),
                "{label}"
                kbd { "aria-hidden": "true", "Alt+{key}" }
            }
        }
    };
    let body = rsx! {
        nav { class: "tabs", aria_label: "Panes", "data-shown": tab(),
            for name in ["Problem", "Code"] {
                button { aria_pressed: "{tab() == name}", onclick: move |_| tab.set(name), "{name}" }
            }
        }
        // The key hides the hints again for each new problem.
        for problem in [problem] {
            panes::ProblemPane { key: "{problem.id}", problem }
        }
        section { class: "pane editor", id: "editor", aria_label: "Editor", "data-testid": "editor" }
        div { class: "keys",
            for (shown, typed) in KEYS {
                button { aria_label: typed, onmousedown: ui::keep_focus, onclick: move |_| bridge::type_in_editor(typed), "{shown}" }
            }
        }
        section { class: "pane output", aria_label: "Results", aria_live: "polite", tabindex: "0", "data-between-games": if is_solved { "true" },
            {trouble}
            match &*desk.verdict.read() {
                Some(verdict) => panes::verdict(verdict),
                None => rsx! { p { class: "hint", "Run tries the examples. Submit adds the hidden tests." } },
            }
        }
        div { class: "actions",
            {action("Run", "R", false, Command::Attempt(Mode::Run))}
            {action("Submit", "S", !is_solved, Command::Attempt(Mode::Submit))}
            {action(if is_solved { "Next" } else { "Skip" }, "N", is_solved, Command::Next)}
            {action("Vim", "V", false, Command::ToggleVim)}
        }
    };
    panes::frame(python_status(desk), body)
}

fn python_status(desk: Desk) -> Element {
    rsx! {
        div { class: "python",
            match desk.python.cloned() {
                Python::Loading(100) => rsx! { span { role: "status", "Starting Python…" } },
                Python::Loading(percent) => rsx! { "Loading Python" progress { aria_label: "Python", max: 100, value: percent } },
                Python::Ready => rsx! { span { class: "ready", role: "status", "Python ready" } },
                Python::Restarting => rsx! { span { role: "status", "Python is restarting…" } },
                Python::Failed(cause) => rsx! {
                    span { class: "error", role: "alert", "Python did not load: {cause}" }
                    button { onclick: move |_| desk.load_python(), "Retry" }
                },
            }
        }
    }
}

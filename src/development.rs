//! Starts whichever page was asked for, in a build that has them all.

use crate::browser::{self, address, await_promise, document, window};
use crate::puzzles::{DEALT_PUZZLES, PUZZLES};
use crate::{duel, leet99, party, race};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::js_sys::{Promise, Reflect};

/// Each by the name of its folder. The duel is at the top of the site.
const PAGES: &[(&str, fn())] = &[
    ("duel", || duel::launch(DEALT_PUZZLES.to_vec())),
    ("practice", || duel::practice::launch(PUZZLES.to_vec())),
    ("party", || party::launch(DEALT_PUZZLES.to_vec())),
    ("race", race::launch),
    ("leet99", leet99::launch),
];

pub fn launch() {
    keep_panic_message();
    if !address::game().is_empty() {
        return launch_page();
    }
    wasm_bindgen_futures::spawn_local(async {
        if prepare_bare_page().await {
            launch_page();
        } else {
            let advice = "This page needs files that `./run stack` writes. Run that, then reload.";
            document().body().unwrap_throw().set_text_content(Some(advice));
        }
    });
}

fn launch_page() {
    if let Some((_, launch)) = PAGES.iter().find(|(name, _)| *name == address::game()) {
        launch();
    }
}

/// src/page/boot.ts shows it.
fn keep_panic_message() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // Later panics are usually caused by the first.
        if browser::optional(&window(), "duelzPanic").is_none() {
            let _ = Reflect::set(&window(), &"duelzPanic".into(), &panic.to_string().into());
        }
    }));
}

/// `dx serve` answers every address with one bare page. This adds what our own build writes into each, and
/// returns whether the page has all that it needs.
async fn prepare_bare_page() -> bool {
    let path = window().location().pathname().unwrap_or_default();
    let (game, _) = PAGES.iter().find(|(name, _)| *name == path.trim_matches('/')).unwrap_or(&PAGES[0]);
    let body = document().body().unwrap_throw();
    for (name, value) in [("data-game", *game), ("data-root", "/"), ("data-files", "/generated/")] {
        let _ = body.set_attribute(name, value);
    }
    add_to_head("link", &[("rel", "stylesheet"), ("href", &format!("/styles/pages/{game}.css"))]).await;
    add_to_head("script", &[("src", &address::built_file("page.js"))]).await;
    let Some(catalogue) = browser::optional(&window(), "duelzCatalogue") else { return false };
    await_promise(catalogue).await.is_some()
}

/// Waits until the element has loaded, or failed to.
async fn add_to_head(tag: &str, attributes: &[(&str, &str)]) {
    let element = document().create_element(tag).unwrap_throw();
    for (name, value) in attributes {
        let _ = element.set_attribute(name, value);
    }
    let settled = Promise::new(&mut |resolve, _| {
        for event in ["load", "error"] {
            let _ = element.add_event_listener_with_callback(event, &resolve);
        }
    });
    let _ = document().query_selector("head").ok().flatten().unwrap_throw().append_child(&element);
    await_promise(settled.into()).await;
}

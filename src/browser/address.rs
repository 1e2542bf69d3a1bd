//! The address bar. A screen is named by its query string, so any static host serves it.

use super::window;
use wasm_bindgen::JsValue;

/// With its `?`, or empty.
pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn parameter(name: &str) -> Option<String> {
    web_sys::UrlSearchParams::new_with_str(&query()).ok()?.get(name)
}

/// Without its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// This page's full URL with another query string.
pub fn with_query(query: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + query
}

pub fn push(query: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&with_query(query))));
}

/// The entry keeps its state, which is src/page/back.ts's.
pub fn replace(query: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&with_query(query))));
}

pub fn is_https() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol == "https:")
}

/// The id of this page's game.
pub fn game() -> String {
    from_build("data-game")
}

/// The relative URL of a file, given its path from the top of the site.
pub fn in_site(path: &str) -> String {
    from_build("data-root") + path
}

/// The same for a file that the build makes, which `dx serve` has in a folder of its own.
pub fn built_file(path: &str) -> String {
    from_build("data-files") + path
}

fn from_build(attribute: &str) -> String {
    super::document().body().and_then(|body| body.get_attribute(attribute)).unwrap_or_default()
}

/// The same as a full URL, to send to someone.
pub fn absolute(path: &str) -> String {
    web_sys::Url::new_with_base(&in_site(path), &with_query("")).map(|url| url.href()).unwrap_or_default()
}

/// Goes to another page of the site, in place of this one.
pub fn open(path: &str) {
    let _ = window().location().replace(&in_site(path));
}

/// Goes to another page of the site, from which Back returns to this one.
pub fn visit(path: &str) {
    let _ = window().location().assign(&in_site(path));
}

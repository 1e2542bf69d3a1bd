//! The screens that a game's page has before a room, and the query string that names each.

use dioxus::prelude::Element;
use web_sys::UrlSearchParams;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Home,
    Create,
    Join,
    Practice,
}

impl Route {
    pub fn at(query: &str) -> Self {
        let Ok(query) = UrlSearchParams::new_with_str(query) else { return Self::Home };
        let is_named = |route: &Self| route.parameters().iter().any(|name| query.has(name));
        [Self::Join, Self::Create, Self::Practice].into_iter().find(is_named).unwrap_or(Self::Home)
    }

    pub fn query(self) -> String {
        self.parameters().first().map(|name| format!("?{name}")).unwrap_or_default()
    }

    /// Any of these in the query string leads to the screen.
    fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Home => &[],
            Self::Create => &["create"],
            Self::Join => &["join", "room"],
            Self::Practice => &["practice"],
        }
    }
}

/// A screen that the build renders into the HTML, to show until the app is live.
pub struct FirstScreen {
    /// What src/page/first-screen.ts chooses it by: `home`, `seated`, or its route's query parameters.
    pub name: String,
    pub draw: fn() -> Element,
}

impl FirstScreen {
    pub fn of(route: Route, draw: fn() -> Element) -> Self {
        Self { name: if route == Route::Home { "home".into() } else { route.parameters().join(" ") }, draw }
    }

    /// For a link to a room in which the browser has a seat.
    pub fn seated() -> Self {
        Self { name: "seated".into(), draw: || super::returning::finding(None, crate::ui::no_op()) }
    }
}

//! Prints each first screen as a line of HTML, after its game's name.
//!
//! The build runs this in Node, where it shares the site's
//! compiled crates; a native binary would compile Dioxus a second time.

use dioxus::prelude::VirtualDom;

fn main() {
    let games = [
        ("duel", duelz::duel::first_screens()),
        ("practice", duelz::duel::practice::first_screens()),
        ("party", duelz::party::first_screens()),
        ("race", duelz::race::first_screens()),
        ("leet99", duelz::leet99::first_screens()),
    ];
    for (game, screen) in games.into_iter().flat_map(|(game, screens)| std::iter::repeat(game).zip(screens)) {
        let mut dom = VirtualDom::new(screen.draw);
        let name = screen.name;
        dom.rebuild_in_place();
        let html = dioxus_ssr::render(&dom);
        // Home is there with no script at all, for crawlers and for the first paint.
        let element = if name == "home" { "div" } else { "template" };
        web_sys::console::log_1(&format!(r#"{game}<{element} data-screen="{name}">{html}</{element}>"#).into());
    }
}

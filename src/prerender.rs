//! The first screens as HTML, for the build to put into each page.

use dioxus::prelude::VirtualDom;

/// Prints each as a line, after its game's name. The build runs it once for each language.
pub fn print_first_screens() {
    let games = [
        ("duel", crate::duel::first_screens()),
        ("practice", crate::duel::practice::first_screens()),
        ("party", crate::party::first_screens()),
        ("race", crate::race::first_screens()),
        ("leet99", crate::leet99::first_screens()),
    ];
    for (game, screen) in games.into_iter().flat_map(|(game, screens)| std::iter::repeat(game).zip(screens)) {
        let mut dom = VirtualDom::new(screen.draw);
        let name = screen.name;
        dom.rebuild_in_place();
        let html = dioxus_ssr::render(&dom);
        let tag = crate::language::tag();
        // Home is there with no script at all, for crawlers. The browser skips the rest as text, which is quicker.
        let (open, close) =
            if name == "home" && tag == "en" { ("div", "div") } else { (r#"script type="text/html""#, "script") };
        web_sys::console::log_1(&format!(r#"{game}<{open} data-screen="{name}" lang="{tag}">{html}</{close}>"#).into());
    }
}

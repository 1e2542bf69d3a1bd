//! The build runs this in Node, where it shares the site's compiled crates. A native program would compile
//! Dioxus a second time.

fn main() {
    duelz::prerender::print_first_screens();
}

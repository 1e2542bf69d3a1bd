//! Every page in one program, for `./run play` and `dx serve`. It is quick to build, and too large to ship.

fn main() {
    #[cfg(feature = "prerender")]
    if web_sys::window().is_none() {
        return duelz::prerender::print_first_screens();
    }
    duelz::development::launch();
}

//! Practice's page: solo runs, bots and challenges. It has a bundle of its own, so that an invitation
//! loads none of this.

mod app;
mod extras;
mod invitation;
mod plan;
mod run;
mod start_screens;

pub(super) use invitation::offer_while_waiting;
pub use start_screens::first_screens;

use crate::puzzles::Puzzle;
use dioxus::prelude::VirtualDom;

/// From the top of the site.
pub(super) const FOLDER: &str = "practice/";

pub fn launch(puzzles: Vec<Puzzle>) {
    crate::launch(VirtualDom::new(app::App).with_root_context::<&'static [Puzzle]>(puzzles.leak()));
}

//! The duel's page: Home, the forms, the duel itself and Practice.

mod app;
mod front;
mod practice;
pub mod puzzles;
mod screens;
mod table;

pub use front::first_screens;
pub use table::{Intent, Table};

use dioxus::prelude::VirtualDom;
use puzzles::Puzzle;

pub fn launch(puzzles: Vec<Puzzle>) {
    crate::launch(VirtualDom::new(app::App).with_root_context::<&'static [Puzzle]>(puzzles.leak()));
}

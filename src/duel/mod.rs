//! The duel's page: Home, the forms, the duel itself and Practice.

mod app;
mod context;
mod entry_screens;
mod practice;
pub mod puzzles;
mod screens;

pub use context::{DuelContext, Intent};
pub use entry_screens::first_screens;

use dioxus::prelude::VirtualDom;
use puzzles::Puzzle;

/// Release 1's name, which a puzzle that was written for it may use.
pub type Table = DuelContext;

pub fn launch(puzzles: Vec<Puzzle>) {
    crate::launch(VirtualDom::new(app::App).with_root_context::<&'static [Puzzle]>(puzzles.leak()));
}

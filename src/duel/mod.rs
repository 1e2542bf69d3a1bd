//! The duel's page: Home, the forms and the duel itself. `practice` is a second page on the same screens.

mod app;
mod context;
mod entry_screens;
mod options;
pub mod practice;
mod screens;

pub use entry_screens::first_screens;

/// Release 1's names, which a puzzle that was written for it may use.
pub use crate::puzzles::{self, Intent, RoundContext as Table};

use context::DuelContext;
use dioxus::prelude::VirtualDom;
use puzzles::Puzzle;

pub fn launch(puzzles: Vec<Puzzle>) {
    crate::launch(VirtualDom::new(app::App).with_root_context::<&'static [Puzzle]>(puzzles.leak()));
}

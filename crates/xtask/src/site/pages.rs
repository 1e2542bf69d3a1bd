//! The site's pages. Each has its own HTML, styles and WASM.

use super::files::Folder;
use super::{fonts, python};
use anyhow::Result;

pub struct Page {
    /// Names the binary, the file in assets/styles/pages, and the game in storage.
    pub game: &'static str,
    /// Below the top of the site, with its slash.
    pub folder: &'static str,
    /// These two are for crawlers and link previews, which get English.
    pub title: &'static str,
    pub description: &'static str,
    pub faces: &'static [fonts::Face],
    /// Writes the page's JavaScript libraries, and returns a script to run before its own.
    pub tools: Option<fn(&Folder) -> Result<String>>,
}

pub const PAGES: &[Page] = &[
    Page {
        game: "duel",
        folder: "",
        title: "Duelz",
        description: "Three puzzles. Thirty seconds each. Fastest brain wins.",
        faces: fonts::DUELZ,
        tools: None,
    },
    Page {
        game: "practice",
        folder: "practice/",
        title: "Duelz",
        description: "Three puzzles. Thirty seconds each. Can you beat the time?",
        faces: fonts::DUELZ,
        tools: None,
    },
    Page {
        game: "party",
        folder: "party/",
        title: "Puzzle Party",
        description: "Quick puzzles for the whole group at once. Fastest brain wins.",
        faces: fonts::DUELZ,
        tools: None,
    },
    Page {
        game: "race",
        folder: "race/",
        title: "Puzzle Race",
        description: "Race your friends to finish a jigsaw of your own photo.",
        faces: fonts::DUELZ,
        tools: None,
    },
    Page {
        game: "leet99",
        folder: "leet99/",
        title: "Leet 99",
        description: "A battle royale for coders: solve small Python functions, and outlast 98 rivals.",
        faces: fonts::PLEX,
        tools: Some(python::write),
    },
];

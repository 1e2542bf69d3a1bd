//! The games for a group, as Home and "Next game" list them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listing {
    /// As in `private.games`. It also names the game's folder in the site.
    pub id: &'static str,
    pub title: &'static str,
    pub line: &'static str,
    pub players: &'static str,
    /// What to know before choosing it.
    pub note: Option<&'static str>,
    /// The version of its rules that a new room gets.
    pub rules: u32,
}

pub const PARTY: Listing = Listing {
    id: "party",
    title: "Puzzle Party",
    line: "The duel, all at once",
    players: "2–50 players",
    note: None,
    rules: 2,
};

pub const GROUP_GAMES: &[Listing] = &[
    PARTY,
    Listing {
        id: "race",
        title: "Puzzle Race",
        line: "A jigsaw of your photo",
        players: "1–50 players",
        note: None,
        rules: 1,
    },
    Listing {
        id: "leet99",
        title: "Leet 99",
        line: "A Python battle royale",
        players: "1–99 players",
        note: Some("6 MB download"),
        rules: duelz_rules::leet99::setup::RULES_VERSION,
    },
];

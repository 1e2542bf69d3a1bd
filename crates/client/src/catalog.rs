//! The games for a group, as Home and "Next game" list them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listing {
    /// As in `private.games`. It also names the game's folder in the site.
    pub id: &'static str,
    /// The fewest and the most.
    pub players: (u8, u8),
    /// The version of its rules that a new room gets.
    pub rules: u32,
}

pub const PARTY: Listing = Listing { id: "party", players: (2, 50), rules: 2 };

pub const GROUP_GAMES: &[Listing] = &[
    PARTY,
    Listing { id: "race", players: (1, 50), rules: 1 },
    Listing { id: "leet99", players: (1, 99), rules: duelz_rules::leet99::setup::RULES_VERSION },
];

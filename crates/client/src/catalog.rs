//! The games for a group, as Home and "Next game" list them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listing {
    /// As in `private.games`. It also names the game's folder in the site.
    pub id: &'static str,
    /// The version of its rules that a new room gets.
    pub rules: u32,
}

pub const PARTY: Listing = Listing { id: "party", rules: 2 };

pub const GROUP_GAMES: &[Listing] = &[
    PARTY,
    Listing { id: "race", rules: 1 },
    Listing { id: "leet99", rules: duelz_rules::leet99::setup::RULES_VERSION },
];

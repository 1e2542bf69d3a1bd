//! The two players, in the order in which every screen shows them.

use duelz_client::duel::View;
use duelz_rules::duel::snapshot::Side;

/// I come first, in gold, and my opponent second, in teal.
pub struct ShownPlayer {
    pub side: Side,
    pub name: String,
    /// Both the CSS class and the start of test ids.
    pub whose: &'static str,
}

pub fn shown_players(view: &View) -> impl Iterator<Item = ShownPlayer> {
    let sides = [(view.me, "my"), (view.me.other(), "their")];
    sides.into_iter().filter_map(|(side, whose)| Some(ShownPlayer { side, name: view.duel.name(side)?, whose }))
}

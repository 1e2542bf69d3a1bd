//! The two players, in the order in which every screen shows them.

use duelz_client::duel::View;
use duelz_rules::duel::bot::Level;
use duelz_rules::duel::practice::Rival;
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
    sides.into_iter().filter_map(|(side, whose)| Some(ShownPlayer { side, name: name(view, side)?, whose }))
}

/// In Practice, neither side need have a name.
pub fn name(view: &View, side: Side) -> Option<String> {
    Some(match view.rival {
        Some(Rival::Bot(bot)) if side != view.me => bot_name(bot).into(),
        _ if !view.duel.player(side)?.name.is_empty() => view.duel.name(side)?,
        Some(Rival::Onlooker) => t!(duel.numbered_player, number = 2 - side as usize),
        _ if side == view.me => t!(duel.you).into(),
        _ => t!(duel.your_friend).into(),
    })
}

pub fn bot_name(bot: Level) -> &'static str {
    match bot {
        Level::Easy => t!(practice.easy_bot),
        Level::Medium => t!(practice.medium_bot),
        Level::Hard => t!(practice.hard_bot),
    }
}

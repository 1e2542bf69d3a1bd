//! What a player is told at once in a match, by a line above the editor and by a sound.

use super::MatchView;
use duelz_rules::leet99::match_state::{Event, EventKind, MatchState};
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::Millis;

/// These numbers of players left are announced.
const MILESTONES: [usize; 3] = [50, 10, 2];
/// A stack warns with this many places free, or fewer.
const WARNING_PLACES: usize = 2;
/// How long news stays fresh. A knockout shows only once it is settled, which can use up 3 s of this.
const NEWS_TIME: Millis = 7_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// I was attacked.
    Suffered,
    /// I attacked someone.
    Dealt,
    /// I knocked someone out.
    Knockout,
    PlayersLeft(usize),
}

/// How many players the event leaves, if that number is announced.
pub fn milestone(event: &Event, state: &MatchState) -> Option<usize> {
    let is_elimination = matches!(event.kind, EventKind::Overflowed(_) | EventKind::Forfeited);
    let (_, alive_before) = state.players[event.player].out.filter(|_| is_elimination)?;
    Some(alive_before - 1).filter(|left| MILESTONES.contains(left))
}

/// The places left on a player's stack, if they are so few that it warns.
pub fn last_free_places(state: &MatchState, player: PlayerIndex) -> Option<usize> {
    let free = usize::from(state.setup.settings.stack_limit).saturating_sub(state.players[player].stack.len());
    Some(free).filter(|&free| free <= WARNING_PLACES)
}

impl MatchView {
    /// The latest news, while it is fresh.
    pub fn news(&self) -> Option<(&Event, News)> {
        let is_me = |player| self.living_player() == Some(player);
        self.events().take_while(|event| self.elapsed - event.at < NEWS_TIME).find_map(|event| {
            let news = match (event.kind, milestone(event, &self.settled)) {
                (_, Some(left)) => News::PlayersLeft(left),
                (EventKind::Attacked { target, .. }, _) if is_me(target) => News::Suffered,
                (EventKind::Attacked { .. }, _) if is_me(event.player) => News::Dealt,
                (EventKind::Overflowed(_), _)
                    if self.settled.players[event.player].knocked_out_by.is_some_and(is_me) =>
                {
                    News::Knockout
                }
                _ => return None,
            };
            Some((event, news))
        })
    }
}

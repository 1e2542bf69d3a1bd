//! Places in a game for a whole group. The lowest key comes first, and equals share a place.

/// A player's index in the list that was ranked: a race's racers, or a match's people and then its bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerIndex(pub usize);

impl<T> std::ops::Index<PlayerIndex> for Vec<T> {
    type Output = T;
    fn index(&self, player: PlayerIndex) -> &T {
        &self[player.0]
    }
}

impl<T> std::ops::IndexMut<PlayerIndex> for Vec<T> {
    fn index_mut(&mut self, player: PlayerIndex) -> &mut T {
        &mut self[player.0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1.
    pub place: usize,
    pub player: PlayerIndex,
}

pub fn place_of<Player, Key: Ord>(player: &Player, players: &[Player], key: impl Fn(&Player) -> Key) -> usize {
    let own = key(player);
    1 + players.iter().filter(|other| key(other) < own).count()
}

/// Best first. Those who share a place keep their order.
pub fn rank<Player, Key: Ord>(players: &[Player], key: impl Fn(&Player) -> Key) -> Vec<Standing> {
    let standing = |(index, player)| Standing { place: place_of(player, players, &key), player: PlayerIndex(index) };
    let mut standings: Vec<Standing> = players.iter().enumerate().map(standing).collect();
    standings.sort_by_key(|standing| standing.place);
    standings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_place_keeps_its_order_and_the_next_is_skipped() {
        let standings = rank(&[7, 3, 9, 7], |&time| time);
        let rows: Vec<_> = standings.iter().map(|standing| (standing.place, standing.player.0)).collect();
        assert_eq!(rows, [(1, 1), (2, 0), (2, 3), (4, 2)]);
    }
}

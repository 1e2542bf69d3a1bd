//! Places in a game for a whole group. The lowest key comes first, and equals share a place.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1.
    pub place: usize,
    /// An index into the players that were ranked.
    pub player: usize,
}

pub fn place_of<Player, Key: Ord>(player: &Player, players: &[Player], key: impl Fn(&Player) -> Key) -> usize {
    let own = key(player);
    1 + players.iter().filter(|other| key(other) < own).count()
}

/// Best first. Those who share a place keep their order.
pub fn rank<Player, Key: Ord>(players: &[Player], key: impl Fn(&Player) -> Key) -> Vec<Standing> {
    // Inserting spares each bundle the standard library's sort.
    let mut standings: Vec<Standing> = Vec::new();
    for (index, player) in players.iter().enumerate() {
        let place = place_of(player, players, &key);
        standings.insert(standings.partition_point(|ahead| ahead.place <= place), Standing { place, player: index });
    }
    standings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_place_keeps_its_order_and_the_next_is_skipped() {
        let standings = rank(&[7, 3, 9, 7], |&time| time);
        let rows: Vec<_> = standings.iter().map(|standing| (standing.place, standing.player)).collect();
        assert_eq!(rows, [(1, 1), (2, 0), (2, 3), (4, 2)]);
    }
}

//! The ranking: the living by score, then smaller stack; then the eliminated, latest first.

use super::battle::Battle;
use super::player::Player;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Players who can't be told apart share one.
    pub place: usize,
    pub player: usize,
}

fn rank(player: &Player) -> (usize, Reverse<u32>, usize) {
    (player.out.map_or(0, |(_, place)| place), Reverse(player.score), player.stack.len())
}

pub fn place_of(battle: &Battle, player: usize) -> usize {
    let mine = rank(&battle.players[player]);
    1 + battle.players.iter().filter(|other| rank(other) < mine).count()
}

pub fn standings(battle: &Battle) -> Vec<Standing> {
    let mut standings: Vec<Standing> = Vec::new();
    for player in 0..battle.players.len() {
        let place = place_of(battle, player);
        standings.insert(standings.partition_point(|other| other.place <= place), Standing { place, player });
    }
    standings
}

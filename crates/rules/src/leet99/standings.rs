//! The ranking: the living by score, then smaller stack; then the eliminated, latest first.

use super::battle::Battle;
use super::player::Player;
use crate::ranking::{self, Standing};
use std::cmp::Reverse;

fn merit(player: &Player) -> (usize, Reverse<u32>, usize) {
    (player.out.map_or(0, |(_, place)| place), Reverse(player.score), player.stack.len())
}

pub fn place_of(battle: &Battle, player: usize) -> usize {
    ranking::place_of(&battle.players[player], &battle.players, merit)
}

pub fn standings(battle: &Battle) -> Vec<Standing> {
    ranking::rank(&battle.players, merit)
}

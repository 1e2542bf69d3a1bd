//! The ranking: the living by score, then smaller stack; then the eliminated, latest first.

use super::match_state::MatchState;
use super::player::Player;
use crate::ranking::PlayerIndex;
use crate::ranking::{self, Standing};
use std::cmp::Reverse;

fn sort_key(player: &Player) -> (usize, Reverse<u32>, usize) {
    (player.out.map_or(0, |(_, place)| place), Reverse(player.score), player.stack.len())
}

pub fn place_of(state: &MatchState, player: PlayerIndex) -> usize {
    ranking::place_of(&state.players[player], &state.players, sort_key)
}

pub fn standings(state: &MatchState) -> Vec<Standing> {
    ranking::rank(&state.players, sort_key)
}

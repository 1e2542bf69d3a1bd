//! The ranking: the living by score, then smaller stack; then the eliminated, latest first.

use super::match_state::MatchState;
use super::player::Player;
use crate::ranking::PlayerIndex;
use crate::ranking::{self, Standing};
use crate::time::Millis;
use std::cmp::Reverse;

/// What places a player among those with the same score, or who went out in the same second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    Stack(usize),
    Millisecond(Millis),
}

fn sort_key(player: &Player) -> (usize, Reverse<u32>, usize) {
    (player.out.map_or(0, |(_, place)| place), Reverse(player.score), player.stack.len())
}

pub fn place_of(state: &MatchState, player: PlayerIndex) -> usize {
    ranking::place_of(&state.players[player], &state.players, sort_key)
}

pub fn standings(state: &MatchState) -> Vec<Standing> {
    ranking::rank(&state.players, sort_key)
}

/// None for a player who ties with nobody.
pub fn tie_break(state: &MatchState, player: PlayerIndex) -> Option<TieBreak> {
    let shown = |player: &Player| player.out.map_or((true, player.score.into()), |(at, _)| (false, at / 1000));
    let player = &state.players[player];
    let is_tied = state.players.iter().filter(|other| shown(other) == shown(player)).count() > 1;
    is_tied.then(|| player.out.map_or(TieBreak::Stack(player.stack.len()), |(at, _)| TieBreak::Millisecond(at % 1000)))
}

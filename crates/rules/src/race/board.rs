//! One player's board. Piece N belongs in slot N, in reading order.

use super::Size;
use serde::Deserialize;

pub type Piece = u8;
pub type Slot = u8;

/// A piece dropped this near its own slot's centre, in slots, goes there even from over the line.
const SNAP_DISTANCE: f64 = 0.62;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Board(Vec<Option<Piece>>);

impl Board {
    pub fn empty(size: Size) -> Self {
        Self(vec![None; size.pieces()])
    }

    pub fn slots(&self) -> &[Option<Piece>] {
        &self.0
    }

    pub fn slot_of(&self, piece: Piece) -> Option<Slot> {
        self.0.iter().position(|&held| held == Some(piece)).map(|slot| slot as Slot)
    }

    pub fn is_locked(&self, slot: Slot) -> bool {
        self.0.get(usize::from(slot)) == Some(&Some(slot))
    }

    pub fn placed(&self) -> usize {
        (0..self.0.len()).filter(|&slot| self.is_locked(slot as Slot)).count()
    }

    pub fn is_finished(&self) -> bool {
        self.placed() == self.0.len()
    }

    /// Moves a piece to a slot, or to the tray for None. False, with nothing changed, if that is no move.
    pub fn play(&mut self, piece: Piece, to: Option<Slot>) -> bool {
        let is_free = |index: u8| usize::from(index) < self.0.len() && !self.is_locked(index);
        let from = self.slot_of(piece);
        if !is_free(piece) || !to.is_none_or(is_free) || from == to {
            return false;
        }
        let displaced = to.and_then(|slot| self.0[usize::from(slot)].replace(piece));
        if let Some(from) = from {
            self.0[usize::from(from)] = displaced;
        }
        true
    }
}

/// Where a piece lands when dropped at `x`, `y`, which run from 0 to 1 across the board.
pub fn drop_target(size: Size, piece: Piece, x: f64, y: f64) -> Option<Slot> {
    let side = size.side();
    let (x, y) = (x * side as f64, y * side as f64);
    let is_near = |at: f64, index: usize| (at - index as f64 - 0.5).abs() < SNAP_DISTANCE;
    if is_near(x, usize::from(piece) % side) && is_near(y, usize::from(piece) / side) {
        return Some(piece);
    }
    let on_board = 0.0..side as f64;
    (on_board.contains(&x) && on_board.contains(&y)).then(|| (y as usize * side + x as usize) as Slot)
}

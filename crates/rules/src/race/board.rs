//! One player's board. Piece N belongs in slot N, in reading order.

use super::Size;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Piece(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Slot(pub u8);

impl Piece {
    /// Where it belongs.
    pub fn own_slot(self) -> Slot {
        Slot(self.0)
    }
}

impl Slot {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A piece dropped this near its own slot's centre, in slots, goes there even from over the line.
const SNAP_DISTANCE: f64 = 0.62;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Board(Vec<Option<Piece>>);

impl Board {
    pub fn empty(size: Size) -> Self {
        Self(vec![None; size.pieces()])
    }

    /// In reading order, each with the piece in it.
    pub fn slots(&self) -> impl Iterator<Item = (Slot, Option<Piece>)> {
        self.0.iter().zip(0..).map(|(&held, index)| (Slot(index), held))
    }

    pub fn slot_of(&self, piece: Piece) -> Option<Slot> {
        self.slots().find(|&(_, held)| held == Some(piece)).map(|(slot, _)| slot)
    }

    pub fn is_locked(&self, slot: Slot) -> bool {
        self.0.get(slot.index()).is_some_and(|held| held.map(Piece::own_slot) == Some(slot))
    }

    pub fn placed(&self) -> usize {
        self.slots().filter(|&(slot, _)| self.is_locked(slot)).count()
    }

    pub fn is_finished(&self) -> bool {
        self.placed() == self.0.len()
    }

    /// Moves a piece to a slot, or to the tray for None. False, with nothing changed, if that is no move.
    pub fn play(&mut self, piece: Piece, to: Option<Slot>) -> bool {
        let is_free = |slot: Slot| slot.index() < self.0.len() && !self.is_locked(slot);
        let from = self.slot_of(piece);
        if !is_free(piece.own_slot()) || !to.is_none_or(is_free) || from == to {
            return false;
        }
        let displaced = to.and_then(|slot| self.0[slot.index()].replace(piece));
        if let Some(from) = from {
            self.0[from.index()] = displaced;
        }
        true
    }
}

/// Where a piece lands when dropped at `x`, `y`, which run from 0 to 1 across the board.
pub fn drop_target(size: Size, piece: Piece, x: f64, y: f64) -> Option<Slot> {
    let side = size.side();
    let (x, y) = (x * side as f64, y * side as f64);
    let is_near = |at: f64, index: usize| (at - index as f64 - 0.5).abs() < SNAP_DISTANCE;
    if is_near(x, piece.own_slot().index() % side) && is_near(y, piece.own_slot().index() / side) {
        return Some(piece.own_slot());
    }
    let on_board = 0.0..side as f64;
    (on_board.contains(&x) && on_board.contains(&y)).then(|| Slot((y as usize * side + x as usize) as u8))
}

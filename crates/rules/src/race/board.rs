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

    /// Whether it has a flat side.
    pub fn is_edge(self, size: Size) -> bool {
        let (index, side) = (self.own_slot().index(), size.side());
        [index / side, index % side].iter().any(|&line| line == 0 || line == side - 1)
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

/// Which slots of someone else's board are locked, as the referee's `locked_slots` writes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct LockedSlots(u64);

impl LockedSlots {
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        (0..64).filter(move |index| self.0 >> index & 1 == 1).map(Piece)
    }
}

impl TryFrom<String> for LockedSlots {
    type Error = &'static str;

    fn try_from(bits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&bits, 16).map(Self).map_err(|_| "not a board")
    }
}

/// Across and down the board, each from 0 to 1.
pub type Point = (f64, f64);

pub fn slot_at(size: Size, (x, y): Point) -> Option<Slot> {
    let line = |at: f64| (0.0..1.0).contains(&at).then_some((at * size.side() as f64) as usize);
    Some(Slot((line(y)? * size.side() + line(x)?) as u8))
}

/// Where a dropped piece lands, or None for the tray. A piece is carried above the finger, and some players
/// aim with one and some with the other, so it goes to its own slot if either is there.
pub fn drop_target(size: Size, piece: Piece, centre: Point, finger: Point) -> Option<Slot> {
    let (side, own) = (size.side(), piece.own_slot());
    let is_near = |at: f64, line: usize| (at * side as f64 - line as f64 - 0.5).abs() < SNAP_DISTANCE;
    let is_home = |(x, y): Point| is_near(x, own.index() % side) && is_near(y, own.index() / side);
    if is_home(centre) || is_home(finger) { Some(own) } else { slot_at(size, centre).or(slot_at(size, finger)) }
}

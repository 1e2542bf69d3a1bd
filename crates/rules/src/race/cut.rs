//! The shapes of the pieces and their order in the tray. One seed gives everyone the same.

use super::Size;
use super::board::Piece;
use crate::Rng;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use std::fmt::Write;

/// The side of one slot, in the units of the outlines.
pub const CELL: i32 = 100;
/// No tab reaches further than this out of its slot.
pub const TAB_REACH: i32 = 28;

type Point = (i32, i32);

/// One inner edge. `middle` is along it, `height` across it with either sign, and `lean` skews the head.
#[derive(Clone, Copy)]
struct Tab {
    middle: i32,
    height: i32,
    lean: i32,
}

impl Tab {
    /// The start, then three points for each cubic curve, as (along, across).
    fn curve(self) -> Vec<Point> {
        let Self { middle, height, lean } = self;
        // Along from the middle, and across in hundredths of the height: shoulder, neck, head and back.
        let half = [(-24, -14), (-2, -22), (-7, 18), (-10, 38), (-15, 48), (-15, 68), (-15, 90), (-7, 100)];
        let mirrored = half.iter().rev().map(|&(along, across)| (-along, across));
        let shape = half.into_iter().chain([(0, 100)]).chain(mirrored);
        let placed = shape.map(|(along, across)| (middle + along + lean * across / 100, height * across / 100));
        [(0, 0)].into_iter().chain(placed).chain([(CELL, 0)]).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    pub size: Size,
    /// For each piece, an SVG path in the whole picture's coordinates.
    pub outlines: Vec<String>,
    pub tray_order: Vec<Piece>,
}

impl Cut {
    pub fn new(size: Size, seed: u32) -> Self {
        let (side, mut rng) = (size.side(), Rng::seed_from_u64(seed.into()));
        // Each tab is used once in a direction, which makes every outline different.
        let [across, down] = [(); 2].map(|()| {
            let tab = |n: i32| Tab {
                middle: 38 + n % 5 * 6,
                height: [-27, -21, 21, 27][(n / 5 % 4) as usize],
                lean: (n / 20 - 1) * 5,
            };
            let mut tabs: Vec<Tab> = (0..60).map(tab).collect();
            tabs.shuffle(&mut rng);
            tabs
        });
        // The edge at the start of `line`, for the `index`th piece along that line.
        let edge = |tabs: &[Tab], line: usize, index: usize| -> Vec<Point> {
            let flat = || vec![(0, 0), (0, 0), (CELL, 0), (CELL, 0)];
            let curve = if line == 0 || line == side { flat() } else { tabs[(line - 1) * side + index].curve() };
            curve.into_iter().map(|(along, off)| (index as i32 * CELL + along, line as i32 * CELL + off)).collect()
        };
        let upright = |points: Vec<Point>| points.into_iter().map(|(y, x)| (x, y));
        let outline = |piece: usize| {
            let (row, column) = (piece / side, piece % side);
            let points = (edge(&across, row, column).into_iter())
                .chain(upright(edge(&down, column + 1, row)).skip(1))
                .chain(edge(&across, row + 1, column).into_iter().rev().skip(1))
                .chain(upright(edge(&down, column, row)).rev().skip(1));
            let mut path = String::new();
            for (index, (x, y)) in points.enumerate() {
                let _ = write!(path, "{}{x},{y}", ["M", "C", " "][index.min(2)]);
            }
            path + "Z"
        };
        let mut tray_order: Vec<Piece> = (0..size.pieces() as u8).map(Piece).collect();
        tray_order.shuffle(&mut rng);
        Self { size, outlines: (0..size.pieces()).map(outline).collect(), tray_order }
    }

    /// The top left of a piece's slot.
    pub fn corner(&self, piece: Piece) -> (i32, i32) {
        let (piece, side) = (i32::from(piece.0), self.size.side() as i32);
        (piece % side * CELL, piece / side * CELL)
    }
}

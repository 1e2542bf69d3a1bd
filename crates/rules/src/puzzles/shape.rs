//! Same Shape: tap the two candidates that are the model turned, not mirrored.
//!
//! A prompt is the model, then the candidates, of which the first is cell A. Each is four hex digits, one
//! for each row of a 4×4 grid from the top, with the high bit leftmost.

use super::notation::{read_set, write_set};
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use rand::RngExt;
use rand::seq::SliceRandom;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "shape",
    title: TRANSLATED,
    playback_ms: 0,
    generate: |rng| generate(rng, Level::Normal),
    spell: super::unspelt,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [0; 3],
    example: ("88C0 44C0 E800 8E00 C440", "BD"),
    fits,
    bot_ms: [8_000, 14_000, 20_000],
    bot_right_in_100: [90, 76, 62],
};

/// The measure of difficulty: how many squares a shape has.
const SQUARES: [u32; 3] = [5, 6, 8];
/// Mirror images are the hardest to rule out. The other wrong candidates have one square moved.
const MIRRORED: [usize; 3] = [1, 3, 4];
const CANDIDATES: usize = 8;

/// A bit for each square, as in a prompt.
type Shape = u16;
const TOP_ROW: Shape = 0xF000;
const LEFT_COLUMN: Shape = 0x8888;
const RIGHT_COLUMN: Shape = 0x1111;

fn generate(rng: &mut Rng, level: Level) -> Card {
    let model = draw_model(rng, SQUARES[level as usize]);
    let (mut turned, mut mirrored) = (turns(model), turns(mirror(model)));
    turned[1..].shuffle(rng);
    mirrored.shuffle(rng);
    let mut candidates = [&turned[1..3], &mirrored[..MIRRORED[level as usize]]].concat();
    while candidates.len() < CANDIDATES {
        let start = turned[rng.random_range(0..turned.len())];
        let miss = move_a_square(rng, start);
        if !turned.contains(&miss) && !mirrored.contains(&miss) && !candidates.contains(&miss) {
            candidates.push(miss);
        }
    }
    candidates.shuffle(rng);
    let right: Vec<usize> = (0..CANDIDATES).filter(|&cell| turned.contains(&candidates[cell])).collect();
    let texts: Vec<String> = [model].iter().chain(&candidates).map(|shape| format!("{shape:04X}")).collect();
    Card { prompt: texts.join(" "), answers: vec![write_set(&right)] }
}

/// A shape with four different turns, none of them its mirror image.
fn draw_model(rng: &mut Rng, squares: u32) -> Shape {
    loop {
        let mut shape = any_square(rng);
        while shape.count_ones() < squares {
            shape |= any_square(rng) & with_neighbours(shape);
        }
        let turned = turns(to_corner(shape));
        if turned[0] != turned[2] && !turned.contains(&mirror(shape)) {
            return turned[0];
        }
    }
}

fn move_a_square(rng: &mut Rng, shape: Shape) -> Shape {
    loop {
        let moved = shape ^ any_square(rng) ^ any_square(rng);
        if moved.count_ones() == shape.count_ones() && is_connected(moved) {
            return to_corner(moved);
        }
    }
}

fn any_square(rng: &mut Rng) -> Shape {
    1 << rng.random_range(0..Shape::BITS)
}

fn with_neighbours(shape: Shape) -> Shape {
    shape | (shape << 4) | (shape >> 4) | ((shape & !LEFT_COLUMN) << 1) | ((shape & !RIGHT_COLUMN) >> 1)
}

/// `shape` is not empty.
fn is_connected(shape: Shape) -> bool {
    let mut reached = 1 << shape.trailing_zeros();
    for _ in 1..shape.count_ones() {
        reached = with_neighbours(reached) & shape;
    }
    reached == shape
}

/// Pushes a shape, which is not empty, to the top left.
fn to_corner(mut shape: Shape) -> Shape {
    while shape & TOP_ROW == 0 {
        shape <<= 4;
    }
    while shape & LEFT_COLUMN == 0 {
        shape <<= 1;
    }
    shape
}

/// The shape itself, then each quarter turn.
fn turns(shape: Shape) -> [Shape; 4] {
    let mut turns = [shape; 4];
    for turn in 1..turns.len() {
        turns[turn] = redraw(turns[turn - 1], |row, column| (column, 3 - row));
    }
    turns
}

fn mirror(shape: Shape) -> Shape {
    redraw(shape, |row, column| (row, 3 - column))
}

/// Sends each square to a new row and column.
fn redraw(shape: Shape, send: fn(u32, u32) -> (u32, u32)) -> Shape {
    let mut drawn = 0;
    for bit in 0..Shape::BITS {
        let (row, column) = send(bit / 4, bit % 4);
        drawn |= ((shape >> bit) & 1) << (4 * row + column);
    }
    to_corner(drawn)
}

fn read_shape(text: &str) -> Option<Shape> {
    let shape = Shape::from_str_radix(text, 16).ok()?;
    let is_fit = shape != 0 && shape == to_corner(shape) && is_connected(shape) && format!("{shape:04X}") == text;
    is_fit.then_some(shape)
}

fn fits(prompt: &str, answer: &str) -> bool {
    let shapes: Option<Vec<Shape>> = prompt.split(' ').map(read_shape).collect();
    let Some([model, candidates @ ..]) = shapes.as_deref() else { return false };
    let Some(&[first, second]) = read_set(answer, candidates.len()).as_deref() else { return false };
    let is_turned = |cell: usize| turns(*model).contains(&candidates[cell]);
    [4, CANDIDATES].contains(&candidates.len()) && is_turned(first) && is_turned(second)
}

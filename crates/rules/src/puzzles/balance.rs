//! Balance: put four figures in order of weight, from what three scales show.
//!
//! A prompt is scales such as `A<B CC~D AB>C`. The left pan is lighter at `<`, heavier at `>` and level at `~`.

use super::notation::{write_path, write_set};
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED, cell_letter};
use crate::Rng;
use rand::RngExt;
use rand::seq::SliceRandom;
use std::cmp::Ordering;
use std::ops::RangeInclusive;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "balance",
    title: TRANSLATED,
    playback_ms: 0,
    generate: |rng| generate(rng, Level::Normal),
    spell: super::unspelt,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [0; 3],
    example: ("B<A A<C", "BAC"),
    fits,
    bot_ms: [8_000, 14_000, 22_000],
    bot_right_in_100: [93, 80, 58],
};

/// The bands of difficulty: how many figures are on the pans.
const LOADS: [RangeInclusive<usize>; 3] = [6..=6, 8..=10, 11..=13];
const FULLEST_PANS: [usize; 3] = [1, 2, MAX_PAN];
const MAX_PAN: usize = 3;
const FIGURES: usize = 4;
const SCALES: usize = FIGURES - 1;
/// Some weights allow no scale of the sort wanted. After this many tries, others are drawn.
const MAX_TRIES: usize = 200;

/// For each figure, how many more are on one pan than on the other, which is no heavier.
type Fact = [i32; FIGURES];

struct Scale {
    left: Vec<usize>,
    right: Vec<usize>,
    /// How the left pan compares with the right.
    tilt: Ordering,
}

fn generate(rng: &mut Rng, level: Level) -> Card {
    // Small weights often make a scale level.
    let mut weights = [1, 2, 3, 4, 5, 6, 7, 8];
    loop {
        weights.shuffle(rng);
        let mut order: Vec<usize> = (0..FIGURES).collect();
        order.sort_by_key(|&figure| weights[figure]);
        let Some(mut scales) = draw_scales(rng, level, &weights, &order) else { continue };
        let load: usize = scales.iter().map(|scale| scale.left.len() + scale.right.len()).sum();
        if LOADS[level as usize].contains(&load) {
            scales.shuffle(rng);
            let texts: Vec<String> = scales.iter().map(Scale::write).collect();
            return Card { prompt: texts.join(" "), answers: vec![write_path(&order)] };
        }
    }
}

/// A scale to prove each step of the order, so no other order is possible. At Hard, the last of them
/// proves its step only together with an earlier scale.
fn draw_scales(rng: &mut Rng, level: Level, weights: &[u32], order: &[usize]) -> Option<Vec<Scale>> {
    let mut steps: Vec<&[usize]> = order.windows(2).collect();
    steps.shuffle(rng);
    let mut scales: Vec<Scale> = Vec::new();
    for step in steps {
        let needs_two = level == Level::Hard && scales.len() == SCALES - 1;
        let known: Vec<Fact> = scales.iter().flat_map(Scale::facts).collect();
        let is_proof = |fact: Fact| proves(fact, step[0], step[1]);
        let is_half_of_proof = |fact: Fact| known.iter().any(|&other| is_proof(add(fact, other)));
        let is_wanted = |scale: &Scale| {
            let is_enough = scale.facts().into_iter().any(is_proof);
            if needs_two { !is_enough && scale.facts().into_iter().any(is_half_of_proof) } else { is_enough }
        };
        let mut tries = (0..MAX_TRIES).map(|_| Scale::draw(rng, FULLEST_PANS[level as usize], weights));
        scales.push(tries.find(is_wanted)?);
    }
    Some(scales)
}

/// Whether some of `heavy`, with nothing beside them, hold up at least as many of `light`. The figures
/// never weigh the same, so a level scale that passes has more than that on the other pan.
fn proves(fact: Fact, light: usize, heavy: usize) -> bool {
    let is_alone = (0..FIGURES).all(|figure| (fact[figure] > 0) == (figure == heavy));
    is_alone && -fact[light] >= fact[heavy]
}

fn add(fact: Fact, other: Fact) -> Fact {
    std::array::from_fn(|figure| fact[figure] + other[figure])
}

impl Scale {
    fn draw(rng: &mut Rng, fullest: usize, weights: &[u32]) -> Self {
        let (left, right) = (draw_pan(rng, fullest), draw_pan(rng, fullest));
        let weigh = |pan: &[usize]| pan.iter().map(|&figure| weights[figure]).sum::<u32>();
        Self { tilt: weigh(&left).cmp(&weigh(&right)), left, right }
    }

    /// A level scale can be read both ways.
    fn facts(&self) -> Vec<Fact> {
        let count = |pan: &[usize], figure| pan.iter().filter(|&&other| other == figure).count() as i32;
        let leftwards: Fact = std::array::from_fn(|figure| count(&self.left, figure) - count(&self.right, figure));
        let rightwards = leftwards.map(|more| -more);
        match self.tilt {
            Ordering::Less => vec![rightwards],
            Ordering::Equal => vec![leftwards, rightwards],
            Ordering::Greater => vec![leftwards],
        }
    }

    fn write(&self) -> String {
        let sign = match self.tilt {
            Ordering::Less => '<',
            Ordering::Equal => '~',
            Ordering::Greater => '>',
        };
        format!("{}{sign}{}", write_set(&self.left), write_set(&self.right))
    }
}

fn draw_pan(rng: &mut Rng, fullest: usize) -> Vec<usize> {
    (0..rng.random_range(1..=fullest)).map(|_| rng.random_range(0..FIGURES)).collect()
}

fn fits(prompt: &str, answer: &str) -> bool {
    let is_pan = |pan: &str| (1..=MAX_PAN).contains(&pan.len()) && pan.chars().all(|figure| answer.contains(figure));
    let is_scale =
        |scale: &str| scale.split_once(['<', '~', '>']).is_some_and(|(left, right)| is_pan(left) && is_pan(right));
    (3..=FIGURES).contains(&answer.len())
        && (0..answer.len()).map(cell_letter).all(|figure| answer.contains(figure) && prompt.contains(figure))
        && prompt.split(' ').count() <= SCALES
        && prompt.split(' ').all(is_scale)
}

use crate::{all_cards, assert_bands, assert_solves};
use std::collections::BTreeSet;

/// The row, column and layer of each cube.
fn stack(prompt: &str) -> BTreeSet<(u32, u32, u32)> {
    let mut cubes = BTreeSet::new();
    for (row, heights) in (0..).zip(prompt.split(' ')) {
        for (column, height) in (0..).zip(heights.chars()) {
            cubes.extend((0..height.to_digit(10).unwrap()).map(|layer| (row, column, layer)));
        }
    }
    cubes
}

#[test]
fn the_answer_counts_every_cube() {
    assert_solves("cubes", |prompt| vec![stack(prompt).len().to_string()]);
}

#[test]
fn harder_piles_have_more_cubes() {
    assert_bands("cubes", |prompt| stack(prompt).len(), [5..=14, 15..=32, 34..=54]);
}

/// Only a cube that is higher, and no further back either way, can cover a top.
#[test]
fn the_top_of_every_column_can_be_seen() {
    for card in all_cards("cubes") {
        let cubes = stack(&card.prompt);
        for top in cubes.iter().filter(|&&(row, column, layer)| !cubes.contains(&(row, column, layer + 1))) {
            assert!(!cubes.iter().any(|cube| cube.0 >= top.0 && cube.1 >= top.1 && cube.2 > top.2), "{card:?}");
        }
    }
}

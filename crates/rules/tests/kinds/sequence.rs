use crate::{assert_bands, assert_solves, cards};
use duelz_rules::puzzles::Level;
use duelz_rules::puzzles::sequence::{LEVELS, lit_tile};

/// Looks each tile up on a drawing of the grid.
fn travel(prompt: &str) -> usize {
    let place = |tile| ["123", "456", "789"].iter().enumerate().find_map(|(y, row)| Some((row.find(tile)?, y)));
    let path: Vec<char> = prompt.chars().collect();
    let stride = |step: usize| path[step] as i32 - path[step - 1] as i32;
    let cost = |step: usize| {
        let (from, to) = (place(path[step - 1]).unwrap(), place(path[step]).unwrap());
        let is_predictable = stride(step).abs() == 1 || (step > 1 && stride(step) == stride(step - 1));
        if is_predictable { 1 } else { from.0.abs_diff(to.0) + from.1.abs_diff(to.1) }
    };
    (1..path.len()).map(cost).sum()
}

#[test]
fn the_answer_is_the_tiles_that_light() {
    assert_solves("sequence", |prompt| {
        let mut lit: Vec<usize> = (0..100).filter_map(|tenth| lit_tile(prompt, 100 * tenth)).collect();
        lit.dedup();
        vec![lit.iter().map(|tile| (tile + 1).to_string()).collect()]
    });
}

#[test]
fn harder_sequences_are_longer_and_travel_further() {
    assert_bands("sequence", str::len, [4..=4, 5..=5, 7..=7]);
    assert_bands("sequence", travel, [4..=5, 8..=9, 11..=13]);
}

#[test]
fn playback_ends_as_the_last_tile_goes_dark() {
    for level in Level::ALL {
        let (prompt, end) = (&cards("sequence", level)[0].prompt, LEVELS.playback_ms[level as usize]);
        assert!(lit_tile(prompt, end - 1).is_some());
        assert!((end..end + 2_000).all(|at| lit_tile(prompt, at).is_none()));
    }
}

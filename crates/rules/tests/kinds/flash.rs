use crate::{all_cards, assert_bands, assert_solves, cards, numbers};
use duelz_rules::puzzles::Level;
use duelz_rules::puzzles::flash::{LEVELS, STEP_MS, shown};

/// Watches the playback, and adds each number as it appears.
fn watch(prompt: &str) -> usize {
    let mut frames: Vec<_> = (0..100).map(|tenth| shown(prompt, 100 * tenth).map(|(_, number)| number)).collect();
    frames.dedup();
    frames.into_iter().flatten().map(|number| number.parse::<usize>().unwrap()).sum()
}

#[test]
fn the_answer_is_the_total_of_what_is_shown() {
    assert_solves("flash", |prompt| vec![watch(prompt).to_string()]);
}

#[test]
fn harder_cards_have_more_numbers_and_larger_totals() {
    assert_bands("flash", |prompt| numbers(prompt).len(), [3..=3, 5..=5, 6..=6]);
    assert_bands("flash", watch, [8..=20, 35..=65, 120..=170]);
}

#[test]
fn equal_numbers_in_a_row_are_not_dealt_and_could_be_told_apart() {
    assert!(all_cards("flash").all(|card| numbers(&card.prompt).windows(2).all(|pair| pair[0] != pair[1])));
    let frames = [-1, 0, 949, 950, 1_199, 1_200].map(|at| shown("7 7", at));
    assert_eq!(frames, [None, Some((0, "7")), Some((0, "7")), None, None, Some((1, "7"))]);
}

#[test]
fn playback_is_slow_enough_and_ends_as_the_last_number_goes() {
    const { assert!(3 * STEP_MS >= 2_000) };
    for level in Level::ALL {
        let (prompt, end) = (&cards("flash", level)[0].prompt, LEVELS.playback_ms[level as usize]);
        assert!(shown(prompt, end - 1).is_some());
        assert!((end..end + 2_000).chain([i64::MIN, i64::MAX]).all(|at| shown(prompt, at).is_none()));
    }
}

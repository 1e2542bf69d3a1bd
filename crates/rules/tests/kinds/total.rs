use crate::{all_cards, assert_bands, assert_solves, letter, numbers};

/// Tries every subset of the cells.
fn solve(prompt: &str) -> Vec<String> {
    let numbers = numbers(prompt);
    let (target, board) = (numbers[0], &numbers[1..]);
    let threes = (0..1_u32 << board.len()).filter(|subset| subset.count_ones() == 3);
    let cells = threes.map(|subset| (0..board.len()).filter(move |cell| (subset >> cell) & 1 == 1));
    let right = cells.filter(|cells| cells.clone().map(|cell| board[cell]).sum::<usize>() == target);
    right.map(|cells| cells.map(letter).collect()).collect()
}

#[test]
fn every_right_three_counts() {
    assert_solves("total", solve);
}

#[test]
fn a_card_has_two_or_three_answers() {
    assert!(all_cards("total").all(|card| (2..=3).contains(&card.answers.len())));
}

#[test]
fn harder_cards_have_larger_targets() {
    assert_bands("total", |prompt| numbers(prompt)[0], [10..=15, 21..=35, 51..=80]);
}

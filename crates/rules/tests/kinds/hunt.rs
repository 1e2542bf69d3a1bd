use crate::{all_cards, assert_bands, assert_solves, cards, cells, letter};
use duelz_rules::puzzles::Level;

/// Counts up, and gives each number that is on the board with its cell.
fn hunt(prompt: &str) -> Vec<(usize, usize)> {
    let board: Vec<Option<usize>> = prompt.split(' ').map(|text| text.parse().ok()).collect();
    (1..=99).filter_map(|number| Some((number, board.iter().position(|&cell| cell == Some(number))?))).collect()
}

#[test]
fn the_answer_is_the_cells_in_counting_order() {
    assert_solves("hunt", |prompt| vec![hunt(prompt).iter().map(|&(_, cell)| letter(cell)).collect()]);
}

#[test]
fn harder_boards_have_more_numbers() {
    assert_bands("hunt", |prompt| hunt(prompt).len(), [8..=8, 12..=12, 14..=14]);
}

#[test]
fn only_hard_skips_numbers() {
    for level in Level::ALL {
        for card in cards("hunt", level) {
            let found = hunt(&card.prompt);
            assert!(found.windows(2).all(|pair| (pair[1].0 - pair[0].0 > 1) == (level == Level::Hard)), "{card:?}");
            assert!(level == Level::Hard || found[0].0 == 1, "{card:?}");
        }
    }
}

#[test]
fn mashing_the_cells_in_turn_never_hits_two_numbers_running() {
    for card in all_cards("hunt") {
        assert!(cells(&card.answers[0]).windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1), "{card:?}");
    }
}

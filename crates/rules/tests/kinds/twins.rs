use crate::{all_cards, assert_bands, assert_solves, cells, letter};

fn solve(prompt: &str) -> Vec<String> {
    let figure = |cell: usize| &prompt[3 * cell..3 * cell + 3];
    let pairs = (0..prompt.len() / 3).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.filter(|pair| figure(pair[0]) == figure(pair[1])).map(|pair| String::from_iter(pair.map(letter))).collect()
}

#[test]
fn only_one_pair_is_the_same() {
    assert_solves("twins", solve);
}

#[test]
fn harder_boards_have_more_figures() {
    assert_bands("twins", |prompt| prompt.len() / 3, [9..=9, 16..=16, 25..=25]);
}

#[test]
fn twins_are_never_neighbours() {
    for card in all_cards("twins") {
        let (side, twins) = ((card.prompt.len() / 3).isqrt(), cells(&card.answers[0]));
        let (down, across) = (twins[1] / side - twins[0] / side, (twins[1] % side).abs_diff(twins[0] % side));
        assert!(down.max(across) >= 2, "{card:?}");
    }
}

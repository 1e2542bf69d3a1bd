use crate::{all_cards, assert_bands, assert_solves, cells, letter};

fn side(prompt: &str) -> usize {
    prompt[..1].parse().unwrap()
}

#[test]
fn the_answer_is_the_lit_cells_of_the_grid() {
    assert_solves("pattern", |prompt| {
        vec![(0..side(prompt).pow(2)).map(letter).filter(|&cell| prompt.contains(cell)).collect()]
    });
}

#[test]
fn harder_patterns_light_more_cells() {
    assert_bands("pattern", |prompt| prompt.len() - 1, [4..=4, 7..=7, 10..=10]);
}

#[test]
fn no_pattern_holds_a_line_of_four_or_a_block() {
    for card in all_cards("pattern") {
        let side = side(&card.prompt);
        let lit: Vec<_> =
            cells(&card.prompt[1..]).iter().map(|cell| ((cell % side) as i32, (cell / side) as i32)).collect();
        for &(x, y) in &lit {
            let is_line = |(right, down)| (1..4).all(|step| lit.contains(&(x + step * right, y + step * down)));
            assert!(![(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().any(is_line), "{card:?}");
            assert!(![(x + 1, y), (x, y + 1), (x + 1, y + 1)].iter().all(|cell| lit.contains(cell)), "{card:?}");
        }
    }
}

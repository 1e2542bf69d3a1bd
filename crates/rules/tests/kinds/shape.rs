use crate::{all_cards, assert_bands, assert_solves, letter};
use std::collections::BTreeSet;

/// The x and y of each square.
type Squares = BTreeSet<(i32, i32)>;

fn read(prompt: &str) -> Vec<Squares> {
    let read_shape = |text: &str| {
        let rows: Vec<u32> = text.chars().map(|digit| digit.to_digit(16).unwrap()).collect();
        let grid = (0..4).flat_map(|x| (0..4).map(move |y| (x, y)));
        grid.filter(|&(x, y)| rows[y as usize] & (8 >> x) != 0).collect()
    };
    prompt.split(' ').map(read_shape).collect()
}

fn pushed_to_top_left(squares: &Squares) -> Squares {
    let left = squares.iter().map(|square| square.0).min().unwrap();
    let top = squares.iter().map(|square| square.1).min().unwrap();
    squares.iter().map(|(x, y)| (x - left, y - top)).collect()
}

fn is_turn_of(model: &Squares, candidate: &Squares) -> bool {
    [(1, 0), (0, 1), (-1, 0), (0, -1)].iter().any(|(cos, sin)| {
        *candidate == pushed_to_top_left(&model.iter().map(|(x, y)| (x * cos - y * sin, x * sin + y * cos)).collect())
    })
}

fn is_connected(squares: &Squares) -> bool {
    let mut left = squares.clone();
    let mut to_visit = vec![left.pop_first().unwrap()];
    while let Some((x, y)) = to_visit.pop() {
        to_visit.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().filter(|next| left.remove(next)));
    }
    left.is_empty()
}

#[test]
fn the_answer_is_the_candidates_that_are_turned() {
    assert_solves("shape", |prompt| {
        let shapes = read(prompt);
        vec![(1..shapes.len()).filter(|&at| is_turn_of(&shapes[0], &shapes[at])).map(|at| letter(at - 1)).collect()]
    });
}

#[test]
fn harder_shapes_have_more_squares() {
    assert_bands("shape", |prompt| read(prompt)[0].len(), [5..=5, 6..=6, 8..=8]);
}

#[test]
fn the_model_differs_from_its_mirror_image_which_is_a_candidate() {
    for card in all_cards("shape") {
        let shapes = read(&card.prompt);
        let mirrored: Squares = shapes[0].iter().map(|&(x, y)| (-x, y)).collect();
        assert!(!is_turn_of(&mirrored, &shapes[0]), "{card:?}");
        assert!(shapes.iter().any(|shape| is_turn_of(&mirrored, shape)), "{card:?}");
    }
}

#[test]
fn the_nine_shapes_are_different_connected_and_of_one_size() {
    for card in all_cards("shape") {
        let shapes = read(&card.prompt);
        assert_eq!((shapes.len(), BTreeSet::from_iter(&shapes).len()), (9, 9), "{card:?}");
        for shape in &shapes {
            assert!(is_connected(shape) && shape.len() == shapes[0].len(), "{card:?}");
            assert_eq!(*shape, pushed_to_top_left(shape), "{card:?}");
        }
    }
}

use crate::{assert_bands, assert_solves, cards};
use duelz_rules::puzzles::Level;

fn read(prompt: &str) -> (usize, &str, usize) {
    let parts: Vec<&str> = prompt.split(' ').collect();
    (parts[0].parse().unwrap(), parts[1], parts[2].parse().unwrap())
}

fn result(prompt: &str) -> usize {
    let (left, sign, right) = read(prompt);
    let is_result = |&result: &usize| match sign {
        "+" => left + right == result,
        "−" => result + right == left,
        "×" => left * right == result,
        "÷" => result * right == left,
        _ => false,
    };
    (0..1_000).find(is_result).expect(prompt)
}

/// Works the sum in columns, as on paper.
fn steps(prompt: &str) -> usize {
    let ((left, sign, right), result) = (read(prompt), result(prompt));
    let crosses_columns = match sign {
        "×" | "÷" if left.min(result) < 10 => return 1,
        "+" => result / 10 != left / 10 + right / 10,
        "−" => left % 10 < right % 10,
        "×" => result / 10 != left / 10 * right,
        _ => !(left / 10).is_multiple_of(right),
    };
    2 + usize::from(crosses_columns) + left.max(result) / 100
}

#[test]
fn the_answer_is_the_result() {
    assert_solves("arithmetic", |prompt| vec![result(prompt).to_string()]);
}

#[test]
fn harder_sums_take_more_steps() {
    assert_bands("arithmetic", steps, [1..=2, 3..=4, 6..=12]);
}

#[test]
fn every_level_has_all_four_signs() {
    for level in Level::ALL {
        for sign in ['+', '−', '×', '÷'] {
            let count = cards("arithmetic", level).iter().filter(|card| card.prompt.contains(sign)).count();
            assert!(count >= 25, "{count} of {sign} at {level:?}");
        }
    }
}

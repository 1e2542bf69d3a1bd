//! How prompts and answers write numbers and cells.

use super::{cell_letter, cell_named};

const MAX_NUMBER: u32 = 9_999;

/// None unless the number is written in the one plain way, with no sign or leading zero.
pub fn read_number(text: &str) -> Option<u32> {
    text.parse::<u32>().ok().filter(|&number| number <= MAX_NUMBER && number.to_string() == text)
}

pub fn read_numbers(text: &str) -> Option<Vec<u32>> {
    text.split(' ').map(read_number).collect()
}

pub fn write_numbers(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Cells in the order given.
pub fn write_path(cells: &[usize]) -> String {
    cells.iter().map(|&cell| cell_letter(cell)).collect()
}

/// Cells whose order doesn't matter. They are sorted, so that equal sets are equal text.
pub fn write_set(cells: &[usize]) -> String {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    write_path(&cells)
}

/// None unless the letters are sorted, differ, and name cells of a board of this size.
pub fn read_set(letters: &str, board: usize) -> Option<Vec<usize>> {
    let cells: Vec<usize> = letters.chars().map(cell_named).collect::<Option<_>>()?;
    let is_set = cells.is_sorted_by(|cell, next| cell < next) && cells.iter().all(|&cell| cell < board);
    is_set.then_some(cells)
}

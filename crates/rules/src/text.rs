//! Text that players type and read. `./run generate` writes the same classes of characters for the referee.

use std::ops::RangeInclusive;
use unicode_segmentation::UnicodeSegmentation;

const fn any(first: char, last: char) -> RangeInclusive<char> {
    first..=last
}

/// Controls, direction overrides and fillers. They are removed from all that players type.
const UNWANTED: &[RangeInclusive<char>] = &[
    any('\u{0000}', '\u{001F}'),
    any('\u{007F}', '\u{009F}'),
    any('\u{00AD}', '\u{00AD}'),
    any('\u{061C}', '\u{061C}'),
    any('\u{115F}', '\u{1160}'),
    any('\u{17B4}', '\u{17B5}'),
    any('\u{200B}', '\u{200B}'),
    any('\u{200E}', '\u{200F}'),
    any('\u{202A}', '\u{202E}'),
    any('\u{2060}', '\u{206F}'),
    any('\u{2800}', '\u{2800}'),
    any('\u{3164}', '\u{3164}'),
    any('\u{FEFF}', '\u{FEFF}'),
    any('\u{FFA0}', '\u{FFA0}'),
    any('\u{FFF0}', '\u{FFFB}'),
    any('\u{1BCA0}', '\u{1BCA3}'),
    any('\u{1D173}', '\u{1D17A}'),
];

/// Invisible alone, but needed inside emoji, flags, Persian and Mongolian.
const SHAPING: &[RangeInclusive<char>] = &[
    any('\u{034F}', '\u{034F}'),
    any('\u{180B}', '\u{180F}'),
    any('\u{200C}', '\u{200D}'),
    any('\u{FE00}', '\u{FE0F}'),
    any('\u{E0000}', '\u{E0FFF}'),
];

/// The zero of each script whose keyboards type digits of their own.
const ZEROS: &str = "٠۰߀०০੦૦୦௦౦೦൦෦๐໐༠၀០᠐";

pub fn is_unwanted(c: char) -> bool {
    !c.is_whitespace() && UNWANTED.iter().any(|range| range.contains(&c))
}

pub fn is_visible(c: char) -> bool {
    !c.is_whitespace() && !is_unwanted(c) && !SHAPING.iter().any(|range| range.contains(&c))
}

/// The ASCII twin of a full-width character or of a digit in another script.
pub fn narrow(c: char) -> char {
    let place = |first: char, count: u32| (c as u32).checked_sub(first as u32).filter(|&n| n < count);
    let ascii = (place('！', 94).map(|n| b'!' + n as u8))
        .or_else(|| ZEROS.chars().find_map(|zero| place(zero, 10)).map(|n| b'0' + n as u8));
    ascii.map_or(c, char::from)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    Blank,
    TooLong,
}

/// Gives the byte at which each grapheme starts. The invite page passes the browser's own, because the
/// Unicode tables behind [`grapheme_starts`] would add to its bundle.
pub type GraphemeStarts = fn(&str) -> Vec<usize>;

pub fn grapheme_starts(text: &str) -> Vec<usize> {
    text.grapheme_indices(true).map(|(start, _)| start).collect()
}

/// One line with single spaces, of which something is visible.
pub fn clean_line(typed: &str, most_graphemes: usize, most_bytes: usize) -> Result<String, LineError> {
    clean_line_with(grapheme_starts, typed, most_graphemes, most_bytes)
}

pub(crate) fn clean_line_with(
    starts: GraphemeStarts,
    typed: &str,
    most_graphemes: usize,
    most_bytes: usize,
) -> Result<String, LineError> {
    let wanted: String = typed.chars().filter(|&c| !is_unwanted(c)).collect();
    let line = wanted.split_whitespace().collect::<Vec<_>>().join(" ");
    if !line.chars().any(is_visible) {
        Err(LineError::Blank)
    } else if line.len() > most_bytes || line.len() > most_graphemes && starts(&line).len() > most_graphemes {
        Err(LineError::TooLong)
    } else {
        Ok(line)
    }
}

/// Whole graphemes within `most_bytes`, ending in "…" if any are left out. Empty if not even that fits.
pub fn shorten(starts: GraphemeStarts, text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return text.to_owned();
    }
    let cut = starts(text).into_iter().rfind(|start| start + '…'.len_utf8() <= most_bytes);
    cut.map(|cut| format!("{}…", &text[..cut])).unwrap_or_default()
}

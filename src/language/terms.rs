//! Words for the values that several pages show.

use super::number;
use duelz_client::catalog::Listing;
use duelz_rules::duel::options::Options;
use duelz_rules::puzzles::Level;
use duelz_rules::puzzles::anagram::Words;
use duelz_rules::time::Millis;

/// The name that the referee gives a big screen's seat.
const SCREENS_NAME: &str = "Big screen";

pub struct GameWords {
    pub title: &'static str,
    pub line: &'static str,
    pub players: String,
    /// What to know before choosing it.
    pub note: Option<&'static str>,
}

pub fn game(listing: &Listing) -> GameWords {
    let (title, line, note) = match listing.id {
        "party" => (t!(party.title), t!(party.line), None),
        "race" => (t!(race.title), t!(race.line), None),
        "leet99" => (t!(leet99.title), t!(leet99.line), Some(t!(leet99.download))),
        unworded => (unworded, "", None),
    };
    let (least, most) = listing.players;
    GameWords { title, line, players: t!(common.player_range, least, most), note }
}

/// A seat's name. A namesake's number after it is kept.
pub fn name_of_screen(name: &str) -> String {
    name.replacen(SCREENS_NAME, t!(common.big_screen), 1)
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => t!(common.easy),
        Level::Normal => t!(common.normal),
        Level::Hard => t!(common.hard),
    }
}

pub fn mix(is_mix: bool) -> &'static str {
    if is_mix { t!(common.mix) } else { t!(common.classic) }
}

/// None where the reader's language has no bank.
pub fn readers_words() -> Option<Words> {
    Words::named(&super::tag())
}

/// None when the words are in the reader's own language.
pub fn foreign_words(words: Words) -> Option<&'static str> {
    (readers_words() != Some(words)).then(|| match words {
        Words::En => t!(common.words_en),
        Words::Es => t!(common.words_es),
        Words::Pt => t!(common.words_pt),
        Words::Fr => t!(common.words_fr),
        Words::De => t!(common.words_de),
    })
}

/// As in "Mix · Hard". None for what the reader would expect.
pub fn options(options: Options) -> Option<String> {
    let mut parts = Vec::new();
    if options.is_mix || options.level != Level::Normal {
        parts.extend([mix(options.is_mix), level(options.level)]);
    }
    parts.extend(foreign_words(options.words).filter(|_| !options.is_mix));
    (!parts.is_empty()).then(|| parts.join(" · "))
}

/// A recorded time in full, since one millisecond can break a tie: "7.042 s".
pub fn exact_seconds(span: Millis) -> String {
    t!(common.seconds, seconds = number(span as f64 / 1000.0, 3))
}

/// Rounds down, as the score does: 22,999 ms is "22.9".
pub fn tenths(span: Millis) -> String {
    number((span.max(0) / 100) as f64 / 10.0, 1)
}

pub fn ordinal(place: usize) -> String {
    t!(common.place, count = place)
}

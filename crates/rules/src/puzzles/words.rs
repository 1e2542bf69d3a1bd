//! The languages that anagrams are dealt in, and their banks.

use serde::{Deserialize, Serialize};

/// Classic's bank: English words of six letters.
pub const WORD_BANK: &str = include_str!("words.txt");

/// The last are accents that some keyboards send after their letter.
const ACCENTED: [(&str, &str); 8] = [
    ("áàâãäÁÀÂÃÄ", "A"),
    ("çÇ", "C"),
    ("éèêëÉÈÊË", "E"),
    ("íîïÍÎÏ", "I"),
    ("óôõöÓÔÕÖ", "O"),
    ("úùûüÚÙÛÜ", "U"),
    ("œŒ", "OE"),
    ("\u{300}\u{301}\u{302}\u{303}\u{308}\u{327}", ""),
];

/// The language of a room's anagrams.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Words {
    #[default]
    En,
    Es,
    Pt,
    Fr,
    De,
}

impl Words {
    pub const ALL: [Self; 5] = [Self::En, Self::Es, Self::Pt, Self::Fr, Self::De];

    pub fn id(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Es => "es",
            Self::Pt => "pt",
            Self::Fr => "fr",
            Self::De => "de",
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|words| words.id() == id)
    }

    /// A scramble and its word, which are no card.
    pub const fn example(self) -> (&'static str, &'static str) {
        [("AMEG", "GAME"), ("OLAH", "HOLA"), ("OGOJ", "JOGO"), ("EUXJ", "JEUX"), ("IELZ", "ZIEL")][self as usize]
    }

    /// An answer in normal form, as the banks spell it. Ñ is a letter of its own, and so are Ä, Ö and Ü in German.
    /// The referee has the same rule, held to one fixture.
    pub fn without_accents(self, answer: &str) -> String {
        let mut plain = String::new();
        for typed in answer.chars() {
            let is_umlaut = self == Self::De && "äöüÄÖÜ\u{308}".contains(typed);
            let is_on_n = typed == '\u{303}' && plain.ends_with('N');
            match ACCENTED.iter().find(|(accented, _)| accented.contains(typed)) {
                Some((_, letters)) if self != Self::En && !is_umlaut && !is_on_n => plain += letters,
                _ => plain.push(typed),
            }
        }
        plain
    }

    /// What a scramble must not spell by chance. To keep the page small, each file takes from the lists
    /// credited in `docs/words.md` only what the letters of a dealt word can spell.
    pub(super) fn rude(self) -> &'static str {
        match self {
            Self::En => include_str!("rude.txt"),
            Self::Es => include_str!("words/es-rude.txt"),
            Self::Pt => include_str!("words/pt-rude.txt"),
            Self::Fr => include_str!("words/fr-rude.txt"),
            Self::De => include_str!("words/de-rude.txt"),
        }
    }
}

/// A line holds a common word, then every other real word with the same letters that isn't offensive,
/// without its accents. A length that has no bank gets the one of six letters.
pub fn bank(letters: usize, words: Words) -> &'static str {
    match (words, letters) {
        (Words::En, 4) => include_str!("words/en-4.txt"),
        (Words::En, 7) => include_str!("words/en-7.txt"),
        (Words::En, _) => WORD_BANK,
        (Words::Es, 4) => include_str!("words/es-4.txt"),
        (Words::Es, 7) => include_str!("words/es-7.txt"),
        (Words::Es, _) => include_str!("words/es-6.txt"),
        (Words::Pt, 4) => include_str!("words/pt-4.txt"),
        (Words::Pt, 7) => include_str!("words/pt-7.txt"),
        (Words::Pt, _) => include_str!("words/pt-6.txt"),
        (Words::Fr, 4) => include_str!("words/fr-4.txt"),
        (Words::Fr, 7) => include_str!("words/fr-7.txt"),
        (Words::Fr, _) => include_str!("words/fr-6.txt"),
        (Words::De, 4) => include_str!("words/de-4.txt"),
        (Words::De, 7) => include_str!("words/de-7.txt"),
        (Words::De, _) => include_str!("words/de-6.txt"),
    }
}

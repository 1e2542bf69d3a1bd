//! The dictionaries that the banks are checked against. Two are copyleft, so they stay in `node_modules`.

use duelz_rules::puzzles::anagram::{LETTERS, Words};
use std::collections::HashMap;

const LONGEST: usize = LETTERS[2];

pub fn read_package(path: &str) -> String {
    let path = format!("{}/../../node_modules/{path}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}. ./run test installs it"))
}

pub fn read_array(path: &str) -> Vec<String> {
    serde_json::from_str(&read_package(path)).unwrap()
}

/// In lower case, with accents dropped. None if another letter remains, such as ñ, ä, ö, ü or ß.
pub fn fold(word: &str) -> Option<String> {
    let plain = |letter| match letter {
        'a'..='z' => Some(letter),
        'á' | 'à' | 'â' | 'ã' => Some('a'),
        'ç' => Some('c'),
        'é' | 'è' | 'ê' | 'ë' => Some('e'),
        'í' | 'î' | 'ï' => Some('i'),
        'ó' | 'ô' | 'õ' => Some('o'),
        'ú' | 'ù' | 'û' => Some('u'),
        _ => None,
    };
    word.to_lowercase().chars().map(plain).collect()
}

/// Every word of a length that is dealt, in lower case. The Spanish dictionary has dropped its accents already.
pub fn dictionary(words: Words) -> Vec<String> {
    let all = match words {
        Words::En => read_package("word-list/words.txt").lines().map(str::to_owned).collect(),
        Words::Es => read_array("an-array-of-spanish-words/index.json"),
        Words::Fr => read_array("an-array-of-french-words/index.json"),
        // Capitals mark names and abbreviations, but every German noun starts with one.
        Words::Pt => hunspell("dictionary-pt", |stem| stem.chars().all(char::is_lowercase)),
        Words::De => hunspell("dictionary-de", |stem| stem.chars().skip(1).all(char::is_lowercase)),
    };
    all.iter().filter(|word| LETTERS.contains(&word.chars().count())).map(|word| word.to_lowercase()).collect()
}

/// A `PFX` or `SFX` rule of a Hunspell dictionary.
struct Affix<'a> {
    is_prefix: bool,
    /// Whether a word may have an affix at its other end too.
    combines: bool,
    strip: &'a str,
    add: &'a str,
    /// For each letter at that end of the stem, a set, and whether the letter must be in it or out of it.
    condition: Vec<(&'a str, bool)>,
}

impl Affix<'_> {
    fn apply(&self, stem: &str) -> Option<String> {
        let kept = if self.is_prefix { stem.strip_prefix(self.strip) } else { stem.strip_suffix(self.strip) }?;
        if kept.chars().count() + self.add.chars().count() > LONGEST {
            return None;
        }
        let spare = stem.chars().count().checked_sub(self.condition.len())?;
        let end = stem.chars().skip(if self.is_prefix { 0 } else { spare });
        if !end.zip(&self.condition).all(|(letter, &(set, is_in))| set.contains(letter) == is_in) {
            return None;
        }
        Some(if self.is_prefix { [self.add, kept].concat() } else { [kept, self.add].concat() })
    }
}

/// Reads a pattern such as `[^aeiou]r.`.
fn parse_condition(mut pattern: &str) -> Vec<(&str, bool)> {
    let mut sets = Vec::new();
    while let Some(first) = pattern.chars().next() {
        let (set, rest) = match first {
            '[' => pattern[1..].split_once(']').unwrap(),
            '.' => ("^", &pattern[1..]),
            _ => pattern.split_at(first.len_utf8()),
        };
        sets.push((set.trim_start_matches('^'), !set.starts_with('^')));
        pattern = rest;
    }
    sets
}

/// The short words that a Hunspell dictionary's stems and affixes make. Compounds are not built.
fn hunspell(package: &str, is_word: fn(&str) -> bool) -> Vec<String> {
    let rules = read_package(&format!("{package}/index.aff"));
    let mut affixes: HashMap<char, Vec<Affix>> = HashMap::new();
    let (mut unusable, mut needs_affix, mut combines) = (Vec::new(), Vec::new(), false);
    for line in rules.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["FORBIDDENWORD" | "ONLYINCOMPOUND", flag] => unusable.extend(flag.chars()),
            ["NEEDAFFIX", flag] => needs_affix.extend(flag.chars()),
            ["PFX" | "SFX", _, yes_or_no, _] => combines = yes_or_no == "Y",
            [side @ ("PFX" | "SFX"), flag, strip, add, pattern, ..] if !add.contains(['-', '/']) => {
                let [strip, add] = [strip, add].map(|text| text.trim_matches('0'));
                let condition = parse_condition(pattern);
                let affix = Affix { is_prefix: side == "PFX", combines, strip, add, condition };
                affixes.entry(flag.parse().unwrap()).or_default().push(affix);
            }
            _ => {}
        }
    }

    let mut words = Vec::new();
    for line in read_package(&format!("{package}/index.dic")).lines().skip(1) {
        let (stem, flags) = line.trim_end().split_once('/').unwrap_or((line.trim_end(), ""));
        // A verb loses at most a few letters to an ending.
        if stem.chars().count() > LONGEST + 3 || !is_word(stem) || flags.contains(&unusable[..]) {
            continue;
        }
        if !flags.contains(&needs_affix[..]) {
            words.push(stem.to_owned());
        }
        let own = || flags.chars().filter_map(|flag| affixes.get(&flag)).flatten();
        for affix in own() {
            let Some(word) = affix.apply(stem) else { continue };
            if affix.is_prefix && affix.combines {
                let suffixes = own().filter(|other| !other.is_prefix && other.combines);
                words.extend(suffixes.filter_map(|suffix| suffix.apply(&word)));
            }
            words.push(word);
        }
    }
    words
}

//! No answer is offensive, and no scramble spells anything offensive by chance.

use super::banks::lines;
use super::dictionaries::{fold, read_array, read_package};
use super::letters;
use duelz_rules::deck;
use duelz_rules::puzzles::anagram::{self, Words};
use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

/// Words that match the English lists but whose usual meaning is harmless. They are model-labelled.
const HARMLESS: [&str; 6] = ["beaver", "church", "erects", "period", "prones", "tongue"];

static LISTED: LazyLock<[BTreeSet<String>; Words::ALL.len()]> = LazyLock::new(|| Words::ALL.map(read_lists));

fn read_lists(words: Words) -> BTreeSet<String> {
    // The files of `cuss`, and model-labelled additions: what the lists lack, and slurs without their vowels.
    let (cuss_files, unlisted): (&[&str], &str) = match words {
        Words::En => (&["index"], "cholo fgg fgt negr ngg ngr"),
        Words::Es => (&["es"], "caga cago jode pene teta"),
        Words::Pt => (&["pt", "pt-pt"], "cago mija teta"),
        Words::Fr => (&["fr"], "viol"),
        Words::De => (&[], "kack kz"),
    };
    let mut entries = read_array(&format!("naughty-words/{}.json", words.id()));
    entries.extend(unlisted.split(' ').map(str::to_owned));
    for file in cuss_files {
        let source = read_package(&format!("cuss/{file}.js"));
        let keys = source.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(": "));
        entries.extend(keys.map(|(key, _rating)| key.trim_matches(['\'', '"']).to_owned()));
    }
    if words == Words::En {
        let lines = include_str!("public-list.txt").lines().filter(|line| !line.starts_with('#'));
        entries.extend(lines.flat_map(str::split_whitespace).map(str::to_owned));
    }
    entries.iter().filter_map(|entry| fold(entry)).collect()
}

fn listed(words: Words) -> &'static BTreeSet<String> {
    &LISTED[words as usize]
}

/// A real word is judged whole or as a plural, because nobody reads a rude word in PARSED.
pub fn is_offensive(word: &str, words: Words) -> bool {
    let endings: &[&str] = if words == Words::De { &["", "s", "e", "n", "en"] } else { &["", "s", "es"] };
    let is_listed = endings.iter().filter_map(|end| word.strip_suffix(end)).any(|stem| listed(words).contains(stem));
    is_listed && !HARMLESS.contains(&word)
}

pub fn listed_run(scramble: &str, words: Words) -> Option<&str> {
    let mut runs = (0..scramble.len()).flat_map(|from| (from + 1..=scramble.len()).map(move |to| &scramble[from..to]));
    runs.find(|run| [words, Words::En].iter().any(|&words| listed(words).contains(&run.to_ascii_lowercase())))
}

/// Every choice of some of a word's letters, each in alphabetical order.
fn selections(word: &str) -> Vec<Vec<u8>> {
    let mut selections = vec![Vec::new()];
    for letter in letters(word) {
        let longer: Vec<_> = selections.iter().map(|shorter| [&shorter[..], &[letter]].concat()).collect();
        selections.extend(longer);
    }
    selections
}

#[test]
fn each_language_has_its_own_offensive_words() {
    for (words, rude, clean) in [
        (Words::En, "cholos", "school"),
        (Words::En, "whores", "parsed"),
        (Words::Es, "cabron", "carbon"),
        (Words::Pt, "otario", "oitavo"),
        (Words::Fr, "merdes", "remede"),
        (Words::De, "huren", "uhren"),
    ] {
        assert!(is_offensive(rude, words) && !is_offensive(clean, words), "{rude}");
    }
}

#[test]
fn no_accepted_answer_is_offensive() {
    for words in Words::ALL {
        let offensive: Vec<_> = lines(words).flatten().filter(|word| is_offensive(word, words)).collect();
        assert!(offensive.is_empty(), "take {offensive:?} out of the {words:?} banks");
    }
}

#[test]
fn scrambles_that_spell_something_rude_are_refused() {
    for (words, word, rude, clean) in [
        (Words::En, "GALAXY", "AXLGAY", "AXLGYA"),
        (Words::En, "SHOVEL", "LVHOES", "LVOESH"),
        (Words::En, "FIGURE", "EFURGI", "EUFRGI"),
        (Words::En, "STRING", "NGRSTI", "NRGSTI"),
        (Words::Es, "LOCURA", "RCULOA", "RCLUAO"),
        (Words::De, "GARTEN", "ETNGRA", "ETGRNA"),
    ] {
        let answers = [word.to_owned()];
        assert!(listed_run(rude, words).is_some(), "{rude}");
        assert!(!anagram::can_deal(rude, &answers, words), "{rude}");
        assert!(anagram::can_deal(clean, &answers, words), "{clean}");
    }
}

#[test]
fn no_scramble_in_the_deck_holds_a_listed_run() {
    for card in deck::cards(&anagram::KIND) {
        assert_eq!(listed_run(&card.prompt, Words::En), None, "{}", card.prompt);
    }
}

/// Practice can draw any scramble, so the deck alone is not enough.
#[test]
fn every_listed_word_that_a_scramble_could_hold_is_screened() {
    for words in Words::ALL {
        let spellable: HashSet<_> = lines(words).flat_map(|line| selections(line[0])).collect();
        for list in [Words::En, words] {
            let runs = listed(list).iter().filter(|entry| spellable.contains(&letters(entry)));
            let unscreened: Vec<_> =
                runs.map(|run| run.to_ascii_uppercase()).filter(|run| !anagram::is_rude(run, words)).collect();
            assert!(unscreened.is_empty(), "add {unscreened:?} to the {list:?} file of rude runs");
        }
    }
}

//! Rude names and friendly ones. docs/names.md says how the fixtures were chosen.

use referee_tests::{Referee, literal};
use serde_json::json;

const SEVERE_WORDS: &str = include_str!("../../../fixtures/names/severe-words.txt");
const HELD_OUT_WORDS: &str = include_str!("../../../fixtures/names/held-out-words.txt");
const GIVEN_NAMES: &str = include_str!("../../../fixtures/names/given-names.txt");

/// Each is SQL that respells `word`.
const DISGUISES: [&str; 9] = [
    "word",
    "upper(word)",
    "translate(word, 'aeiost', '431057')",
    "translate(word, 'ais', '@!$')",
    "array_to_string(string_to_array(word, null), ' ')",
    "array_to_string(string_to_array(word, null), '.')",
    r"regexp_replace(word, '(.)', '\1\1', 'g')",
    "translate(word, 'aeiou', 'áèïôü')",
    "translate(word, 'abcdefghijklmnopqrstuvwxyz', 'ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ')",
];

fn percent_caught(db: &mut Referee, fixture: &str, disguise: &str) -> f64 {
    let words: Vec<&str> = fixture.lines().filter(|line| !line.starts_with('#')).collect();
    let words = literal(&json!(words));
    let query = format!("select 100 * avg(private.is_rude({disguise})::integer) from unnest({words}::text[]) word");
    db.value(&query).as_f64().unwrap()
}

fn is_rude(db: &mut Referee, name: &str) -> bool {
    db.value(&format!("select private.is_rude({})", literal(&json!(name)))).as_bool().unwrap()
}

#[test]
fn public_lists_are_caught_in_every_disguise() {
    let mut db = Referee::on_moved_clock();
    for (fixture, least_percent) in [(SEVERE_WORDS, 90.0), (HELD_OUT_WORDS, 80.0)] {
        for disguise in DISGUISES {
            let percent = percent_caught(&mut db, fixture, disguise);
            assert!(percent >= least_percent, "{percent}% of {disguise}, not {least_percent}%");
        }
    }
}

#[test]
fn given_names_are_left_alone() {
    let percent = percent_caught(&mut Referee::on_moved_clock(), GIVEN_NAMES, "word");
    assert!(percent <= 0.5, "{percent}%");
}

#[test]
fn rude_names_are_caught() {
    let mut db = Referee::on_moved_clock();
    let english = ["Fuck you", "fu ck you", "f*ck", "sh it", "BigDick", "dumbass", "ass123", "Mr Penis!", "🖕"];
    let others = ["cabrón", "Caralho", "Enculé", "Scheiße", "ﾁﾝｺ", "傻 逼", "شَرموطة"];
    for name in english.into_iter().chain(others) {
        assert!(is_rude(&mut db, name), "{name}");
    }
}

#[test]
fn names_that_merely_hold_the_letters_are_left_alone() {
    let mut db = Referee::on_moved_clock();
    let inside = "Cassandra Dickson Hancock Scunthorpe Nazir Shital Harshit Phuc Analise Titus Sexton Anusha زبير";
    let across = ["Ana L.", "Ana1", "Sam 455", "Wan K", "Sambit Chatterjee"];
    for name in inside.split(' ').chain(across) {
        assert!(!is_rude(&mut db, name), "{name}");
    }
}

#[test]
fn friendly_names_are_different_short_and_clean() {
    let mut db = Referee::on_moved_clock();
    for language in ["en", "es", "pt", "fr", "de", "ja", "zh", "ar"] {
        let different = db.value(&format!(
            "select count(distinct name) from generate_series(0, 399) n, private.friendly_name('{language}', n) name
             where length(name) <= 20 and not private.is_rude(name)"
        ));
        assert_eq!(different, 400, "{language}");
    }
}

/// Every language picks its words by the same sum.
#[test]
fn neighbouring_friendly_names_share_no_word() {
    let sharing = Referee::on_moved_clock().value(
        "select count(*) from generate_series(0, 400) n
         where string_to_array(private.friendly_name('en', n), ' ')
           && string_to_array(private.friendly_name('en', n + 1), ' ')",
    );
    assert_eq!(sharing, 0);
}

#[test]
fn a_friendly_name_is_in_its_language_or_in_english() {
    let mut db = Referee::on_moved_clock();
    for (arguments, name) in [
        ("'en', 0", "Brave Otter"),
        ("'es', 0", "Delfín Valiente"),
        ("'ko', 0", "Brave Otter"),
        ("null, 0", "Brave Otter"),
        ("'en', 2147483600", "Brave Otter"),
    ] {
        assert_eq!(db.value(&format!("select private.friendly_name({arguments})")), name);
    }
}

//! The language of a room's anagrams and of its friendly names.

use crate::duel::token;
use crate::groups::{Group, LATEST};
use crate::party::{open_round, start};
use duelz_rules::puzzles::anagram::{Words, bank};
use referee_tests::Referee;
use referee_tests::room::Reply;
use serde_json::{Value, json};

fn party_by_a_reader_of(language: &'static str) -> Group {
    let mut db = Referee::on_moved_clock();
    db.language = language;
    let mut group = Group::created_in(db, "party", "create_party_with", json!({ "rules": 2 }), 1);
    group.db.language = "de";
    group.join(1);
    group
}

fn is_dealt_in(words: Words, puzzle: &Value) -> bool {
    let word = puzzle["answers"][0].as_str().unwrap().to_lowercase();
    bank(word.len(), words).lines().any(|line| line.split(' ').next() == Some(&word))
}

#[test]
fn a_duel_deals_its_words_at_every_level_and_a_released_function_deals_english() {
    let mut db = Referee::on_moved_clock();
    db.language = "fr";
    let anagram = |db: &mut Referee, reply: Value| {
        let id = reply.room()["id"].as_str().unwrap().to_owned();
        db.value(&format!(
            r#"select jsonb_path_query_first(puzzles, '$[*] ? (@.kind == "anagram")') from duels where id = '{id}'"#
        ))
    };
    let choices =
        Words::ALL.into_iter().flat_map(|words| [(words, "easy", 4), (words, "normal", 6), (words, "hard", 7)]);
    for (number, (words, level, letters)) in choices.enumerate() {
        let choice = json!({ "token": token(number), "name": "Ann", "is_mix": false, "level": level, "words": words });
        let reply = db.call("create_duel_with", choice);
        let puzzle = anagram(&mut db, reply);
        assert!(is_dealt_in(words, &puzzle) && puzzle["prompt"].as_str().unwrap().len() == letters, "{puzzle}");
    }
    let reply = db.call("create_duel", json!({ "token": token(99), "name": "Ann" }));
    assert!(is_dealt_in(Words::En, &anagram(&mut db, reply)));

    for words in [json!("ja"), json!(""), Value::Null] {
        let choice = json!({ "token": token(98), "name": "Ann", "is_mix": false, "level": "easy", "words": words });
        assert_eq!(db.call("create_duel_with", choice)["refused"], "bad_settings");
    }
}

#[test]
fn a_party_starts_on_its_creators_words_or_else_on_none() {
    for (language, kinds, words) in
        [("pt-BR", "everything", "pt"), ("ja", "no_words", "en"), ("", "everything", "en"), ("<b>", "everything", "en")]
    {
        let game = party_by_a_reader_of(language).seen_by(1)["game"].clone();
        assert_eq!((&game["kinds"], &game["words"]), (&json!(kinds), &json!(words)), "{language}");
    }
}

#[test]
fn a_partys_anagram_is_in_its_words_and_may_be_typed_with_accents() {
    let mut group = party_by_a_reader_of("ja");
    assert_eq!(group.choose_settings(0, json!({ "words": "ja" }))["refused"], "bad_settings");
    group.choose_settings(0, json!({ "kinds": ["anagram"], "words": "es" }));
    start(&mut group);
    open_round(&mut group, &[0, 1]);
    let puzzle = group.db.value("select puzzles -> 0 from private.parties");
    assert!(is_dealt_in(Words::Es, &puzzle));

    let typed = puzzle["answers"][0].as_str().unwrap().replace('A', "á").replace('E', "É").replace('O', "o\u{301}");
    let answer = json!({ "since": 0, "party": 1, "round": 1, "answer": typed, "elapsed_ms": 0 });
    group.call("submit_party_answer", 1, answer.clone());
    assert_eq!(group.db.value("select score from private.party_answers"), 250);

    group.db.wait(32_000);
    assert_eq!(group.call("submit_party_answer", 1, answer.clone())["refused"], Value::Null, "a retry");
    assert_eq!(group.call("submit_party_answer", 0, answer)["refused"], "too_late");
}

#[test]
fn friendly_names_are_in_the_creators_language() {
    let mut group = party_by_a_reader_of("zh");
    group.call("set_friendly_names", 0, json!({ "since": LATEST, "is_on": true }));
    assert_eq!(group.db.value("select bool_and(name like '%的%') from private.seats"), true);
}

//! Which kinds and levels a duel is dealt.

use duelz_rules::deck;
use duelz_rules::puzzles::{LEVELLED, Level};
use referee_tests::Referee;
use referee_tests::room::Reply;
use serde_json::{Value, json};

fn create(db: &mut Referee, is_mix: Value, level: &str) -> Value {
    db.call(
        "create_duel_with",
        json!({ "token": "a".repeat(32), "name": "Ann", "is_mix": is_mix, "level": level, "words": "en" }),
    )
}

#[test]
fn a_thousand_default_duels_deal_only_the_classic_three() {
    let kinds = Referee::on_moved_clock().value(
        "select jsonb_agg(distinct kind) from generate_series(1, 1000) duel,
         jsonb_array_elements((private.open_duel(null, null, duel < 0, 'normal', 'en')).round_order) kind",
    );
    assert_eq!(kinds, json!(["anagram", "arithmetic", "sequence"]));
}

#[test]
fn a_mix_has_no_anagram_and_no_kind_from_the_duel_before() {
    let mut db = Referee::on_moved_clock();
    let (mut earlier, mut seen) = (json!([]), std::collections::BTreeSet::new());
    for _ in 0..100 {
        let dealt = db.value(&format!("select private.deal('{earlier}', true, 'hard', 'en')"));
        for puzzle in dealt.as_array().unwrap() {
            assert!(earlier.as_array().unwrap().iter().all(|old| old["kind"] != puzzle["kind"]));
            seen.insert(puzzle["kind"].to_string());
        }
        earlier = dealt;
    }
    assert_eq!((seen.len(), seen.contains("\"anagram\"")), (LEVELLED.len() - 1, false));
}

#[test]
fn every_kind_has_its_generated_cards_at_easy_and_hard() {
    let mut db = Referee::on_moved_clock();
    for ((kind, _), level) in LEVELLED.iter().flat_map(|kind| [(kind, Level::Easy), (kind, Level::Hard)]) {
        let prompts: Vec<String> = deck::cards_at(kind, level).into_iter().map(|card| card.prompt).collect();
        let pile = format!("(private.pile_of('{}', '{}', 'en')).kind", kind.id, level.id());
        let stored =
            db.value(&format!("select jsonb_agg(prompt order by number) from private.cards where kind = {pile}"));
        assert_eq!(stored, json!(prompts), "{pile}");
    }
}

#[test]
fn an_unknown_level_is_refused() {
    let mut db = Referee::on_moved_clock();
    assert_eq!(create(&mut db, json!(true), "silly")["refused"], "bad_settings");
    assert_eq!(create(&mut db, Value::Null, "easy")["refused"], "bad_settings");
}

#[test]
fn a_duel_with_options_says_so_shows_no_prompt_and_makes_an_earlier_page_reload() {
    let mut db = Referee::on_moved_clock();
    let duel = create(&mut db, json!(true), "easy").room();
    assert_eq!((duel.get("is_rematch"), &duel["round"]), (None, &Value::Null));
    let invitation = db.call("look_up_room", json!({ "code": duel["code"] }));
    assert_eq!(invitation["options"], json!({ "is_mix": true, "level": "easy", "words": "en" }));
}

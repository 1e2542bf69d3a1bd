//! The SQL half of the fixtures that the rules crate also runs.

use crate::duel::Duel;
use crate::{party, race};
use duelz_client::refusal::{Refusal, other_game};
use duelz_rules::deck;
use duelz_rules::puzzles::KINDS;
use referee_tests::api::documented_refusals;
use referee_tests::room::rows;
use referee_tests::{Referee, literal};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

fn rankings(game: &str) -> Vec<Value> {
    let fixture: Value = serde_json::from_str(include_str!("../../../fixtures/rankings.json")).unwrap();
    fixture[game].as_array().unwrap().clone()
}

fn cases(group: &str) -> Vec<Value> {
    let fixture: Value = serde_json::from_str(include_str!("../../../fixtures/shared-rules.json")).unwrap();
    fixture[group].as_array().unwrap().clone()
}

#[test]
fn scores() {
    let mut db = Referee::on_moved_clock();
    for case in cases("scores") {
        let score = db.value(&format!("select private.round_score({}, {})", case["correct"], case["ms_remaining"]));
        assert_eq!(score, case["score"], "{case}");
    }
}

#[test]
fn answers_and_names() {
    let mut db = Referee::on_moved_clock();
    for (group, function) in [("answers", "clean_answer"), ("names", "clean_name")] {
        for case in cases(group) {
            let result = db.value(&format!("select private.{function}({})", literal(&case["typed"])));
            assert_eq!(result["refusal"], case["refused"], "{case}");
            assert!(case["clean"].is_null() || result["clean"] == case["clean"], "{case} gave {result}");
        }
    }
}

#[test]
fn accents() {
    let mut db = Referee::on_moved_clock();
    for case in cases("accents") {
        let (typed, words) = (literal(&case["typed"]), literal(&case["words"]));
        let plain =
            db.value(&format!("select private.without_accents((private.clean_answer({typed})).clean, {words})"));
        assert_eq!(plain, case["plain"], "{case}");
    }
}

#[test]
fn the_stored_deck_is_the_generated_one() {
    let mut db = Referee::on_moved_clock();
    for kind in KINDS {
        let cards: Vec<Value> = deck::cards(kind).into_iter().map(|card| json!([card.prompt, card.answers])).collect();
        let query = "select jsonb_agg(jsonb_build_array(prompt, answers) order by number) from private.cards";
        assert_eq!(db.value(&format!("{query} where kind = '{}'", kind.id)), json!(cards));
    }
}

#[test]
fn the_client_the_sql_and_the_docs_have_the_same_refusals() {
    let mut documented = documented_refusals();
    documented.retain(|code| other_game(code).is_none());
    assert_eq!(Refusal::iter().map(Refusal::code).collect::<Vec<_>>(), documented);

    // Each is a word in quotes. Those about a line of text are put together from two.
    let mut words: BTreeSet<String> = serde_json::from_value(Referee::on_moved_clock().value(
        r"select array_agg(word[1]) from pg_proc, regexp_matches(pg_get_functiondef(oid), '''([a-z_]+)''', 'g') word
          where pronamespace::regnamespace::text in ('public', 'private')",
    ))
    .unwrap();
    for start in ["name_", "chat_"].into_iter().filter(|start| words.contains(*start)).collect::<Vec<_>>() {
        words.extend(["blank", "too_long"].map(|fault| format!("{start}{fault}")));
    }
    let unused: Vec<Refusal> = Refusal::iter().filter(|refusal| !words.contains(refusal.code())).collect();
    assert_eq!(unused, []);
}

#[test]
fn a_duels_winner() {
    for case in rankings("duel") {
        let mut duel = Duel::finished();
        duel.db.run("delete from round_results where round_number > 1");
        for (slot, player) in (1..).zip(case["players"].as_array().unwrap()) {
            let (score, ms_remaining) = (&player["score"], &player["ms_remaining"]);
            duel.db.run(&format!(
                "update round_results set score = {score}, ms_remaining = {ms_remaining} where player_slot = {slot}"
            ));
        }
        let winners = "select array(select slot from duels, generate_series(1, 2) slot where (private.series_wins(duels))[slot] = 1)";
        assert_eq!(duel.db.value(winners), case["winners"], "{case}");
    }
}

#[test]
fn a_partys_winners() {
    for case in rankings("party") {
        let players = case["players"].as_array().unwrap();
        let mut group = party::lobby(players.len());
        party::start(&mut group);
        group.db.run("update private.parties set rounds_over = 1");
        for (seat, player) in (1..).zip(players).filter(|(_, player)| !player["ms_remaining"].is_null()) {
            let (score, ms_remaining) = (&player["score"], &player["ms_remaining"]);
            group.db.run(&format!(
                "insert into private.party_answers select room_id, {seat}, 1, '', {ms_remaining}, {score} from private.parties"
            ));
        }
        let winners = "select array(select unnest(private.party_winners(parties)) from private.parties order by 1)";
        assert_eq!(group.db.value(winners), case["winners"], "{case}");
    }
}

#[test]
fn a_races_winners_and_its_leading_boards() {
    for case in rankings("race") {
        let players = case["players"].as_array().unwrap();
        let mut group = race::started(players.len());
        for (seat, racer) in (1..).zip(players) {
            let (finish_ms, placed, moves) = (&racer["finish_ms"], &racer["placed"], &racer["moves"]);
            group.db.run(&format!(
                "update private.racers set (finish_ms, placed, moves) = ({finish_ms}, {placed}, {moves}) where seat = {seat}"
            ));
        }
        let winners = "select array(select unnest(private.race_winners(rooms)) from private.rooms order by 1)";
        assert_eq!(group.db.value(winners), case["winners"], "{case}");
        group.join(players.len());
        let boards = rows(&group.call("watch_race", players.len(), json!({}))["boards"]);
        assert_eq!(json!(boards.iter().map(|board| &board[0]).collect::<Vec<_>>()), case["unfinished"], "{case}");
    }
}

//! The Rust half of the rankings that the referee also has, where it counts a win. Players are numbered from 1.

use duelz_rules::duel::scoring::{Outcome, verdict};
use duelz_rules::duel::snapshot::{RoundResult, Side};
use duelz_rules::party::Party;
use duelz_rules::race::Race;
use duelz_rules::race::standings::standings;
use serde_json::{Value, from_value, json};

/// Each case with its numbered players.
fn cases(game: &str) -> Vec<(Value, Vec<(u32, Value)>)> {
    let fixture: Value = serde_json::from_str(include_str!("../../../tests/fixtures/rankings.json")).unwrap();
    let with_players = |case: &Value| (case.clone(), (1..).zip(case["players"].as_array().unwrap().clone()).collect());
    fixture[game].as_array().unwrap().iter().map(with_players).collect()
}

#[test]
fn a_duels_winner() {
    for (case, players) in cases("duel") {
        let attempt = |(_, mut player): (u32, Value)| {
            (player["answer"], player["correct"]) = (json!(""), json!(player["score"] != 0));
            from_value(player).unwrap()
        };
        let results = [RoundResult { attempts: players.into_iter().map(attempt).collect(), ..RoundResult::default() }];
        let has_won = |slot: &u8| verdict(&results, Side::try_from(*slot).unwrap()).outcome == Outcome::Win;
        assert_eq!(json!((1..=2).filter(has_won).collect::<Vec<_>>()), case["winners"], "{case}");
    }
}

#[test]
fn a_partys_winners() {
    for (case, players) in cases("party") {
        let row = |(seat, player): &(u32, Value)| {
            let time = 30_000 - player["ms_remaining"].as_i64().filter(|_| player["score"] != 0).unwrap_or(0);
            json!([seat, "", player["score"], time, player["score"], player["ms_remaining"]])
        };
        let rows: Vec<Value> = players.iter().map(row).collect();
        let party: Party = from_value(json!({ "number": 1, "rounds": 3, "players": rows })).unwrap();
        let winners = party.winners().into_iter().map(|row| row.player.seat);
        assert_eq!(json!(winners.collect::<Vec<_>>()), case["winners"], "{case}");
    }
}

#[test]
fn a_races_winners_and_those_still_racing() {
    for (case, players) in cases("race") {
        let racer = |(seat, mut racer): (u32, Value)| {
            (racer["seat"], racer["name"]) = (json!(seat), json!(""));
            racer
        };
        let racers: Vec<Value> = players.into_iter().map(racer).collect();
        let race = json!({ "number": 1, "size": 3, "seed": 1, "picture": "reef", "is_over": true, "racers": racers });
        let (mut winners, mut unfinished) = (Vec::new(), Vec::new());
        for (place, racer) in standings(&from_value::<Race>(race).unwrap()) {
            match racer.finish_ms {
                Some(_) if place == 1 => winners.push(racer.seat),
                Some(_) => {}
                None => unfinished.push(racer.seat),
            }
        }
        assert_eq!(
            [json!(winners), json!(unfinished)],
            [case["winners"].clone(), case["unfinished"].clone()],
            "{case}"
        );
    }
}

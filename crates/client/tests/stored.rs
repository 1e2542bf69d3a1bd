//! What browsers hold from earlier releases. Add to these samples, and never edit one.

use duelz_client::duel::Duel;
use duelz_client::leet99::Leet99;
use duelz_client::party::Party;
use duelz_client::race::Race;
use duelz_client::room::Game;

/// The functions that a stored outbox calls, once it is seen to lose nothing on the way in.
fn calls<G: Game>(outbox: &str) -> Vec<&'static str> {
    let actions: Vec<G::Action> = serde_json::from_str(outbox).unwrap();
    assert_eq!(serde_json::to_value(&actions).unwrap(), serde_json::from_str::<serde_json::Value>(outbox).unwrap());
    actions.iter().map(|action| G::call(std::slice::from_ref(action), Default::default()).unwrap().0.function).collect()
}

#[test]
fn a_stored_duel_outbox_opens_whole() {
    let outbox = r#"[{"Submit": {"round": 1, "answer": "85", "elapsed_ms": 7500}}, {"Ready": 2}, "Rematch"]"#;
    assert_eq!(calls::<Duel>(outbox), ["submit_duel_answer", "ready_for_duel_round", "rematch_duel"]);
}

#[test]
fn a_stored_race_outbox_opens_whole() {
    let outbox = r#"[
        [1, {"Move": [1, 2, null]}], [1, {"SetPuzzle": [4, "reef"]}], [1, {"Remove": 3}], [1, "Start"], [1, "End"], [1, "Again"]
    ]"#;
    let expected = ["move_race_pieces", "choose_race_puzzle", "remove_player", "start_race", "end_race", "race_again"];
    assert_eq!(calls::<Race>(outbox), expected);
}

#[test]
fn a_stored_leet99_outbox_opens_whole() {
    let settings =
        r#"{"SetSettings": {"minutes": 2, "mix": "beginner", "is_intense": true, "stack_limit": 5, "bots": 1}}"#;
    for (action, function) in [
        (r#"{"Submit": {"problem": "echo", "revision": "0a1b2c3d", "outputs": "[1]"}}"#, "submit_leet99_solution"),
        (r#"{"Buy": "hint"}"#, "log_leet99_action"),
        (r#"{"Aim": "random"}"#, "log_leet99_action"),
        (r#""Forfeit""#, "log_leet99_action"),
        (r#"{"Chat": "hello"}"#, "send_leet99_chat"),
        (r#"{"SetReady": true}"#, "set_leet99_ready"),
        (settings, "choose_leet99_settings"),
        (r#"{"Remove": 3}"#, "remove_player"),
        (r#""Start""#, "start_leet99_match"),
        (r#""BackToLobby""#, "end_leet99_match"),
    ] {
        assert_eq!(calls::<Leet99>(&format!(r#"[{{"number": 1, "nonce": 7, "deed": {action}}}]"#)), [function]);
    }
}

#[test]
fn a_stored_choice_of_a_races_guide_opens_whole() {
    assert_eq!(calls::<Race>(r#"[[1, {"SetGuide": true}]]"#), ["set_race_guide"]);
}

#[test]
fn release_2s_other_stored_actions_open_whole() {
    assert_eq!(calls::<Duel>(r#"["OpenGroup"]"#), ["leave_duel_for_group"]);
    let answer = r#"[{"party": 1, "round": 2, "answer": "85", "elapsed_ms": 7500}]"#;
    assert_eq!(calls::<Party>(answer), ["submit_party_answer"]);
    let settings = r#"{"minutes": 2, "mix": "beginner", "is_intense": true, "stack_limit": 5, "bots": 1, "pace": "steady", "bot_level": "rookie"}"#;
    let outbox = format!(r#"[{{"number": 1, "nonce": 7, "deed": {{"SetSettings": {settings}}}}}]"#);
    assert_eq!(calls::<Leet99>(&outbox), ["choose_leet99_settings"]);
}

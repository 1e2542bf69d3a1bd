//! Calls each of release 1's functions, and earns each of its refusals. Leave the calls as they are.

use crate::recorder::{Recorder, token};
use serde_json::{Value, json};

/// One problem in place of the real ones, which later releases add to and correct.
const ONE_PROBLEM: &str = "
    delete from private.problems;
    insert into private.problems (id, difficulty, title, statement, starter, hints, any_order, inputs, expected, public_tests)
    values ('echo', 'easy', 'Echo', 'Return `x`.', 'def echo(x):', '{Just x.}', false, '{[1],[2]}', '{1,2}', 1)";

/// Every duel gets the same three cards, whatever the deck holds.
const SAME_CARDS: &str = r#"
    create function private.same_cards() returns trigger language plpgsql as $$ begin
      new.puzzles := '[
        {"kind": "arithmetic", "prompt": "17 × 5", "answers": ["85"], "playback_ms": 0},
        {"kind": "sequence", "prompt": "15926", "answers": ["15926"], "playback_ms": 4000},
        {"kind": "anagram", "prompt": "TNELIS", "answers": ["LISTEN", "SILENT"], "playback_ms": 0}
      ]';
      return new;
    end $$;
    create trigger same_cards before insert on duels for each row execute function private.same_cards()"#;

pub fn run(r: &mut Recorder) {
    r.db.run(ONE_PROBLEM);
    r.db.run(SAME_CARDS);
    entering(r);
    duel(r);
    race(r);
    leet99(r);
    problems(r);
    limits(r);
}

fn entering(r: &mut Recorder) {
    r.call("create_duel", json!({ "token": "short", "name": "Ann" }));
    r.enter("create_duel", " ", json!({}));
    r.enter("create_duel", &"n".repeat(21), json!({}));
    r.enter("join_duel", "Lost", json!({ "code": "AEIOU" }));
    let (_, duel) = r.enter("create_duel", "Duellist", json!({}));
    let (_, race) = r.enter("create_race", "Racer", json!({ "size": 3, "picture": "reef" }));
    let (_, leet99) = r.enter("create_leet99_room", "Coder", json!({ "rules": 1, "bots": 0 }));
    r.enter("join_room", "Lost", json!({ "code": duel, "game": "race" }));
    r.enter("join_duel", "Lost", json!({ "code": race }));
    r.enter("join_duel", "Lost", json!({ "code": leet99 }));
}

fn duel(r: &mut Recorder) {
    let (ann, code) = r.enter("create_duel", "Ann", json!({}));
    let (bob, _) = r.enter("join_duel", "Bob", json!({ "code": code }));
    r.enter("join_duel", "Cy", json!({ "code": code }));
    r.call("read_duel", json!({ "room": ann.room, "token": token("Cy") }));
    let answer = |round: u8, answer: &str| json!({ "round": round, "answer": answer, "elapsed_ms": 2_000 });
    let heartbeat = |since: u8| json!({ "since": since, "visible": true });
    r.act(&ann, "heartbeat_duel", heartbeat(1));
    r.act(&bob, "heartbeat_duel", heartbeat(2));
    r.act(&bob, "heartbeat_duel", heartbeat(3));
    r.act(&ann, "rematch_duel", json!({}));
    r.db.wait(3_500);
    r.act(&ann, "submit_duel_answer", answer(1, "85"));
    r.db.wait(3_600);
    for (round, typed) in [(4, "85"), (1, " "), (1, &"9".repeat(65)), (1, " 085"), (1, "86")] {
        r.act(&ann, "submit_duel_answer", answer(round, typed));
    }
    r.act(&bob, "submit_duel_answer", answer(1, "84"));
    r.act(&ann, "ready_for_duel_round", json!({ "round": 2 }));
    r.act(&bob, "ready_for_duel_round", json!({ "round": 2 }));
    r.db.wait(8_000);
    r.act(&bob, "submit_duel_answer", answer(2, "15926"));
    r.db.wait(30_000);
    r.act(&ann, "submit_duel_answer", answer(2, "15926"));
    r.db.wait(8_500);
    r.act(&ann, "read_duel", json!({}));
    r.db.wait(3_500);
    r.act(&ann, "submit_duel_answer", answer(3, "silent"));
    r.act(&bob, "submit_duel_answer", answer(3, "listen"));
    r.act(&bob, "leave_duel", json!({}));
    r.act(&ann, "rematch_duel", json!({}));
    r.act(&bob, "read_duel", json!({}));
    let rematch = r.act(&ann, "rematch_duel", json!({}))["snapshot"]["rematch_id"].take();
    r.call("read_duel", json!({ "room": rematch, "token": bob.token }));
}

fn race(r: &mut Recorder) {
    r.enter("create_race", "Dee", json!({ "size": 5, "picture": "reef" }));
    r.call("reserve_picture", json!({ "token": token("Dee"), "bytes": 1_000_001 }));
    let path = r.call("reserve_picture", json!({ "token": token("Dee"), "bytes": 1_000 }))["path"].take();
    r.db.run("insert into storage.objects (bucket_id, name) select 'pictures', path from private.pictures");
    let (dee, code) = r.enter("create_race", "Dee", json!({ "size": 4, "picture": path }));
    let join = json!({ "code": code, "game": "race" });
    r.db.wait(1_000);
    let (eve, _) = r.enter("join_room", "Eve", join.clone());
    r.act(&eve, "start_race", json!({ "race": 1 }));
    r.db.wait(1_000);
    r.act(&dee, "set_race_puzzle", json!({ "race": 1, "size": 3, "picture": null }));
    r.db.wait(1_000);
    r.act(&dee, "start_race", json!({ "race": 1 }));
    let moved = |number: u8, piece: u8| json!({ "race": 1, "move": number, "piece": piece, "slot": piece });
    r.act(&eve, "move_race_piece", moved(1, 0));
    r.db.wait(6_000);
    let (fay, _) = r.enter("join_room", "Fay", join);
    r.act(&fay, "move_race_piece", moved(1, 0));
    r.act(&eve, "move_race_piece", moved(2, 0));
    r.act(&eve, "move_race_piece", moved(1, 9));
    for piece in 0..9 {
        r.db.wait(600);
        r.act(&eve, "move_race_piece", moved(piece + 1, piece));
    }
    r.db.wait(1_000);
    let version = r.act(&dee, "heartbeat_room", json!({ "since": 1 }))["snapshot"]["version"].take();
    r.act(&dee, "heartbeat_room", json!({ "since": version }));
    for (seat, function, arguments) in [
        (&dee, "end_race", json!({ "race": 1 })),
        (&dee, "move_race_piece", moved(1, 0)),
        (&dee, "race_again", json!({ "race": 1 })),
        (&dee, "remove_player", json!({ "since": 0, "seat": 3 })),
        (&fay, "read_room", json!({})),
        (&eve, "leave_room", json!({})),
        (&dee, "read_room", json!({})),
    ] {
        r.db.wait(1_000);
        r.act(seat, function, arguments);
    }
}

fn leet99(r: &mut Recorder) {
    r.enter("create_leet99_room", "Gus", json!({ "rules": 1, "bots": 99 }));
    let (gus, code) = r.enter("create_leet99_room", "Gus", json!({ "rules": 1, "bots": 0 }));
    r.act(&gus, "start_leet99_match", json!({ "since": 1, "match": 0 }));
    let join = json!({ "code": code, "game": "leet99" });
    r.enter("join_room", "GUS", join.clone());
    let (hal, _) = r.enter("join_room", "Hal", join);
    let chat = |line: &str| json!({ "nonce": line.len(), "line": line });
    let logged = |nonce: u32, action: &str, detail: &str| json!({ "match": 1, "nonce": nonce, "deed": action, "detail": detail });
    let submit = |nonce: u32, outputs: Value| json!({ "match": 1, "nonce": nonce, "problem": "echo", "revision": null, "outputs": outputs });
    let settings = json!({ "minutes": 8, "mix": "beginner", "is_intense": true, "stack_limit": 5, "bots": 1 });
    let mut since = json!(2);
    for (wait, seat, function, mut arguments) in [
        (1_000, &gus, "set_leet99_settings", settings),
        (1_000, &hal, "set_leet99_ready", json!({ "is_ready": true })),
        (1_000, &hal, "send_leet99_chat", chat(" ")),
        (0, &hal, "send_leet99_chat", chat(&"x".repeat(201))),
        (0, &hal, "send_leet99_chat", chat("hello")),
        (1_000, &gus, "start_leet99_match", json!({ "match": 0 })),
        (6_000, &gus, "submit_leet99_solution", submit(1, json!("[1, 2]"))),
        (0, &gus, "submit_leet99_solution", submit(2, json!("[1, 2]"))),
        (2_000, &gus, "submit_leet99_solution", submit(3, Value::Null)),
        (1_000, &gus, "log_leet99_action", logged(4, "buy", "hint")),
        (1_000, &gus, "log_leet99_action", logged(5, "aim", "top_score")),
        (0, &gus, "log_leet99_action", logged(6, "solve", "echo")),
    ] {
        r.db.wait(wait);
        arguments["since"] = since;
        since = r.act(seat, function, arguments)["snapshot"]["version"].take();
    }
    let from_version = |mut arguments: Value| {
        arguments["since"] = 9_999.into();
        arguments
    };
    let (watch, share) = (json!({ "match": 1, "seat": 1 }), |source: &str| json!({ "match": 1, "source": source }));
    for (seat, function, arguments) in [
        (&hal, "watch_leet99_source", watch.clone()),
        (&gus, "share_leet99_source", share("pass")),
        (&hal, "log_leet99_action", from_version(logged(7, "forfeit", ""))),
        (&hal, "watch_leet99_source", watch.clone()),
        (&gus, "share_leet99_source", share(&"x".repeat(50_001))),
        (&gus, "share_leet99_source", share("return x")),
        (&hal, "watch_leet99_source", watch),
    ] {
        r.db.wait(1_000);
        r.act(seat, function, arguments);
    }
    for nonce in 100..596 {
        r.db.wait(700);
        for seat in [&gus, &hal] {
            r.db.call("log_leet99_action", seat.add_to(from_version(logged(nonce, "aim", "random"))));
        }
    }
    r.act(&gus, "log_leet99_action", from_version(logged(8, "aim", "random")));
    r.db.wait(1_000);
    r.act(&gus, "end_leet99_match", from_version(json!({ "match": 1 })));
}

fn problems(r: &mut Recorder) {
    let dealt = r.call("deal_leet99_problem", json!({ "wanted": null, "seen": "" }));
    let revision = &dealt["problem"]["revision"];
    for (problem, revision, outputs) in [
        ("echo", revision, "[1, 2]"),
        ("echo", revision, "[1, 3]"),
        ("nothing", revision, "[]"),
        ("echo", &json!("stale"), "[]"),
        ("echo", revision, &"x".repeat(100_001)),
    ] {
        r.call("judge_leet99_solution", json!({ "problem": problem, "revision": revision, "outputs": outputs }));
    }
}

fn limits(r: &mut Recorder) {
    let newcomer = json!({ "token": token("Ivy"), "name": "Ivy" });
    for (setting, function, arguments) in [
        ("most_live_rooms", "create_duel", newcomer.clone()),
        ("most_rooms_created", "create_duel", newcomer),
        ("most_wrong_codes", "join_duel", json!({ "token": token("Ivy"), "name": "Ivy", "code": "AEIOU" })),
        ("most_pictures", "reserve_picture", json!({ "token": token("Ivy"), "bytes": 1 })),
        ("most_uploads", "reserve_picture", json!({ "token": token("Ivy"), "bytes": 1 })),
        ("most_submits", "judge_leet99_solution", json!({ "problem": "echo", "revision": null, "outputs": "[]" })),
    ] {
        r.db.run(&format!("update private.settings set {setting} = 0"));
        r.call(function, arguments);
        r.db.run(&format!("update private.settings set {setting} = default"));
    }
    r.db.wait(2 * 86_400_000);
    let expired = r.db.value("select sweep_pictures('{}')");
    assert_eq!(expired, json!([{ "path": r.db.value("select path from private.pictures"), "s3_url": null }]));
}

//! Every parser of ours, on noise and on damaged copies of real input. None may panic.
//! `PROPTEST_CASES` runs more.

use duelz_client::duel::Duel;
use duelz_client::error::ClientError;
use duelz_client::leet99::Leet99;
use duelz_client::race::Race;
use duelz_client::realtime::{Event, Socket};
use duelz_client::room::{Effect, Ending, Entrance, Game, Room};
use duelz_client::settings::Settings;
use duelz_rules::code::RoomCode;
use duelz_rules::duel::scoring;
use duelz_rules::leet99::data::{as_python, same_data};
use duelz_rules::name::Name;
use duelz_rules::race::board::Piece;
use duelz_rules::race::board::Slot;
use duelz_rules::race::picture;
use duelz_rules::race::standings::standings;
use duelz_rules::round::answer;
use duelz_rules::time::DeviceTime;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const DUEL_REPLY: &str = r#"{"now": 5000, "presence": 4000, "private": {"slot": 1, "round": 2, "answer": null}, "snapshot": {
    "id": "a", "version": 3, "code": "KXRT", "due_at": 9000, "settled_at": 1000, "is_rematch": false, "rematch_id": null,
    "players": [{"name": "A", "left": false, "ready": true, "answered": false}],
    "round": {"number": 2, "kind": "anagram", "starts_at": 4000, "playback_ms": 0, "prompt": "GADERN"},
    "results": [{"kind": "x", "solution": "1", "attempts": [null, {"answer": "1", "correct": true, "ms_remaining": 9, "score": 100}]}]}}"#;

const RACE_REPLY: &str = r#"{"now": 5000, "private": {"seat": 1, "game": {"race": 1, "board": [null, 0, 2], "moves": 2}}, "update": {
    "version": 3, "since": 0, "seats": [{"number": 1, "name": "A", "away": false, "role": "plays", "wins": 0}],
    "header": {"id": "a", "code": null, "topic": "updates:a", "due_at": 9000, "host": 1, "is_locked": false, "seats": [1],
    "game": {"number": 1, "size": 3, "seed": 7, "picture": "reef", "starts_at": 4000, "is_over": false}},
    "game": {"racers": [{"seat": 1, "name": "A", "placed": 1, "moves": 2, "finish_ms": null}]}}}"#;

const LEET99_REPLY: &str = r#"{"now": 90000, "private": {"seat": 1, "game": {"number": 1, "has_forfeited": false, "last_submit_passed": true}},
    "call_at": 90100, "update": {"version": 3, "since": 0, "header": {"id": "a", "code": null, "topic": "updates:a", "due_at": null, "host": 1, "is_locked": false,
    "seats": [], "game": {"rules": 1, "number": 1, "is_playing": true, "ready": [1],
    "settings": {"minutes": 2, "mix": "moderate", "is_intense": false, "stack_limit": 5, "bots": 3}}},
    "game": {"watched": [], "chat": [{"number": 1, "name": "A", "text": "hi"}], "mark": {"at": 89000, "entries": 2},
    "setup": {"seed": 7, "starts_at": 1000, "settings": {"minutes": 2, "mix": "moderate", "is_intense": false, "stack_limit": 5, "bots": 3},
    "people": [[1, "A"]], "problems": [["g", "G", "garbage"], ["e", "E", "easy"], ["m", "M", "medium"], ["h", "H", "hard"]]},
    "log": [{"number": 1, "at": 5000, "seat": 1, "deed": "solve", "detail": "e"}, {"number": 2, "at": 6000, "seat": 1, "deed": "aim", "detail": "attackers"}]}}}"#;

const FRAME: &str =
    r#"{"topic": "realtime:a", "event": "phx_reply", "ref": "1", "payload": {"status": "ok", "payload": 1}}"#;

/// The text with a few of its values swapped for awkward ones.
fn damaged(text: &'static str) -> impl Strategy<Value = String> {
    let awkward =
        ["0", "-1", "3", "255", "4294967295", "9223372036854775807", "-9223372036854775808", "null", "\"\"", "[]"];
    prop::collection::vec((any::<Index>(), select(awkward.to_vec())), 0..4).prop_map(move |changes| {
        let mut parts: Vec<String> = text.split(": ").map(str::to_owned).collect();
        for (place, value) in changes {
            let part = place.get_mut(&mut parts);
            if let Some(end) = part.find([',', '}']).filter(|_| !part.starts_with(['[', '{'])) {
                part.replace_range(..end, value);
            }
        }
        parts.join(": ")
    })
}

fn room_after<G: Game>(reply: String) -> Room<G> {
    let mut room = Room::new("token".into(), Entrance::Return { room: "a".into() }, Vec::new());
    let Some(Effect::Call(call_id, _)) = room.poll(DeviceTime(0)).pop() else { panic!("the room should call at once") };
    room.handle_outcome(call_id, Ok(reply), DeviceTime(20));
    room.poll(DeviceTime(20));
    room.next_wake(DeviceTime(20));
    room
}

/// A group's first reply that is not a whole room can only come from a database that needs updating.
fn blames_the_database<G: Game>(room: &Room<G>) -> bool {
    room.ended() == Some(&Ending::Failed(ClientError::NotMigrated))
}

#[test]
fn the_undamaged_replies_are_read() {
    assert!(room_after::<Duel>(DUEL_REPLY.into()).view(DeviceTime(20)).unwrap().takes_answer());
    assert!(room_after::<Race>(RACE_REPLY.into()).view(DeviceTime(20)).unwrap().board_in_play().is_some());
    assert_eq!(
        room_after::<Leet99>(LEET99_REPLY.into()).view(DeviceTime(20)).unwrap().match_view().unwrap().settled.now,
        88_000
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cleaning_text_twice_changes_nothing(text in "(?s)(.{0,8}|\\?room=|[a-z0 \u{200B}-\u{200F}]{0,6}){0,4}") {
        if let Ok(name) = Name::parse(&text) {
            prop_assert_eq!(Name::parse(name.as_str()), Ok(name));
        }
        if let Ok(code) = RoomCode::parse(&text) {
            prop_assert_eq!(RoomCode::parse(code.as_str()), Ok(code));
        }
        if let Ok(clean) = answer::normalise(&text) {
            prop_assert_eq!(answer::normalise(&clean), Ok(clean));
        }
    }

    #[test]
    fn accepted_settings_are_safe_in_a_header(url in "(https?://)?[a-z./ ]{0,8}.?", key in "(sb_publishable_|eyJ)?[a-z.]{0,8}(?s).?") {
        if let Ok(settings) = Settings::new(&url, &key) {
            prop_assert!(settings.socket_url().bytes().all(|byte| byte.is_ascii_graphic()));
        }
    }

    #[test]
    fn a_frame_never_ends_the_connection(frame in damaged(FRAME)) {
        let mut socket = Socket::default();
        socket.listen_to(&["a".into()], DeviceTime(0));
        for event in [Event::Opened, Event::Text(frame)] {
            socket.poll(DeviceTime(0));
            socket.handle::<u8>(1, event, DeviceTime(0));
        }
        prop_assert_eq!(socket.poll(DeviceTime(0)), []);
    }

    #[test]
    fn a_duel_reply_is_played_or_asked_for_again(reply in damaged(DUEL_REPLY)) {
        let (mut room, now) = (room_after::<Duel>(reply), DeviceTime(30));
        room.next_redraw(now);
        room.view(now).map(|view| scoring::verdict(&view.duel.results, view.me));
        prop_assert_eq!(room.submit("1", now), Ok(()));
        room.move_on(now);
        prop_assert!(room.next_wake(now).is_some());
    }

    #[test]
    fn a_race_reply_is_played_or_asked_for_again(reply in damaged(RACE_REPLY), piece: u8, slot in 0..4_u8) {
        let (mut room, now) = (room_after::<Race>(reply), DeviceTime(30));
        room.stopwatch(now);
        room.move_piece(Piece(piece % 4), Some(Slot(slot)), now);
        room.view(now).map(|view| standings(&view.room.game));
        prop_assert!(room.next_wake(now).is_some() || blames_the_database(&room));
    }

    #[test]
    fn a_log_is_played_or_asked_for_again(reply in damaged(LEET99_REPLY)) {
        let (room, now) = (room_after::<Leet99>(reply), DeviceTime(30));
        room.next_redraw(now);
        if let Some(match_view) = room.view(now).as_ref().and_then(|view| view.match_view()) {
            prop_assert!(match_view.events().all(|event| event.at <= match_view.elapsed));
            prop_assert!(duelz_rules::leet99::standings::standings(&match_view.settled).len() >= 2);
        }
        prop_assert!(room.next_wake(now).is_some() || blames_the_database(&room));
    }

    #[test]
    fn junk_equals_no_result(junk in r#"[\[\]{}",:\\é0-6 ]{0,12}"#) {
        as_python(&junk);
        let expected = r#"[7, {"a": "b"}]"#;
        prop_assert!(!same_data(&junk, expected, true));
    }

    #[test]
    fn a_picture_header_is_only_ever_judged(
        magic in select(vec![&b"\xFF\xD8\xFF"[..], b"\x89PNG\r\n\x1a\n", b"GIF89a", b"RIFF\0\0\0\0WEBPVP8", b"\0\0\0\x10ftypavif\0\0\0\0"]),
        rest in prop::collection::vec(any::<u8>(), 0..64),
    ) {
        let start = [magic, &rest].concat();
        picture::why_undecodable(&start);
        prop_assert!(matches!(picture::check_file(100, &start), Ok(()) | Err(picture::PictureError::TooManyPixels)));
    }
}

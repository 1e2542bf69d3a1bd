//! One address can't use up what the whole project shares.

use crate::duel::{ANN, BOB, Duel, create, join, token};
use crate::groups::Group;
use crate::leet99_room::lobby;
use referee_tests::Referee;
use serde_json::{Value, json};

const LIVE_CODES: &str = "select count(*) from private.room_codes where expires_at > private.now()";

#[test]
fn at_an_addresss_limit_or_the_projects_a_silent_room_that_nobody_joined_gives_way() {
    for (setting, refusal) in [("most_rooms_held", "too_many_open_rooms"), ("most_live_rooms", "server_full")] {
        let mut duel = Duel::full();
        duel.db.run(&format!("update private.settings set {setting} = 2"));
        let unjoined = create(&mut duel.db, &token(1))["snapshot"]["code"].take();
        assert_eq!(create(&mut duel.db, &token(2))["refused"], refusal);
        duel.db.wait(600_000);
        assert_eq!(create(&mut duel.db, &token(2))["refused"], Value::Null);
        assert_eq!(create(&mut duel.db, &token(3))["refused"], refusal);
        assert_eq!(join(&mut duel.db, &token(4), &unjoined)["refused"], "unknown_code");
        assert_eq!(duel.column("room_code"), duel.code);

        duel.db.address = "203.0.113.2".into();
        assert_eq!(create(&mut duel.db, &token(5))["refused"].is_null(), setting == "most_rooms_held");
    }
}

#[test]
fn an_emptied_group_and_a_duel_with_a_rematch_give_their_codes_back() {
    let mut group = Group::of(2);
    let live = [0, 1].map(|player| {
        group.call("leave_room", player, json!({}));
        group.db.value(LIVE_CODES)
    });
    assert_eq!(live, [1, 0]);

    let mut duel = Duel::finished();
    for _ in 0..3 {
        duel.id = duel.call("rematch_duel", ANN, json!({}))["snapshot"]["rematch_id"].clone();
        assert_eq!(duel.db.value("select count(*) from private.room_codes"), 1);
        duel.heartbeat(BOB);
        duel.play_out();
    }
}

#[test]
fn leaving_and_coming_back_is_broadcast_twelve_times_and_play_still_is() {
    let mut duel = Duel::in_round();
    let sent = ["leave_duel", "read_duel"].repeat(50).into_iter().map(|function| {
        duel.call(function, BOB, json!({}));
        duel.db.sent.len()
    });
    assert_eq!(sent.sum::<usize>(), 11, "the join was the first");
    duel.submit(BOB, 1, "1", 0);
    assert_eq!(duel.channels_sent_on(), ["round_results"]);
}

#[test]
fn pictures_count_by_their_real_bytes_and_an_unused_reservation_lapses() {
    let mut db = Referee::on_moved_clock();
    let reserve = |db: &mut Referee, address: &str, bytes: u32| {
        db.address = address.into();
        db.call("reserve_picture", json!({ "token": ANN, "bytes": bytes }))["refused"].is_null()
    };
    let upload_all = |db: &mut Referee, size: u32| {
        db.run(&format!(
            r#"insert into storage.objects (bucket_id, name, metadata) select 'pictures', path, '{{"size": {size}}}'
               from private.pictures where path not in (select name from storage.objects)"#
        ));
    };
    db.run("update private.settings set most_picture_bytes_a_day = 1000000");
    assert_eq!([1, 1].map(|bytes| reserve(&mut db, "a", bytes)), [true, false], "one byte may become a megabyte");
    db.wait(15 * 60_000);
    assert!(reserve(&mut db, "a", 1));
    db.run("delete from private.pictures where reserved_at < private.now()");
    upload_all(&mut db, 900_000);
    assert_eq!([100_001, 100_000].map(|bytes| reserve(&mut db, "a", bytes)), [false, true]);
    for _ in 0..5 {
        assert!(reserve(&mut db, "b", 1));
        upload_all(&mut db, 1);
    }
    assert!(!reserve(&mut db, "b", 1), "a tiny picture counts as 200 KB");
}

#[test]
fn an_address_that_has_stored_its_days_share_can_add_nothing_but_plays_its_match_out() {
    let mut room = lobby(2);
    room.call("start_leet99_match", 0, json!({ "since": 0, "match": 0 }));
    room.db.wait(5_000);
    room.db.run("update private.settings set most_stored_bytes_a_day = (select bytes from private.stored_bytes)");
    let logged = |deed| json!({ "since": 0, "match": 1, "nonce": 1, "deed": deed, "detail": "" });
    let refused = [
        create(&mut room.db, ANN),
        room.join(2),
        room.call("send_leet99_chat", 0, json!({ "since": 0, "nonce": 1, "line": "hi" })),
        room.db.call("reserve_picture", json!({ "token": ANN, "bytes": 1 })),
    ];
    assert_eq!(refused.map(|mut reply| reply["refused"].take()), ["too_much_stored"; 4]);
    assert_eq!(room.call("log_leet99_action", 0, logged("aim"))["refused"], Value::Null);
    room.db.wait(86_400_000);
    assert_eq!(create(&mut room.db, ANN)["refused"], Value::Null);
    assert_eq!(room.db.value("select count(*) from private.stored_bytes"), 1, "yesterday's addresses are forgotten");
}

//! Reserving, signing and sweeping pictures.

use crate::duel::{ANN, BOB};
use referee_tests::Referee;
use referee_tests::room::Reply;
use serde_json::{Value, json};

fn reserve(db: &mut Referee) -> Value {
    db.call("reserve_picture", json!({ "token": ANN, "bytes": 1_000 }))
}

fn upload(db: &mut Referee, path: &Value) -> bool {
    let insert = format!(
        "set local role anon; insert into storage.objects (bucket_id, name) values ('pictures', '{}')",
        path.as_str().unwrap()
    );
    db.admin.batch_execute(&insert).is_ok()
}

fn create(db: &mut Referee, token: &str, path: &Value) -> Value {
    db.call("create_race", json!({ "token": token, "name": "Ann", "size": 3, "picture": path }))
}

/// From Amazon's "Authenticating Requests: Using Query Parameters", with its example credentials.
#[test]
fn the_signer_reproduces_the_published_example() {
    let url = Referee::on_moved_clock().value(
        "select private.presign(
           (true, 'https://examplebucket.s3.amazonaws.com', 'us-east-1', 'AKIAIOSFODNN7EXAMPLE', 'wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY'),
           'GET', 'test.txt', '2013-05-24T00:00:00Z', 86400)",
    );
    let expected = "https://examplebucket.s3.amazonaws.com/test.txt?X-Amz-Algorithm=AWS4-HMAC-SHA256\
        &X-Amz-Credential=AKIAIOSFODNN7EXAMPLE%2F20130524%2Fus-east-1%2Fs3%2Faws4_request&X-Amz-Date=20130524T000000Z\
        &X-Amz-Expires=86400&X-Amz-SignedHeaders=host\
        &X-Amz-Signature=aeeed9bbccd4d02ee5c0109b86d86835f995330da4c265957d157751f604d404";
    assert_eq!(url, expected);
}

#[test]
fn only_a_fresh_reservation_is_uploaded_once_and_only_its_uploader_can_use_it() {
    let mut db = Referee::on_moved_clock();
    let [path, lapsed] = [(); 2].map(|()| reserve(&mut db)["path"].clone());
    assert_eq!(create(&mut db, ANN, &path)["refused"], "bad_picture");
    assert_eq!(
        [upload(&mut db, &json!("mine.jpg")), upload(&mut db, &path), upload(&mut db, &path)],
        [false, true, false]
    );
    db.wait(15 * 60_000);
    assert!(!upload(&mut db, &lapsed));
    assert_eq!(create(&mut db, BOB, &path)["refused"], "bad_picture");
    assert_eq!(db.value("select count(*) from private.rooms"), 0);
    let url = create(&mut db, ANN, &path).room()["game"]["picture"].clone();
    assert_eq!(url, format!("/storage/v1/object/public/pictures/{}", path.as_str().unwrap()));

    assert_eq!(db.call("reserve_picture", json!({ "token": ANN, "bytes": 1_000_001 }))["refused"], "bad_picture");
    db.run("update private.settings set most_pictures = 1");
    assert_eq!(reserve(&mut db)["refused"], "too_many_pictures");
}

#[test]
fn the_sweep_names_pictures_whose_room_has_been_idle_for_a_day() {
    let mut db = Referee::on_moved_clock();
    let [used, abandoned] = [(); 2].map(|()| reserve(&mut db)["path"].clone());
    upload(&mut db, &used);
    let room = create(&mut db, ANN, &used).room()["id"].clone();
    db.wait(3_600_000);
    db.call("read_room", json!({ "room": room, "token": ANN }));
    db.wait(24 * 3_600_000);
    assert_eq!(db.value("select sweep_pictures('{}')"), json!([{ "path": abandoned, "s3_url": null }]));
    db.wait(1);
    assert_eq!(
        db.value(&format!("select sweep_pictures('{{{abandoned}}}')")),
        json!([{ "path": used, "s3_url": null }])
    );
}

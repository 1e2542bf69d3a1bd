//! What the referee needs of Supabase, and how it copes without it.

use crate::duel::{BOB, Duel, join};
use referee_tests::Referee;
use serde_json::json;

#[test]
fn a_missing_failing_or_blocked_broadcast_fails_no_action() {
    for (fault, other_connection) in [
        ("drop function realtime.send", ""),
        ("drop schema realtime cascade", ""),
        (
            "create or replace function realtime.send(payload jsonb, event text, topic text, private boolean default true)
             returns void language plpgsql as $$ begin raise 'no partition'; end $$",
            "",
        ),
        ("", "begin; lock table realtime.messages"),
    ] {
        let mut duel = Duel::waiting();
        let mut other = duel.db.another_connection();
        duel.db.run(fault);
        other.run(other_connection);
        assert_eq!(join(&mut duel.db, BOB, &duel.code)["private"]["slot"], 2, "{fault}{other_connection}");
        assert_eq!(duel.db.sent, []);
    }
}

#[test]
fn the_set_up_that_a_project_may_refuse_can_be_repeated() {
    let mut db = Referee::on_moved_clock();
    for _ in 0..2 {
        db.run("set local role postgres; call private.allow_listening(); call private.allow_uploading()");
    }
    assert_eq!(db.value("select count(*) from pg_policies"), 2);
}

#[test]
fn the_local_database_sorts_and_times_out_as_a_hosted_one_does() {
    let mut db = Referee::on_moved_clock();
    assert_eq!(db.value("select array['a' < 'B', lower('É') = 'é']"), json!([true, true]));
    assert_eq!(db.value("select rolconfig from pg_roles where rolname = 'anon'"), json!(["statement_timeout=3s"]));
}

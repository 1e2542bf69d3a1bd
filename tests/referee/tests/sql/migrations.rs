//! The migrations apply as Supabase applies them.

use duelz_stack::database::{migrate, migration_files};
use referee_tests::{CLUSTER, scratch_folder};
use std::fs;
use std::process::Command;

#[test]
fn the_official_cli_applies_them_as_a_role_that_is_no_superuser() {
    let name = CLUSTER.new_database(false);
    let home = scratch_folder("cli-home");
    fs::create_dir_all(&home).unwrap();
    let push = Command::new(duelz_stack::repository().join("node_modules/.bin/supabase"))
        .args(["db", "push", "--yes", &format!("--remote={}?sslmode=disable", CLUSTER.url("postgres", &name))])
        .current_dir(duelz_stack::repository())
        .envs([("DO_NOT_TRACK", "1"), ("SUPABASE_TELEMETRY_DISABLED", "1"), ("SUPABASE_NO_UPDATE_NOTIFIER", "1")])
        .env("HOME", home)
        .output()
        .unwrap();
    assert!(push.status.success(), "{push:?}");

    let check = "select (select count(*) from supabase_migrations.schema_migrations), rolsuper,
                   create_duel(repeat('x', 32), 'Ann') -> 'snapshot' ->> 'code'
                 from pg_roles where rolname = current_user";
    let row = CLUSTER.connect("postgres", &name).query_one(check, &[]).unwrap();
    assert_eq!((row.get(0), row.get(1)), (migration_files().unwrap().len() as i64, false));
    assert_eq!(row.get::<_, String>(2).len(), 4);
}

#[test]
fn the_local_stack_applies_only_pending_ones_and_notices_an_edit() {
    let mut db = CLUSTER.connect("postgres", &CLUSTER.new_database(true));
    let folder = scratch_folder("migrations");
    fs::create_dir_all(&folder).unwrap();
    let extra = folder.join("99990101000000_extra.sql");
    let files = [migration_files().unwrap(), vec![extra.clone()]].concat();

    fs::write(&extra, "create table extra (); select broken").unwrap();
    assert!(migrate(&mut db, &files).unwrap_err().to_string().contains("99990101000000_extra.sql failed"));
    fs::write(&extra, "create table extra ()").unwrap();
    assert_eq!([migrate(&mut db, &files).unwrap(), migrate(&mut db, &files).unwrap()], [1, 0]);
    fs::write(&extra, "create table other ()").unwrap();
    assert!(migrate(&mut db, &files).unwrap_err().to_string().contains("changed after it was applied"));
}

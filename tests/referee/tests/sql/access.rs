//! All that the API's roles can reach, against what they are meant to.

use duelz_stack::database::{OPEN_DEFAULT_PRIVILEGES, migrate, migration_files};
use duelz_stack::postgres_server::SUPERUSER;
use postgres::Client;
use referee_tests::api::documented_functions;
use referee_tests::{CLUSTER, Referee};

/// Every privilege on our schemas, whether it was granted to the role or to everyone.
const PRIVILEGES: &str = "
    select proname || '(' || pg_get_function_identity_arguments(oid) || ')' from pg_proc
    where pronamespace::regnamespace::text in ('public', 'private') and has_function_privilege($1, oid, 'execute')
    union all
    select 'table ' || relname from pg_class
    where relnamespace::regnamespace::text in ('public', 'private') and case relkind
      when 'S' then has_sequence_privilege($1, oid, 'usage, select, update')
      when 'i' then false when 'c' then false
      else has_table_privilege($1, oid, 'delete, truncate, trigger') or has_any_column_privilege($1, oid, 'select, insert, update, references')
    end
    union all
    select 'schema private' where has_schema_privilege($1, 'private', 'usage, create')";

fn column(db: &mut Client, query: &str, role: Option<&str>) -> Vec<String> {
    let rows = match role {
        Some(role) => db.query(query, &[&role]),
        None => db.query(query, &[]),
    };
    let mut values: Vec<String> = rows.unwrap().iter().map(|row| row.get(0)).collect();
    values.sort();
    values
}

#[test]
fn anon_and_authenticated_can_run_the_documented_functions_and_reach_nothing_else() {
    for defaults in ["", OPEN_DEFAULT_PRIVILEGES] {
        let mut db = CLUSTER.connect("postgres", &CLUSTER.new_database(false));
        db.batch_execute(defaults).unwrap();
        migrate(&mut db, &migration_files().unwrap()).unwrap();
        // The upload policy runs the first as `anon`, who can't name it: the schema is closed.
        let mut expected = [vec!["awaits_upload(object_name text)".to_owned()], documented_functions()].concat();
        expected.sort();
        assert_eq!(column(&mut db, PRIVILEGES, Some("anon")), expected);
        assert_eq!(column(&mut db, PRIVILEGES, Some("authenticated")), expected);
    }
}

#[test]
fn every_table_has_row_security_and_the_only_policies_are_for_listening_and_uploading() {
    let mut db = CLUSTER.connect(SUPERUSER, &CLUSTER.new_database(true));
    let unguarded =
        "select tablename::text from pg_tables where schemaname in ('public', 'private') and not rowsecurity";
    assert_eq!(column(&mut db, unguarded, None), [""; 0]);
    let policies = "select distinct concat_ws(' ', cmd, schemaname, tablename, roles) from pg_policies";
    assert_eq!(
        column(&mut db, policies, None),
        ["INSERT storage objects {anon,authenticated}", "SELECT realtime messages {anon,authenticated}"]
    );
}

#[test]
fn anon_can_neither_read_a_table_nor_send_a_broadcast() {
    let mut db = Referee::on_moved_clock();
    let as_anon = |db: &mut Referee, sql: &str| db.admin.batch_execute(&format!("set local role anon; {sql}"));
    for table in ["duels", "duel_players", "round_results", "private.cards"] {
        let error = as_anon(&mut db, &format!("select from {table}")).unwrap_err();
        assert_eq!(error.code().unwrap().code(), "42501");
    }
    as_anon(&mut db, "select realtime.send('{}', 'snapshot', 'duels:' || gen_random_uuid())").unwrap();
    assert_eq!(db.value("select count(*) from realtime.messages"), 0);
}

#[test]
fn functions_pin_their_search_path_and_pass_safeupdate() {
    let mut db = CLUSTER.connect(SUPERUSER, &CLUSTER.new_database(true));
    let unpinned = r#"select proname::text from pg_proc where prosecdef and not coalesce(proconfig @> '{"search_path=\"\""}', false)"#;
    assert_eq!(column(&mut db, unpinned, None), [""; 0]);

    // Supabase refuses an UPDATE or DELETE with no WHERE, even inside a function.
    let writes = r"
        select statement from pg_proc, regexp_split_to_table(regexp_replace(prosrc, '--[^\n]*', '', 'g'), ';') as statement
        where pronamespace::regnamespace::text in ('public', 'private') and statement ~ '(update|delete from) (public|private)\.'";
    let writes = column(&mut db, writes, None);
    assert!(writes.len() >= 8, "the search no longer finds the statements");
    for statement in writes {
        let outside_brackets: String = (statement.chars())
            .scan(0, |depth, c| {
                *depth += i32::from(c == '(') - i32::from(c == ')');
                Some(if *depth == 0 { c } else { ' ' })
            })
            .collect();
        assert!(outside_brackets.split_whitespace().any(|word| word == "where"), "{statement}");
    }
}

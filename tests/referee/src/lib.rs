//! A migrated database on real PostgreSQL, called as `anon` with a clock that tests move.

pub mod api;
pub mod fuzz;
pub mod leet99_player;
pub mod load;
pub mod matches;
pub mod model_players;
pub mod room;
pub mod simulation;

use duelz_client::refusal::{Refusal, other_game};
use duelz_client::settings::PROTOCOL;
use duelz_stack::database;
use duelz_stack::postgres_server::{PostgresServer, SUPERUSER};
use postgres::{Client, SimpleQueryMessage};
use serde_json::Value;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{LazyLock, Mutex};

/// Where every moved clock starts.
pub const EPOCH: i64 = 1_800_000_000_000;

/// Lets a call return the broadcasts that it made.
const RECORD_BROADCASTS: &str = "
    create function realtime.record() returns trigger language plpgsql as $$ begin
      perform set_config('test.sent', concat_ws(E'\\n', nullif(current_setting('test.sent', true), ''),
        json_build_array(new.topic, new.payload, new.private)), true);
      return null;
    end $$;
    create trigger record after insert on realtime.messages for each row execute function realtime.record()";

/// A sequence, because every connection sees it move at once.
const MOVABLE_CLOCK: &str = "
    create sequence private.test_clock;
    grant select on private.test_clock to postgres;
    create or replace function private.now() returns timestamptz language sql volatile
    return 'epoch'::timestamptz + pg_sequence_last_value('private.test_clock') * interval '1 ms'";

/// `./run test` runs a sample of each long sweep, and `./run test full` all of it.
pub fn sample_or_all<T>(sample: T, all: T) -> T {
    if std::env::var_os("TEST_FULL").is_some() { all } else { sample }
}

pub fn scratch_folder(name: &str) -> PathBuf {
    duelz_stack::repository().join(format!(".local/scratch/{name}-{}", std::process::id()))
}

pub struct Cluster {
    server: PostgresServer,
    /// Copying a template needs it to be idle.
    copying: Mutex<()>,
    databases: AtomicU32,
}

/// One for all the tests of a program. It stops when the program does.
pub static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| Cluster::start(&["fsync=off"]));

impl Cluster {
    pub fn start(settings: &[&str]) -> Self {
        Self::start_in("postgres", settings)
    }

    /// A program with two clusters gives each a `name` of its own.
    pub fn start_in(name: &str, settings: &[&str]) -> Self {
        let server = PostgresServer::start(&scratch_folder(name), settings).unwrap();
        let cluster = Self { server, copying: Mutex::new(()), databases: AtomicU32::new(0) };
        database::install_platform(&mut cluster.connect(SUPERUSER, "postgres")).unwrap();
        database::migrate(&mut cluster.connect("postgres", "postgres"), &database::migration_files().unwrap()).unwrap();
        cluster
    }

    pub fn url(&self, role: &str, database: &str) -> String {
        self.server.url(role, database)
    }

    pub fn connect(&self, role: &str, database: &str) -> Client {
        database::connect(&self.url(role, database)).unwrap()
    }

    /// The name of a new database, with the migrations applied or with only Supabase's schemas.
    pub fn new_database(&self, migrated: bool) -> String {
        let name = format!("test_{}", self.databases.fetch_add(1, Ordering::Relaxed));
        let template = if migrated { "postgres" } else { "template0" };
        let _copying = self.copying.lock();
        self.connect(SUPERUSER, "template1")
            .batch_execute(&format!("create database {name} template {template}"))
            .unwrap();
        if !migrated {
            database::install_platform(&mut self.connect(SUPERUSER, &name)).unwrap();
        }
        name
    }
}

pub struct Referee {
    url: String,
    pub admin: Client,
    /// As the gateway would report it.
    pub address: String,
    /// What calls give as their `content-language`.
    pub language: &'static str,
    /// Today's, except in the tests of earlier releases.
    pub protocol: u32,
    /// The topic and snapshot of each broadcast that the last call made.
    pub sent: Vec<(String, Value)>,
}

impl Referee {
    pub fn on_real_clock(cluster: &Cluster) -> Self {
        let mut referee = Self::at(cluster.url(SUPERUSER, &cluster.new_database(true)));
        referee.run(RECORD_BROADCASTS);
        referee
    }

    pub fn on_moved_clock() -> Self {
        let mut referee = Self::on_real_clock(&CLUSTER);
        referee.run(MOVABLE_CLOCK);
        referee.set_time(EPOCH);
        referee
    }

    /// A database with only the migrations of an earlier release, given the version of its last one.
    pub fn of_release(last_version: u64) -> Self {
        let mut referee = Self::at(CLUSTER.url(SUPERUSER, &CLUSTER.new_database(false)));
        referee.migrate(&database::migration_files_up_to(last_version).unwrap());
        referee.run(RECORD_BROADCASTS);
        referee.run(MOVABLE_CLOCK);
        referee.set_time(EPOCH);
        referee
    }

    /// Applies those that are pending, as the role that a deploy uses.
    pub fn migrate(&mut self, files: &[PathBuf]) -> usize {
        let name = self.value("select current_database()");
        database::migrate(&mut CLUSTER.connect("postgres", name.as_str().unwrap()), files).unwrap()
    }

    pub fn draw_codes_from(&mut self, letters: &str) {
        self.run(&format!(
            "create or replace function private.code_letters() returns text language sql return '{letters}'"
        ));
    }

    pub fn another_connection(&self) -> Self {
        Self::at(self.url.clone())
    }

    pub fn at(url: String) -> Self {
        let mut admin = database::connect(&url).unwrap();
        // Supabase's limit for `anon`, which Lite doesn't have.
        admin.batch_execute("set statement_timeout = '3s'").unwrap();
        Self { url, admin, address: "203.0.113.1".into(), language: "", protocol: PROTOCOL, sent: Vec::new() }
    }

    pub fn run(&mut self, sql: &str) {
        self.admin.batch_execute(sql).unwrap();
    }

    /// The one value that a query gives, as JSON.
    pub fn value(&mut self, query: &str) -> Value {
        let json: Option<String> =
            self.admin.query_one(&format!("select to_jsonb(({query}))::text"), &[]).unwrap().get(0);
        json.map_or(Value::Null, |json| serde_json::from_str(&json).unwrap())
    }

    pub fn now(&mut self) -> i64 {
        self.value("select private.epoch_ms(private.now())").as_i64().unwrap()
    }

    pub fn set_time(&mut self, epoch_ms: i64) {
        self.run(&format!("select setval('private.test_clock', {epoch_ms})"));
    }

    pub fn wait(&mut self, ms: i64) {
        let now = self.now();
        self.set_time(now + ms);
    }

    pub fn call(&mut self, function: &str, arguments: Value) -> Value {
        let reply: Value = serde_json::from_str(&self.try_call(function, &arguments).unwrap()).unwrap();
        if let Some(code) = reply["refused"].as_str() {
            assert!(code.parse::<Refusal>().is_ok() || other_game(code).is_some(), "`Refusal` lacks {code}");
        }
        reply
    }

    /// Calls as PostgREST does: one transaction, as `anon`, with arguments by name.
    pub fn try_call(&mut self, function: &str, arguments: &Value) -> Result<String, postgres::Error> {
        let named =
            arguments.as_object().unwrap().iter().map(|(name, value)| format!("\"{name}\" => {}", literal(value)));
        let messages = self.admin.simple_query(&format!(
            r#"set local role anon;
               set local request.headers = '{{"x-forwarded-for": "{}", "content-language": "{}", "x-client-info": "{}"}}';
               select public.{function}({}), current_setting('test.sent', true)"#,
            self.address,
            self.language,
            if self.protocol == 1 { String::new() } else { format!("duelz/{}", self.protocol) },
            named.collect::<Vec<_>>().join(", ")
        ))?;
        let Some(SimpleQueryMessage::Row(row)) =
            messages.iter().rfind(|message| matches!(message, SimpleQueryMessage::Row(_)))
        else {
            unreachable!("a select gives a row");
        };
        let broadcast = |line| {
            let (topic, snapshot, is_private): (String, Value, bool) = serde_json::from_str(line).unwrap();
            assert!(is_private, "anyone could forge a broadcast on the public channel {topic}");
            (topic, snapshot)
        };
        self.sent = row.get(1).unwrap_or_default().lines().map(broadcast).collect();
        Ok(row.get(0).unwrap().to_owned())
    }
}

pub fn literal(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::String(text) => format!("'{}'", text.replace('\'', "''")),
        Value::Array(items) => {
            format!("'{{{}}}'", items.iter().map(Value::to_string).collect::<Vec<_>>().join(",").replace('\'', "''"))
        }
        other => format!("'{other}'"),
    }
}

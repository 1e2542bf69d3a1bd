//! The part of Supabase Realtime that Duelz uses: broadcasts from the database to channels whose
//! policy lets `anon` listen. What the real server refuses or drops, so does this.

mod connection;
mod frame;
mod limits;

pub use limits::RealtimeLimits;

use crate::{database, notifications};
use anyhow::Result;
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use frame::Version;
use limits::Limiter;
use serde_json::Value;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;
use tokio::sync::{Mutex, broadcast};
use tokio_postgres::types::Type;
use tokio_postgres::{Client, NoTls};

/// A socket that falls this many messages behind loses some, as it may on the real server.
const BACKLOG: usize = 4_096;

#[derive(Debug)]
struct Broadcast {
    id: String,
    topic: String,
    private: bool,
    event: String,
    payload: Value,
}

#[derive(Clone)]
pub struct Relay {
    broadcasts: broadcast::Sender<Arc<Broadcast>>,
    policy_checker: Arc<Mutex<Client>>,
    limiter: Arc<Mutex<Limiter>>,
}

impl Relay {
    pub async fn start(database_url: &str, limits: RealtimeLimits) -> Result<Self> {
        let (checker, connection) = tokio_postgres::connect(database_url, NoTls).await?;
        tokio::spawn(connection);
        let (listener, mut message_ids) = notifications::listen(database_url, "realtime_messages").await?;
        listener.batch_execute("set synchronous_commit = off").await?;

        let relay = Self {
            broadcasts: broadcast::Sender::new(BACKLOG),
            policy_checker: Arc::new(Mutex::new(checker)),
            limiter: Arc::new(Mutex::new(Limiter::new(limits))),
        };
        let Self { broadcasts, limiter, .. } = relay.clone();
        tokio::spawn(async move {
            let take =
                "delete from realtime.messages where id = $1::uuid returning topic, private, event, payload::text";
            while let Some(id) = message_ids.recv().await {
                let Ok(row) = listener.query_typed_one(take, &[(&id, Type::TEXT)]).await else { continue };
                let mut limiter = limiter.lock().await;
                if limiter.is_streaming(Instant::now()) {
                    // Each socket that it goes to is billed too, and finds out there that the rate is used up.
                    limiter.try_bill(Instant::now());
                    let payload = serde_json::from_str(row.get(3)).unwrap_or_default();
                    let message = Broadcast { id, topic: row.get(0), private: row.get(1), event: row.get(2), payload };
                    let _ = broadcasts.send(Arc::new(message));
                }
            }
        });
        Ok(relay)
    }

    /// The real server makes its tables when a project's first client joins, not with the database.
    async fn install_schema(&self) -> Result<()> {
        let checker = self.policy_checker.lock().await;
        if checker.query_one("select to_regclass('realtime.messages') is null", &[]).await?.get(0) {
            checker.batch_execute(database::REALTIME_SCHEMA).await?;
        }
        Ok(())
    }

    /// The real server's test: can `anon` see a probe row for this topic?
    async fn may_listen(&self, topic: &str) -> Result<bool> {
        let mut checker = self.policy_checker.lock().await;
        let probe = checker.transaction().await?;
        let insert = "insert into realtime.messages (topic, extension) values ($1, 'broadcast') returning id::text";
        let id: String = probe.query_one(insert, &[&topic]).await?.get(0);
        probe
            .execute("select set_config('realtime.topic', $1, true), set_config('role', 'anon', true)", &[&topic])
            .await?;
        let seen = probe.query_opt("select from realtime.messages where id = $1::text::uuid", &[&id]).await?;
        probe.rollback().await?;
        Ok(seen.is_some())
    }
}

pub async fn upgrade(
    State(relay): State<Relay>,
    Query(query): Query<HashMap<String, String>>,
    socket: WebSocketUpgrade,
) -> Response {
    if query.get("apikey").is_none_or(|key| key != crate::PUBLISHABLE_KEY) {
        return (StatusCode::UNAUTHORIZED, "Invalid API key").into_response();
    }
    let version = match query.get("vsn").map(String::as_str) {
        None | Some("1.0.0") => Version::Objects,
        Some("2.0.0") => Version::Arrays,
        Some(_) => return (StatusCode::BAD_REQUEST, "Unsupported vsn").into_response(),
    };
    socket.on_upgrade(move |socket| connection::run(socket, version, relay))
}

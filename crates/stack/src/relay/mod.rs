//! The part of Supabase Realtime that Duelz uses: broadcasts from the database to channels whose
//! policy lets `anon` listen. What the real server refuses or drops, so does this.

mod connection;
mod frame;

use anyhow::Result;
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use frame::Version;
use futures_util::StreamExt;
use serde_json::Value;
use std::collections::HashMap;
use std::sync::Arc;
use tokio::sync::{Mutex, broadcast, mpsc};
use tokio_postgres::{AsyncMessage, Client, NoTls};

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
}

impl Relay {
    pub async fn start(database_url: &str) -> Result<Self> {
        let (checker, connection) = tokio_postgres::connect(database_url, NoTls).await?;
        tokio::spawn(connection);

        let (listener, mut connection) = tokio_postgres::connect(database_url, NoTls).await?;
        let (notify, mut notified) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut messages = futures_util::stream::poll_fn(|context| connection.poll_message(context));
            while let Some(Ok(message)) = messages.next().await {
                if let AsyncMessage::Notification(notification) = message {
                    let _ = notify.send(notification.payload().to_owned());
                }
            }
        });
        listener.batch_execute("set synchronous_commit = off; listen realtime_messages").await?;
        let take =
            "delete from realtime.messages where id = $1::text::uuid returning topic, private, event, payload::text";
        let take = listener.prepare(take).await?;

        let broadcasts = broadcast::Sender::new(BACKLOG);
        let sender = broadcasts.clone();
        tokio::spawn(async move {
            while let Some(id) = notified.recv().await {
                let Ok(row) = listener.query_one(&take, &[&id]).await else { continue };
                let payload = serde_json::from_str(row.get(3)).unwrap_or_default();
                let message = Broadcast { id, topic: row.get(0), private: row.get(1), event: row.get(2), payload };
                let _ = sender.send(Arc::new(message));
            }
        });
        Ok(Self { broadcasts, policy_checker: Arc::new(Mutex::new(checker)) })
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

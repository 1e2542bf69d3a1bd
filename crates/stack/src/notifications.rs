//! PostgreSQL's `listen` and `notify`.

use anyhow::Result;
use futures_util::StreamExt;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio_postgres::{AsyncMessage, Client, NoTls};

/// A new connection, and the payload of each notification on `channel`. They stop when the client is dropped.
pub async fn listen(database_url: &str, channel: &str) -> Result<(Client, UnboundedReceiver<String>)> {
    let (client, mut connection) = tokio_postgres::connect(database_url, NoTls).await?;
    let (sender, payloads) = unbounded_channel();
    tokio::spawn(async move {
        let mut messages = futures_util::stream::poll_fn(|context| connection.poll_message(context));
        while let Some(Ok(message)) = messages.next().await {
            if let AsyncMessage::Notification(notification) = message {
                let _ = sender.send(notification.payload().to_owned());
            }
        }
    });
    client.batch_execute(&format!("listen {channel}")).await?;
    Ok((client, payloads))
}

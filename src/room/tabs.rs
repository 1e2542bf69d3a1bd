//! Which tab is playing a seat. Only one does, so that two never overwrite each other's unsent actions.
//!
//! Tabs talk through localStorage, because plain HTTP has no Web Locks. A seat's record holds the id of the
//! page that claimed it last, and whether that page is open.

use crate::browser::storage::Store;
use crate::browser::{random_bytes, window};
use duelz_client::room::seat;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;

const OPEN: &str = "open";
const CLOSED: &str = "closed";
/// Another tab wants to know if this one is running. It answers by writing `OPEN` again.
const ASKED: &str = "asked";
/// A tab that has crashed, or that a phone has frozen, never answers.
const ANSWER_TIMEOUT_MS: u32 = 1_000;
const ANSWER_CHECK_MS: u32 = 20;

fn key(token: &str) -> String {
    format!("duelz.tab.{token}")
}

fn read(token: &str) -> Option<(String, String)> {
    Store::Browser.read(&key(token))
}

fn write(token: &str, page: &str, state: &str) {
    Store::Browser.write(&key(token), (page, state));
}

pub fn forget(token: &str) {
    Store::Browser.remove(&key(token));
}

pub async fn is_played_elsewhere(token: &str) -> bool {
    let Some((page, _)) = read(token).filter(|(_, state)| state != CLOSED) else { return false };
    // Writing the value that is there already would send no event.
    write(token, &page, OPEN);
    write(token, &page, ASKED);
    for _ in 0..ANSWER_TIMEOUT_MS / ANSWER_CHECK_MS {
        TimeoutFuture::new(ANSWER_CHECK_MS).await;
        if let Some((_, state)) = read(token).filter(|(_, state)| state != ASKED) {
            return state == OPEN;
        }
    }
    false
}

#[derive(Clone)]
struct Record {
    token: String,
    page: String,
}

impl Record {
    fn is_taken(&self) -> bool {
        read(&self.token).is_some_and(|(page, _)| page != self.page)
    }

    fn set(&self, state: &str) {
        if read(&self.token).is_some_and(|(page, _)| page == self.page) {
            write(&self.token, &self.page, state);
        }
    }
}

/// This page's claim to a seat, until it is dropped or another tab makes its own.
pub struct Claim {
    record: Record,
    _listeners: [EventListener; 3],
}

impl Claim {
    /// `on_taken` runs when another tab claims the seat.
    pub fn new(token: &str, on_taken: impl Fn() + Copy + 'static) -> Self {
        let record = Record { token: token.to_owned(), page: seat::token(random_bytes()) };
        write(token, &record.page, OPEN);
        let _listeners = [("storage", OPEN), ("pageshow", OPEN), ("pagehide", CLOSED)].map(|(event, state)| {
            let record = record.clone();
            EventListener::new(&window(), event, move |_| match record.is_taken() {
                true => on_taken(),
                false if event == "storage" && read(&record.token).is_none_or(|(_, state)| state != ASKED) => {}
                false => record.set(state),
            })
        });
        Self { record, _listeners }
    }

    /// A frozen page may miss the event, so check this before saving anything.
    pub fn is_taken(&self) -> bool {
        self.record.is_taken()
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.record.set(CLOSED);
    }
}

//! Which tab is playing a seat. Only one does, so that two never overwrite each other's unsent actions.
//!
//! Tabs talk through the storage that they share, because plain HTTP has no Web Locks. A seat's record holds the
//! id of the page that claimed it last, and that page's state.

use super::Storage;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PageState {
    Open,
    Closed,
    /// Another tab wants to know if the page is running. It answers by writing `Open` again. One that has crashed,
    /// or that a phone has frozen, never does.
    Asked,
}

fn key(token: &str) -> String {
    format!("duelz.tab.{token}")
}

fn read(browser: &impl Storage, token: &str) -> Option<(String, PageState)> {
    browser.read(&key(token))
}

fn write(browser: &impl Storage, token: &str, page: &str, state: PageState) {
    browser.write(&key(token), (page, state));
}

pub(super) fn forget(browser: &impl Storage, token: &str) {
    browser.remove(&key(token));
}

/// Of the page that claimed the seat last.
pub(super) fn state(browser: &impl Storage, token: &str) -> PageState {
    read(browser, token).map_or(PageState::Closed, |(_, state)| state)
}

/// Asks the page that claimed the seat last whether it is running, unless it said that it closed.
pub(super) fn ask(browser: &impl Storage, token: &str) {
    let Some((page, state)) = read(browser, token) else { return };
    if state != PageState::Closed {
        // Writing the value that is there already would send no event.
        write(browser, token, &page, PageState::Open);
        write(browser, token, &page, PageState::Asked);
    }
}

/// A page's claim to a seat, which lasts until another page makes its own.
#[derive(Clone)]
pub struct Claim<S> {
    browser: S,
    token: String,
    page: String,
}

impl<S: Storage> Claim<S> {
    /// `page` is drawn at random.
    pub fn make(browser: S, token: &str, page: String) -> Self {
        write(&browser, token, &page, PageState::Open);
        Self { browser, token: token.to_owned(), page }
    }

    pub fn is_taken(&self) -> bool {
        read(&self.browser, &self.token).is_some_and(|(page, _)| page != self.page)
    }

    /// Does nothing once the seat is taken or forgotten.
    pub fn set_state(&self, state: PageState) {
        if read(&self.browser, &self.token).is_some_and(|(page, _)| page == self.page) {
            write(&self.browser, &self.token, &self.page, state);
        }
    }

    /// Call it when another tab has written to storage.
    pub fn answer_if_asked(&self) {
        if state(&self.browser, &self.token) == PageState::Asked {
            self.set_state(PageState::Open);
        }
    }
}

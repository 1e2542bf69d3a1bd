//! Code that a reload finds again. It is never run by itself, since it may be what crashed the tab.

use serde::{Deserialize, Serialize};

const MAX_DRAFTS: usize = 4;

/// An owner, which is a seat or the warm-up, has one draft: that of its latest task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftKey {
    pub owner: String,
    pub task: String,
}

/// Newest first, as the browser stores them.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts(Vec<(DraftKey, String)>);

impl Drafts {
    pub fn find(&self, key: &DraftKey) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, code)| code.as_str())
    }

    pub fn save(&mut self, key: &DraftKey, code: &str) {
        self.0.retain(|(other, _)| other.owner != key.owner);
        self.0.insert(0, (key.clone(), code.to_owned()));
        self.0.truncate(MAX_DRAFTS);
    }
}

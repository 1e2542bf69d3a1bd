//! Code that a reload finds again. It is never run by itself, since it may be what crashed the tab.

use serde::{Deserialize, Serialize};

const MAX_DRAFTS: usize = 4;
const MAX_EARLIER_DRAFTS: usize = 100;
const MAX_EARLIER_BYTES: usize = 500_000;

/// An owner, which is a seat or the warm-up, has one current draft: that of its latest task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftKey {
    pub owner: String,
    pub task: String,
}

impl DraftKey {
    /// For what the player makes of this draft after its match.
    pub fn later(&self) -> Self {
        Self { owner: "review".into(), task: format!("{} {}", self.owner, self.task) }
    }
}

/// Newest first, as the browser stores them.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts(Vec<(DraftKey, String)>);

impl Drafts {
    pub fn find(&self, key: &DraftKey) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, code)| code.as_str())
    }

    /// For the current drafts, which are few because each key press stores them all. Returns the ones replaced.
    pub fn save(&mut self, key: &DraftKey, code: &str) -> Self {
        self.0.retain(|(other, _)| other != key);
        let mut replaced: Vec<_> = self.0.extract_if(.., |(other, _)| other.owner == key.owner).collect();
        self.0.insert(0, (key.clone(), code.to_owned()));
        replaced.extend(self.0.drain(MAX_DRAFTS.min(self.0.len())..));
        Self(replaced)
    }

    /// For the earlier drafts, which a review shows. The oldest make room.
    pub fn keep(&mut self, replaced: Self) {
        self.0.retain(|(key, _)| replaced.find(key).is_none());
        self.0.splice(..0, replaced.0);
        self.0.truncate(MAX_EARLIER_DRAFTS);
        let mut bytes = 0;
        self.0.retain(|(_, code)| {
            bytes += code.len();
            bytes <= MAX_EARLIER_BYTES
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

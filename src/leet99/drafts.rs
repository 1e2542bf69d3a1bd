//! Code that a reload finds again. It is never run by itself, since it may be what killed the tab.

use crate::browser::storage::Store;
use serde::{Deserialize, Serialize};

const DRAFTS: &str = "duelz.leet99.drafts";
const MAX_DRAFTS: usize = 4;

/// An owner, which is a seat or the warm-up, has one draft: that of its latest task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub owner: String,
    pub task: String,
}

fn stored() -> Vec<(Label, String)> {
    Store::Browser.read(DRAFTS).unwrap_or_default()
}

pub fn find(label: &Label) -> Option<String> {
    stored().into_iter().find(|(other, _)| other == label).map(|(_, code)| code)
}

pub fn save(label: &Label, code: &str) {
    let mut drafts = stored();
    drafts.retain(|(other, _)| other.owner != label.owner);
    drafts.insert(0, (label.clone(), code.to_owned()));
    drafts.truncate(MAX_DRAFTS);
    Store::Browser.write(DRAFTS, drafts);
}

//! The number of a room's snapshot.

use serde::{Deserialize, Serialize};

/// It rises by one with each change to the room, so of two snapshots the higher is the newer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Version(pub u32);

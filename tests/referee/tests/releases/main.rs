//! What each earlier release offered and stored, against today's code. docs/extending.md says how to add one.

mod calls;
mod protocol_1;
mod recorder;
mod seat;
mod standings;
mod upgrade;

use referee_tests::Referee;
use serde::Deserialize;

#[derive(Deserialize)]
struct Release {
    number: u32,
    last_migration: u64,
    protocol: u32,
    leet99_rules: u32,
    games: Vec<String>,
    /// How many its docs list.
    refusals: usize,
}

impl Release {
    fn all() -> Vec<Self> {
        serde_json::from_str(include_str!("../../../fixtures/releases/releases.json")).unwrap()
    }

    /// With only this release's migrations.
    fn own_database(&self) -> Referee {
        let mut db = Referee::of_release(self.last_migration);
        db.protocol = self.protocol;
        db
    }

    /// Today's, called as this release's pages do.
    fn todays_database(&self) -> Referee {
        let mut db = Referee::on_moved_clock();
        db.protocol = self.protocol;
        db
    }
}

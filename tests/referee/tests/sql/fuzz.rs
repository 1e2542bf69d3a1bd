//! The fuzzer, beside a duel in each of its phases.

use crate::duel::{ANN, BOB, Duel};
use duelz_rules::Rng;
use duelz_rules::leet99::setup::RULES_VERSION;
use rand::SeedableRng;
use referee_tests::fuzz::fuzz;
use referee_tests::sample_or_all;
use serde_json::json;

#[test]
fn no_argument_causes_an_error() {
    let mut rng = Rng::seed_from_u64(1);
    for mut duel in [Duel::waiting(), Duel::counting_down(), Duel::in_round(), Duel::finished()] {
        let room = json!({ "id": duel.id, "code": duel.code });
        fuzz(&mut duel.db, room, [ANN, BOB], RULES_VERSION, sample_or_all(400, 2_000), &mut rng);
    }
}

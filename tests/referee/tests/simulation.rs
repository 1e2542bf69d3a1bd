//! Seeded random games. `./run simulate DUELS FIRST_SEED` plays more, or one again.

use referee_tests::simulation::seeds::Seeds;
use referee_tests::simulation::{Conditions, Duellist};
use referee_tests::{Referee, sample_or_all};

/// A group's game makes far more calls, so fewer of them are played.
const DUELS_PER_GROUP_GAME: u64 = 10;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name)
        .map_or(default, |value| value.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

fn seeds(duels_per_game: u64) -> Seeds {
    let (count, first) = (setting("DUELS", sample_or_all(60, 240)).div_ceil(duels_per_game), setting("FIRST_SEED", 0));
    Seeds { range: first..first + count, has_release_1: false }
}

#[test]
fn random_duels_lose_no_seat_and_no_answer() {
    seeds(1).play_duels();
}

#[test]
fn random_parties_lose_no_seat_and_no_answer() {
    seeds(DUELS_PER_GROUP_GAME).play_parties();
}

#[test]
fn random_races_lose_no_seat_and_no_move() {
    seeds(DUELS_PER_GROUP_GAME).play_races();
}

#[test]
fn random_matches_lose_no_seat_and_no_action() {
    seeds(DUELS_PER_GROUP_GAME).play_matches();
}

#[test]
fn a_duel_costs_at_most_45_billed_messages() {
    let mut referee = Referee::on_moved_clock();
    for seed in 0..5 {
        let pair = Duellist::pair(Conditions::Good, 1);
        let billed = seeds(1).play(seed, Conditions::Good, pair, &mut referee).billed_messages;
        assert!((20..=45).contains(&billed), "{billed} messages with seed {seed}");
    }
}

//! Seeded random duels. `./run simulate DUELS FIRST_SEED` plays more, or one again.

use referee_tests::simulation::{Conditions, Game};
use referee_tests::{EPOCH, Referee};
use std::panic::{AssertUnwindSafe, catch_unwind};

const WORKERS: u64 = 2;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name)
        .map_or(default, |value| value.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

fn play(seed: u64, conditions: Conditions, referee: &mut Referee) -> Game {
    let duels = if conditions == Conditions::Faulty && seed.is_multiple_of(5) { 2 } else { 1 };
    // Hours apart, so that codes are reclaimed and old duels deleted along the way.
    let mut game = Game::new(seed, conditions, duels, EPOCH + seed as i64 * 3_600_000);
    referee.run(&format!("select setseed(1.0 / {})", seed + 1));
    while game.next_event_at().is_some() {
        game.step(referee, Referee::set_time);
    }
    game.check(referee);
    game
}

#[test]
fn random_duels_end_alike_on_both_phones() {
    let (duels, first) = (setting("DUELS", 240), setting("FIRST_SEED", 0));
    std::thread::scope(|scope| {
        for worker in 0..WORKERS {
            scope.spawn(move || {
                let mut referee = Referee::on_moved_clock();
                for seed in (first + worker..first + duels).step_by(WORKERS as usize) {
                    let conditions = if seed % 7 == 0 { Conditions::Laggy } else { Conditions::Faulty };
                    let played = catch_unwind(AssertUnwindSafe(|| play(seed, conditions, &mut referee)));
                    assert!(played.is_ok(), "seed {seed} failed. Play it again with: ./run simulate 1 {seed}");
                }
            });
        }
    });
    println!("{duels} duels from seed {first} ended alike on both phones");
}

#[test]
fn a_duel_costs_at_most_45_billed_messages() {
    let mut referee = Referee::on_moved_clock();
    for seed in 0..5 {
        let billed = play(seed, Conditions::Good, &mut referee).billed_messages;
        assert!((20..=45).contains(&billed), "{billed} messages with seed {seed}");
    }
}

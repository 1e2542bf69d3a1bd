//! Seeded random games. `./run simulate DUELS FIRST_SEED` plays more, or one again.

use duelz_rules::leet99::setup::Settings;
use referee_tests::leet99_player::answers;
use referee_tests::matches::DEFAULTS;
use referee_tests::simulation::{Conditions, Duellist, Leet99Person, PartyGuest, Person, Racer, Simulation};
use referee_tests::{EPOCH, Referee};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

const WORKERS: u64 = 2;
/// A group's game makes far more calls, so fewer of them are played.
const DUELS_PER_GROUP_GAME: u64 = 10;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name)
        .map_or(default, |value| value.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

fn play<P: Person>(seed: u64, conditions: Conditions, people: Vec<P>, referee: &mut Referee) -> Simulation<P> {
    referee.run(&format!("select setseed(1.0 / {})", seed + 1));
    // Hours apart, so that codes are reclaimed and old rooms deleted along the way.
    let mut simulation = Simulation::new(seed, conditions, people, EPOCH + seed as i64 * 3_600_000);
    // Every third room has release 1's clients in it too.
    simulation.is_release_1.iter_mut().skip(seed as usize % 2).step_by(2).for_each(|is_old| *is_old = seed % 3 == 1);
    simulation.play(referee)
}

fn play_seeds<P: Person>(name: &str, share: u64, people: impl Fn(u64, Conditions, &mut Referee) -> Vec<P> + Sync) {
    let (count, first) = (setting("DUELS", 240).div_ceil(share), setting("FIRST_SEED", 0));
    std::thread::scope(|scope| {
        for worker in 0..WORKERS {
            let people = &people;
            scope.spawn(move || {
                let mut referee = Referee::on_moved_clock();
                for seed in (first + worker..first + count).step_by(WORKERS as usize) {
                    let conditions = if seed % 7 == 0 { Conditions::Laggy } else { Conditions::Faulty };
                    let people = people(seed, conditions, &mut referee);
                    let played = catch_unwind(AssertUnwindSafe(|| drop(play(seed, conditions, people, &mut referee))));
                    assert!(played.is_ok(), "seed {seed} failed. Play it again with: ./run simulate 1 {seed}");
                }
            });
        }
    });
    println!("{count} {name} from seed {first} ended alike on every phone");
}

#[test]
fn random_duels_lose_no_seat_and_no_answer() {
    play_seeds("duels", 1, |seed, conditions, _| {
        Duellist::pair(conditions, if conditions == Conditions::Faulty && seed.is_multiple_of(5) { 2 } else { 1 })
    });
}

#[test]
fn random_parties_lose_no_seat_and_no_answer() {
    play_seeds("parties", DUELS_PER_GROUP_GAME, |seed, _, _| PartyGuest::group(2 + seed as usize % 4));
}

#[test]
fn random_races_lose_no_seat_and_no_move() {
    play_seeds("races", DUELS_PER_GROUP_GAME, |seed, _, _| Racer::group(1 + seed as usize % 4, 4));
}

#[test]
fn random_matches_lose_no_seat_and_no_action() {
    let settings = Settings { minutes: 2, stack_limit: 5, bots: 10, ..DEFAULTS };
    play_seeds("matches", DUELS_PER_GROUP_GAME, |seed, _, referee| {
        Leet99Person::group(1 + seed as usize % 4, settings, 8_000, &Rc::new(answers(referee)))
    });
}

#[test]
fn a_duel_costs_at_most_45_billed_messages() {
    let mut referee = Referee::on_moved_clock();
    for seed in 0..5 {
        let billed = play(seed, Conditions::Good, Duellist::pair(Conditions::Good, 1), &mut referee).billed_messages;
        assert!((20..=45).contains(&billed), "{billed} messages with seed {seed}");
    }
}

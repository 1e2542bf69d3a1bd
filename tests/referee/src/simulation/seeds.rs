//! Plays a run of seeded games, each of which checks itself.

use super::{Conditions, Duellist, Leet99Person, PartyGuest, Person, Racer, Simulation};
use crate::leet99_player::answers;
use crate::matches::DEFAULTS;
use crate::{EPOCH, Referee};
use duelz_rules::duel::options::Options;
use duelz_rules::leet99::setup::Settings;
use duelz_rules::puzzles::Level;
use duelz_rules::puzzles::anagram::Words;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

const WORKERS: usize = 2;

pub struct Seeds {
    pub range: Range<u64>,
    /// Whether every second phone is one of release 1's.
    pub has_release_1: bool,
}

impl Seeds {
    pub fn play_duels(&self) {
        self.play_all("duels", |seed, conditions, _| {
            let duels = if conditions == Conditions::Faulty && seed.is_multiple_of(5) { 2 } else { 1 };
            let options = Options {
                is_mix: seed % 2 == 1,
                level: Level::ALL[(seed as usize + 1) % 3],
                words: Words::ALL[seed as usize % Words::ALL.len()],
            };
            Duellist::pair(conditions, duels).into_iter().map(|duellist| duellist.with_options(options)).collect()
        });
    }

    pub fn play_parties(&self) {
        self.play_all("parties", |seed, _, _| PartyGuest::group(2 + seed as usize % 4));
    }

    pub fn play_races(&self) {
        self.play_all("races", |seed, _, _| Racer::group(1 + seed as usize % 4, 4));
    }

    pub fn play_matches(&self) {
        let settings = Settings { minutes: 2, stack_limit: 5, bots: 10, ..DEFAULTS };
        self.play_all("matches", |seed, _, referee| {
            Leet99Person::group(1 + seed as usize % 4, settings, 8_000, &Rc::new(answers(referee)))
        });
    }

    pub fn play<P: Person>(
        &self,
        seed: u64,
        conditions: Conditions,
        people: Vec<P>,
        referee: &mut Referee,
    ) -> Simulation<P> {
        referee.run(&format!("select setseed(1.0 / {})", seed + 1));
        // Hours apart, so that codes are reclaimed and old rooms deleted along the way.
        let mut simulation = Simulation::new(seed, conditions, people, EPOCH + seed as i64 * 3_600_000);
        for is_release_1 in simulation.is_release_1.iter_mut().skip(seed as usize % 2).step_by(2) {
            *is_release_1 = self.has_release_1;
        }
        simulation.play(referee)
    }

    fn play_all<P: Person>(&self, name: &str, people: impl Fn(u64, Conditions, &mut Referee) -> Vec<P> + Sync) {
        let play_share = |worker| {
            let mut referee = Referee::on_moved_clock();
            for seed in self.range.clone().skip(worker).step_by(WORKERS) {
                let conditions = if seed % 7 == 0 { Conditions::Laggy } else { Conditions::Faulty };
                let people = people(seed, conditions, &mut referee);
                let played = catch_unwind(AssertUnwindSafe(|| drop(self.play(seed, conditions, people, &mut referee))));
                assert!(played.is_ok(), "seed {seed} failed. Play it again with: ./run simulate 1 {seed}");
            }
        };
        std::thread::scope(|scope| {
            for worker in 0..WORKERS {
                scope.spawn(move || play_share(worker));
            }
        });
        println!("{} {name} from seed {} ended alike on every phone", self.range.clone().count(), self.range.start);
    }
}

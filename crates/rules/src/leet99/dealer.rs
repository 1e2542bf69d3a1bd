//! One player's supply of problems.

use super::Difficulty;
use super::setup::Setup;
use crate::Rng;
use rand::RngExt;

/// Difficulties come from a bag that holds the mix exactly, so that nobody gets a long run of hard problems.
const BAG_SIZE: usize = 20;

/// A problem in a player's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealtProblem {
    /// Its place in the setup's list.
    pub problem: u16,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Dealer {
    rng: Rng,
    bag: Vec<Difficulty>,
    /// By difficulty.
    unseen: [Vec<u16>; 4],
}

/// Draws as a `u32`, since a `usize` is narrower in WASM.
fn remove_random<T>(from: &mut Vec<T>, rng: &mut Rng) -> T {
    from.swap_remove(rng.random_range(0..from.len() as u32) as usize)
}

impl Dealer {
    pub fn new(rng: Rng) -> Self {
        Self { rng, bag: Vec::new(), unseen: Default::default() }
    }

    pub fn deal(&mut self, setup: &Setup) -> DealtProblem {
        if self.bag.is_empty() {
            let shares = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].into_iter();
            for (difficulty, percent) in shares.zip(setup.settings.mix.percentages()) {
                self.bag.extend(std::iter::repeat_n(difficulty, percent * BAG_SIZE / 100));
            }
        }
        let difficulty = remove_random(&mut self.bag, &mut self.rng);
        self.deal_of(difficulty, setup)
    }

    pub fn deal_of(&mut self, difficulty: Difficulty, setup: &Setup) -> DealtProblem {
        let pool = &mut self.unseen[difficulty as usize];
        if pool.is_empty() {
            pool.extend(
                (0..)
                    .zip(&setup.problems)
                    .filter(|(_, listed)| listed.difficulty == difficulty)
                    .map(|(place, _)| place),
            );
        }
        DealtProblem { problem: remove_random(pool, &mut self.rng), difficulty }
    }
}

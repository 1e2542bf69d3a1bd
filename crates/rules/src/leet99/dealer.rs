//! One player's supply of problems.

use super::Difficulty;
use super::setup::{Mix, Setup};
use crate::Rng;
use rand::RngExt;

/// Difficulties come from a bag that holds the mix exactly, so that nobody gets a long run of hard problems.
const BAG_SIZE: usize = 20;
/// The problems that a player starts with: one open, and the rest stacked.
pub(super) const OPENERS: usize = 3;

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

    /// A host's set may lack a difficulty, and the easiest that it has then stands in.
    pub fn deal_of(&mut self, wanted: Difficulty, setup: &Setup) -> DealtProblem {
        let is_listed = |difficulty: &Difficulty| setup.problems.iter().any(|listed| listed.difficulty == *difficulty);
        let choices = [wanted, Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        let difficulty = choices.into_iter().find(is_listed).unwrap_or(wanted);
        self.refill(difficulty, setup);
        DealtProblem { problem: remove_random(&mut self.unseen[difficulty as usize], &mut self.rng), difficulty }
    }

    /// An easy one and, in the Beginner mix, a first step while there are any.
    pub fn deal_opener(&mut self, setup: &Setup) -> DealtProblem {
        if setup.settings.mix != Mix::Beginner {
            return self.deal_of(Difficulty::Easy, setup);
        }
        self.refill(Difficulty::Easy, setup);
        let pool = &mut self.unseen[Difficulty::Easy as usize];
        let mut first_steps = pool.clone();
        first_steps.retain(|&problem| setup.problems[usize::from(problem)].is_first_step);
        if first_steps.is_empty() {
            return self.deal_of(Difficulty::Easy, setup);
        }
        let problem = remove_random(&mut first_steps, &mut self.rng);
        pool.retain(|&other| other != problem);
        DealtProblem { problem, difficulty: Difficulty::Easy }
    }

    /// Every problem but the garbage, once: as the host picked them, or else as they would be dealt.
    pub fn deal_all(&mut self, setup: &Setup) -> Vec<DealtProblem> {
        let listed =
            (0..).zip(&setup.problems).map(|(problem, listed)| DealtProblem { problem, difficulty: listed.difficulty });
        let mut left: Vec<_> = listed.filter(|dealt| dealt.difficulty != Difficulty::Garbage).collect();
        if setup.settings.is_picked {
            return left;
        }
        let mut order = Vec::new();
        for turn in 0..2 * left.len() {
            let dealt = if turn < OPENERS { self.deal_opener(setup) } else { self.deal(setup) };
            if let Some(place) = left.iter().position(|&other| other == dealt) {
                order.push(left.remove(place));
            }
        }
        order.append(&mut left);
        order
    }

    fn refill(&mut self, difficulty: Difficulty, setup: &Setup) {
        let pool = &mut self.unseen[difficulty as usize];
        if pool.is_empty() {
            let listed = (0..).zip(&setup.problems).filter(|(_, listed)| listed.difficulty == difficulty);
            pool.extend(listed.map(|(place, _)| place));
        }
    }
}

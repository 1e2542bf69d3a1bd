//! Practice's rivals. A bot's answer to a card, and its time, are drawn before the round starts.

use crate::Rng;
use crate::puzzles::{anagram, arithmetic, sequence};
use crate::round::{Attempt, ROUND_TIME};
use crate::time::Millis;
use rand::RngExt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// The usual time, and the right answers in 100, at each level. These are estimates: no people were timed.
type Skill = [(Millis, u32); 3];

const AT_ANAGRAMS: Skill = [(16_000, 55), (10_000, 75), (5_500, 92)];
const AT_SEQUENCES: Skill = [(5_000, 65), (3_400, 82), (2_200, 95)];
/// It also serves for a kind that has none of its own.
const AT_SUMS: Skill = [(11_000, 70), (6_500, 86), (3_600, 95)];

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As in `practice/?bot=easy`.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Easy bot", "Medium bot", "Hard bot"][self as usize]
    }

    /// None if the bot runs out of time. `answers` is not empty.
    pub fn attempt(self, kind: &str, answers: &[String], rng: &mut Rng) -> Option<Attempt> {
        let is_anagram = kind == anagram::KIND.id;
        let skill = match kind {
            _ if is_anagram => AT_ANAGRAMS,
            _ if kind == sequence::KIND.id => AT_SEQUENCES,
            _ => AT_SUMS,
        };
        let (usual_time, right_in_100) = skill[self as usize];
        // A product of two factors has a long slow tail, as people's times do.
        let taken = usual_time * rng.random_range(700..1_350) * rng.random_range(700..1_350) / 1_000_000;
        let is_right = rng.random_range(0..100) < right_in_100;
        let answer = match is_right {
            true => answers[0].clone(),
            // Someone who misses an anagram has usually not seen the word at all.
            false if is_anagram && rng.random_range(0..3) > 0 => return None,
            false if kind == arithmetic::KIND.id => miscount(&answers[0], rng)?,
            false => swap_neighbours(&answers[0], rng)?,
        };
        let correct = answers.contains(&answer);
        (taken < ROUND_TIME).then(|| Attempt::new(answer, correct, ROUND_TIME - taken))
    }
}

/// A carry that was lost or counted twice, or a slip in the units.
fn miscount(result: &str, rng: &mut Rng) -> Option<String> {
    let error = [-10, -10, 10, 10, -2, -1, 1, 2][rng.random_range(0..8u32) as usize];
    Some((result.parse::<i32>().ok()? + error).abs().to_string())
}

fn swap_neighbours(answer: &str, rng: &mut Rng) -> Option<String> {
    let mut characters: Vec<char> = answer.chars().collect();
    let pairs = u32::try_from(characters.len()).ok()?.checked_sub(1).filter(|&pairs| pairs > 0)?;
    let first = rng.random_range(0..pairs) as usize;
    characters.swap(first, first + 1);
    Some(characters.into_iter().collect())
}

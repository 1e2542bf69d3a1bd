//! Practice's rivals. A bot's answer to a card, and its time, are drawn before the round starts.

use crate::Rng;
use crate::puzzles::{self, anagram, arithmetic, levels_of, sequence};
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

/// Each bot's usual time and its mistakes, in hundredths of the middling adult's in a kind's `LEVELS`.
const TIMES: [Millis; 3] = [160, 100, 55];
const MISTAKES: [u32; 3] = [180, 100, 33];
const MOST_MISTAKES_IN_100: u32 = 75;
const LONGEST_USUAL_TIME: Millis = 25_000;
const SHORTEST_TIME: Millis = 1_000;

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As in `practice/?bot=easy`.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// None if the bot runs out of time. `answers` is not empty.
    pub fn attempt(self, kind: &str, level: puzzles::Level, answers: &[String], rng: &mut Rng) -> Option<Attempt> {
        let is_anagram = kind == anagram::KIND.id;
        let is_number = kind != sequence::KIND.id && answers[0].bytes().all(|byte| byte.is_ascii_digit());
        let adult = levels_of(kind).unwrap_or(&arithmetic::LEVELS);
        let usual_time = (adult.bot_ms[level as usize] * TIMES[self as usize] / 100).min(LONGEST_USUAL_TIME);
        let mistakes_in_100 = ((100 - adult.bot_right_in_100[level as usize]) * MISTAKES[self as usize]).div_ceil(100);
        // A product of two factors has a long slow tail, as people's times do.
        let taken = usual_time * rng.random_range(700..1_350) * rng.random_range(700..1_350) / 1_000_000;
        let taken = taken.max(SHORTEST_TIME);
        let is_right = rng.random_range(0..100) >= mistakes_in_100.min(MOST_MISTAKES_IN_100);
        let answer = match is_right {
            true => answers[0].clone(),
            // Someone who misses an anagram has usually not seen the word at all.
            false if is_anagram && rng.random_range(0..3) > 0 => return None,
            false if is_number => miscount(&answers[0], rng)?,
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

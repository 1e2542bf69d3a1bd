//! From a fragment to a challenge. Anyone can forge one, so nothing in it is trusted.

use super::envelope::open;
use super::{CLASSIC_FORMAT, Challenge, FIRST_RIGHT, FORMAT, LinkError, NO_ANSWER, RELEASED_NO_NAME, WRONG};
use crate::duel::ROUNDS;
use crate::duel::options::Options;
use crate::duel::snapshot::RoundResult;
use crate::name::Name;
use crate::puzzles::anagram::Words;
use crate::puzzles::{self, Level, PuzzleKind};
use crate::round::{Attempt, ROUND_TIME, answer};
use crate::time::Millis;

/// `kinds` are those that the page can play.
pub fn read(fragment: &str, kinds: &[&PuzzleKind]) -> Result<Challenge, LinkError> {
    let bytes = open(fragment).ok_or(LinkError::Damaged)?;
    let challenge = match bytes.split_first() {
        Some((&format @ (CLASSIC_FORMAT | FORMAT), rest)) => {
            Reader(rest).challenge(format).ok_or(LinkError::Damaged)?
        }
        Some((&format, _)) if format > FORMAT => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    };
    for round in &challenge.rounds {
        if !kinds.iter().any(|kind| kind.id == round.kind) {
            return Err(LinkError::Newer);
        } else if !puzzles::fits(&round.kind, &round.prompt, &round.answers) {
            return Err(LinkError::UnfitPuzzle);
        }
    }
    Ok(challenge)
}

/// Holds the bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn challenge(mut self, format: u8) -> Option<Challenge> {
        let options = match format {
            CLASSIC_FORMAT => Options::default(),
            _ => Options {
                is_mix: self.byte()? == 1,
                level: *Level::ALL.get(usize::from(self.byte()?))?,
                words: *Words::ALL.get(usize::from(self.byte()?))?,
            },
        };
        let players = self.byte().filter(|players| matches!(players, 1 | 2))?;
        let rounds = (0..ROUNDS).map(|_| self.round(players)).collect::<Option<_>>()?;
        let names = (0..players).map(|_| self.name()).collect::<Option<_>>()?;
        matches!(self.0, [] | [0]).then_some(Challenge { names, rounds, options })
    }

    fn round(&mut self, players: u8) -> Option<RoundResult> {
        let (kind, prompt) = (self.text()?, self.text()?);
        let answers: Vec<String> = (0..self.byte()?).map(|_| self.text()).collect::<Option<_>>()?;
        let attempts = (0..players).map(|_| self.attempt(&answers)).collect::<Option<_>>()?;
        Some(RoundResult { kind, solution: answers.first().cloned().unwrap_or_default(), prompt, answers, attempts })
    }

    fn attempt(&mut self, answers: &[String]) -> Option<Option<Attempt>> {
        let (answer, correct) = match self.byte()? {
            NO_ANSWER => return Some(None),
            WRONG => (answer::normalise(&self.text()?).ok()?, false),
            right => (answers.get(usize::from(right - FIRST_RIGHT))?.clone(), true),
        };
        let ms_remaining = Millis::from(u16::from_le_bytes([self.byte()?, self.byte()?]));
        (ms_remaining <= ROUND_TIME).then(|| Some(Attempt::new(answer, correct, ms_remaining)))
    }

    fn name(&mut self) -> Option<String> {
        let name = Name::parse(&self.text()?).ok().filter(|name| name.as_str() != RELEASED_NO_NAME);
        Some(name.as_ref().map_or("", Name::as_str).to_owned())
    }

    fn text(&mut self) -> Option<String> {
        let length = self.byte()?;
        String::from_utf8(self.0.split_off(..usize::from(length))?.to_vec()).ok()
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::super::envelope::seal;
    use super::*;
    use crate::Rng;
    use crate::puzzles::KINDS;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn a_later_format_asks_for_a_newer_page() {
        assert_eq!(read(&seal(vec![FORMAT + 1, 7, 7]), KINDS), Err(LinkError::Newer));
    }

    /// Small numbers pass for lengths and counts, so these get past the first fields.
    #[test]
    fn forged_bytes_under_a_right_checksum_are_refused() {
        let rng = &mut Rng::seed_from_u64(1);
        for _ in 0..20_000 {
            let rest = (0..rng.random_range(0..40)).map(|_| rng.random_range(0..3));
            assert!(read(&seal([FORMAT].into_iter().chain(rest).collect()), KINDS).is_err());
        }
    }
}

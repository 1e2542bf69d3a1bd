//! Puzzle Party: what everyone may see of a party, and its standings.

use crate::group::SeatNumber;
use crate::name::numbered_if_taken;
use crate::puzzles::anagram::Words;
use crate::ranking::{PlayerIndex, Standing, place_of, rank};
use crate::round::{ROUND_TIME, Round, Timeline};
use crate::time::{Millis, ServerTime};
use serde::Deserialize;
use settings::{Kinds, LevelChoice, Pace, Scoring};
use std::cmp::Reverse;

pub mod settings;

const RESULT_TIME: Millis = 6_000;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Party {
    /// Counts the room's parties.
    pub number: u32,
    /// See `private.hide_from_release_2` for the other name.
    #[serde(alias = "new_rounds")]
    pub rounds: u8,
    #[serde(default)]
    pub kinds: Kinds,
    #[serde(default)]
    pub level: LevelChoice,
    #[serde(default = "settings::usual_seconds")]
    pub seconds: u8,
    #[serde(default)]
    pub scoring: Scoring,
    #[serde(default)]
    pub pace: Pace,
    #[serde(default)]
    pub words: Words,
    /// The result on screen waits for the host or, once the next puzzle is released, the one after it will.
    #[serde(default)]
    pub is_held: bool,
    /// The round in play or the one to come.
    pub round: Option<Round>,
    /// The result of the newest round that is over.
    pub result: Option<RoundResult>,
    /// Every round's, once the party is over.
    #[serde(default)]
    pub results: Vec<RoundResult>,
    pub players: Vec<Player>,
    /// The players who have yet to answer anything.
    #[serde(default)]
    pub idle: Vec<SeatNumber>,
    /// How many have answered the round in play.
    #[serde(default)]
    pub answered: usize,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct RoundResult {
    pub number: u8,
    pub kind: String,
    #[serde(default)]
    pub prompt: String,
    pub solution: String,
    pub at: ServerTime,
}

/// As of the newest result. Times are shares of 30 s, whatever time the player had.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Player {
    pub seat: SeatNumber,
    pub name: String,
    pub total: u32,
    /// A wrong answer, or none, counts the whole round.
    pub total_time: Millis,
    pub last_score: u16,
    /// None for no answer.
    pub last_ms_remaining: Option<Millis>,
}

/// A row of the standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Row<'a> {
    pub place: usize,
    /// Places gained in the newest round. The first round changes none.
    pub gain: isize,
    pub player: &'a Player,
    /// With namesakes numbered.
    pub name: String,
    /// Someone has the same total, so time decided between them.
    pub is_tied: bool,
}

impl Player {
    pub fn last_time(&self) -> Millis {
        ROUND_TIME - self.last_ms_remaining.filter(|_| self.last_score > 0).unwrap_or(0).clamp(0, ROUND_TIME)
    }

    fn rank_key(&self) -> (Reverse<u32>, Millis) {
        (Reverse(self.total), self.total_time)
    }

    fn earlier_rank_key(&self) -> (Reverse<u32>, Millis) {
        (Reverse(self.total.saturating_sub(self.last_score.into())), (self.total_time - self.last_time()).max(0))
    }
}

impl Party {
    pub fn timeline(&self) -> Timeline<'_> {
        Timeline {
            round: self.round.as_ref(),
            rounds_over: self.rounds_over(),
            last_result_until: self.result.as_ref().map(|result| result.at + RESULT_TIME),
        }
    }

    pub fn rounds_over(&self) -> u8 {
        self.result.as_ref().map_or(0, |result| result.number)
    }

    pub fn player(&self, seat: SeatNumber) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Best first.
    pub fn standings(&self) -> Vec<Row<'_>> {
        let row = |Standing { place, player: index }| {
            let player = &self.players[index];
            let earlier_place = place_of(player, &self.players, Player::earlier_rank_key);
            Row {
                place,
                gain: if self.rounds_over() > 1 { earlier_place as isize - place as isize } else { 0 },
                player,
                name: self.name_of(index),
                is_tied: player.total > 0
                    && self.scoring == Scoring::Speed
                    && self.players.iter().filter(|other| other.total == player.total).count() > 1,
            }
        };
        rank(&self.players, Player::rank_key).into_iter().map(row).collect()
    }

    /// Nobody, if nobody scored.
    pub fn winners(&self) -> Vec<Row<'_>> {
        self.standings().into_iter().filter(|row| row.place == 1 && row.player.total > 0).collect()
    }

    /// The name and time of the quickest right answer in the newest result.
    pub fn quickest(&self) -> Option<(String, Millis)> {
        let right = self.players.iter().enumerate().filter(|(_, player)| player.last_score > 0);
        let (index, player) = right.min_by_key(|(_, player)| player.last_time())?;
        Some((self.name_of(PlayerIndex(index)), self.real_time(player.last_time())))
    }

    pub fn time_ms(&self) -> Millis {
        Millis::from(self.seconds) * 1_000
    }

    /// A player's time on the party's own clock. Someone's extra time doesn't show in it.
    pub fn real_time(&self, share: Millis) -> Millis {
        share * self.time_ms() / ROUND_TIME
    }

    pub fn is_waiting_for_host(&self) -> bool {
        self.is_held && self.round.as_ref().is_some_and(|round| round.prompt.is_none())
    }

    fn name_of(&self, index: PlayerIndex) -> String {
        numbered_if_taken(&self.players[index].name, self.players[..index.0].iter().map(|other| other.name.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After two rounds, each player's name, total, total time, and the second round's score and time left.
    fn party(players: &[(&str, u32, Millis, u16, Option<Millis>)]) -> Party {
        let player = |(seat, &(name, total, total_time, last_score, last_ms_remaining)): (u32, &(&str, _, _, _, _))| {
            Player { seat: SeatNumber(seat), name: name.into(), total, total_time, last_score, last_ms_remaining }
        };
        let result =
            RoundResult { number: 2, kind: "any".into(), prompt: "?".into(), solution: "1".into(), at: ServerTime(0) };
        let players = (1..).zip(players).map(player).collect();
        Party { number: 1, rounds: 3, seconds: 30, result: Some(result), players, ..Party::default() }
    }

    #[test]
    fn time_breaks_a_tie_and_equal_times_share_the_place() {
        let party = party(&[
            ("Ann", 240, 32_000, 0, None),
            ("Sam", 400, 19_001, 200, Some(20_000)),
            ("sam", 400, 19_000, 200, Some(20_500)),
            ("Di", 400, 19_001, 200, Some(20_000)),
        ]);
        let rows: Vec<_> =
            party.standings().into_iter().map(|row| (row.place, row.gain, row.name, row.is_tied)).collect();
        let expected = [(1, 3, "sam (2)", true), (2, 0, "Sam", true), (2, 0, "Di", true), (4, -3, "Ann", false)];
        assert_eq!(rows, expected.map(|(place, gain, name, is_tied)| (place, gain, name.to_owned(), is_tied)));
    }

    #[test]
    fn a_quick_wrong_answer_is_not_the_quickest() {
        let wrong = ("Ann", 0, 2_000, 0, Some(29_000));
        assert_eq!(party(&[wrong]).quickest(), None);
        assert_eq!(party(&[wrong, ("Bob", 150, 40_000, 150, Some(10_000))]).quickest(), Some(("Bob".into(), 20_000)));
    }
}

//! Someone who plays a Puzzle Party. The host starts it once everyone has a seat.

use super::person::{LinkRecord, Person};
use crate::Referee;
use crate::room::stored_room;
use duelz_client::group::{self, GroupGame};
use duelz_client::party::{self, Party, View};
use duelz_client::room::{Entrance, Room};
use duelz_rules::Rng;
use duelz_rules::code::RoomCode;
use duelz_rules::name::Name;
use duelz_rules::round::{Phase, Stage};
use duelz_rules::time::{DeviceTime, Millis, ServerTime};
use rand::RngExt;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum Intent {
    Start,
    /// The round, and how long after it opened on screen.
    Answer(u8, Millis),
}

#[derive(Debug)]
struct Answer {
    text: String,
    reaction: Millis,
    was_told_of_refusal: bool,
}

pub struct PartyGuest {
    guests: usize,
    is_starting: bool,
    /// What this page has shown. It only rises.
    phase: Option<Phase>,
    last_view: Option<View>,
    answers: BTreeMap<u8, Answer>,
}

impl PartyGuest {
    pub fn group(guests: usize) -> Vec<Self> {
        let new = |_| Self { guests, is_starting: false, phase: None, last_view: None, answers: BTreeMap::new() };
        (0..guests).map(new).collect()
    }
}

impl Person for PartyGuest {
    type Game = Party;
    type Intent = Intent;

    fn entrance(&self, code: Option<&RoomCode>) -> Entrance {
        let name = Name::parse("Sam").unwrap();
        code.map_or_else(|| party::create(&name), |code| group::join::<Party>(&name, code))
    }

    fn look(&mut self, room: &Room<Party>, now: DeviceTime, rng: &mut Rng) -> Option<(Millis, Intent)> {
        let view = self.last_view.insert(room.view(now)?);
        let earlier = self.phase.replace(view.phase);
        assert!(earlier <= Some(view.phase), "the screen went back from {earlier:?} to {:?}", view.phase);
        if let Some((refused, _)) = room.refusal().filter(|_| view.refusal.is_some()) {
            self.answers.get_mut(&refused.round).unwrap().was_told_of_refusal = true;
        }
        match view.phase {
            Phase::Lobby if view.is_host() && view.room.seats.len() == self.guests && !room.has_requests() => {
                (!std::mem::replace(&mut self.is_starting, true)).then_some((500, Intent::Start))
            }
            Phase::Round { number, stage: Stage::Open } if earlier != Some(view.phase) => {
                let reaction = rng.random_range(500..12_000);
                Some((reaction, Intent::Answer(number, reaction)))
            }
            _ => None,
        }
    }

    fn act(&mut self, intent: Intent, room: &mut Room<Party>, now: DeviceTime, referee: &mut Referee, rng: &mut Rng) {
        let Some(view) = room.view(now) else { return };
        match intent {
            Intent::Start => {
                self.is_starting = false;
                room.request(party::start(&view.room.game));
            }
            Intent::Answer(number, reaction)
                if view.takes_answer() && view.phase == (Phase::Round { number, stage: Stage::Open }) =>
            {
                let right = referee.value(&format!(
                    "select puzzles -> {} -> 'answers' ->> 0 from private.parties where room_id = '{}'",
                    number - 1,
                    view.room.id
                ));
                let text =
                    if rng.random_ratio(3, 4) { right.as_str().unwrap().into() } else { format!("NO{reaction}") };
                room.submit(&text, now).unwrap();
                let earlier = self.answers.insert(number, Answer { text, reaction, was_told_of_refusal: false });
                assert!(earlier.is_none_or(|answer| answer.was_told_of_refusal), "the input unlocked after an answer");
            }
            Intent::Answer(..) => {}
        }
    }

    fn next_sights(room: &Room<Party>) -> Vec<ServerTime> {
        let Some(timeline) = room.state().map(|state| state.snapshot.game.timeline()) else { return Vec::new() };
        timeline.round.map(|round| round.opens_at()).into_iter().chain(timeline.last_result_until).collect()
    }

    fn forget_page(&mut self) {
        (self.phase, self.is_starting) = (None, false);
    }

    fn is_done(&self) -> bool {
        self.last_view.as_ref().is_some_and(|view| view.phase == Phase::Final)
    }

    fn check(&self, referee: &mut Referee, link: &LinkRecord) {
        let view = self.last_view.as_ref().unwrap();
        let (id, seat) = (&view.room.id, view.me.0);
        let stored = stored_room(referee, id)["game"].take();
        let mut stored = serde_json::from_value(stored).unwrap();
        Party::name_players(&mut stored, &view.room.named_seats());
        assert_eq!(view.room.game, stored);
        assert_eq!(view.room.seats.len(), self.guests);
        assert!(link.timing_tolerance.is_none() || self.answers.len() == 6, "a round did not wait for a player");
        for (round, answer) in &self.answers {
            let stored = referee.value(&format!(
                "select a from private.party_answers a where (room_id, seat, round_number) = ('{id}', {seat}, {round})"
            ));
            if stored.is_null() && answer.was_told_of_refusal && !link.conditions.loses_nothing() {
                continue;
            }
            assert_eq!(stored["answer"], answer.text, "{answer:?}");
            let error = 30_000 - stored["ms_remaining"].as_i64().unwrap() - answer.reaction;
            assert!(
                link.timing_tolerance.is_none_or(|most| error.abs() <= most),
                "{answer:?} was timed {error} ms out"
            );
        }
    }
}

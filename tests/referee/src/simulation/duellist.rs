//! Someone who plays duels.

use super::network::Conditions;
use super::person::{LinkRecord, Person};
use crate::Referee;
use duelz_client::duel::{self, Duel, View};
use duelz_client::room::{Entrance, Room};
use duelz_rules::Rng;
use duelz_rules::code::RoomCode;
use duelz_rules::duel::options::Options;
use duelz_rules::duel::snapshot::Snapshot;
use duelz_rules::name::Name;
use duelz_rules::round::{Phase, RoundClock, Stage};
use duelz_rules::time::{DeviceTime, Millis, ServerTime};
use rand::RngExt;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum Intent {
    /// The round, and how long after it opened on screen.
    Answer(u8, Millis),
    MoveOn,
}

#[derive(Debug, Default)]
struct Answer {
    text: String,
    reaction: Millis,
    acknowledged: bool,
    was_told_of_refusal: bool,
}

pub struct Duellist {
    conditions: Conditions,
    options: Options,
    duels_wanted: usize,
    duels_seen: Vec<String>,
    last_view: Option<View>,
    /// What this page has shown: the duel, the phase, and the time left negated. It only rises.
    progress: Option<(usize, Phase, i64)>,
    answers: BTreeMap<(String, u8), Answer>,
}

impl Duellist {
    /// Any `duels` after the first are rematches.
    pub fn pair(conditions: Conditions, duels_wanted: usize) -> Vec<Self> {
        let new = |_| Self {
            conditions,
            options: Options::default(),
            duels_wanted,
            duels_seen: Vec::new(),
            last_view: None,
            progress: None,
            answers: BTreeMap::new(),
        };
        (0..2).map(new).collect()
    }

    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    fn answer(
        &mut self,
        round: u8,
        reaction: Millis,
        room: &mut Room<Duel>,
        now: DeviceTime,
        referee: &mut Referee,
        rng: &mut Rng,
    ) {
        let is_meant =
            |view: &View| view.takes_answer() && view.phase == Phase::Round { number: round, stage: Stage::Open };
        let Some(view) = room.view(now).filter(is_meant) else { return };
        let right = referee.value(&format!(
            "select puzzles -> {} -> 'answers' -> 0 from duels where id = '{}'",
            round - 1,
            view.duel.id
        ));
        let text = if rng.random_ratio(3, 4) { right.as_str().unwrap().to_owned() } else { format!("NO{reaction}") };
        room.submit(&text, now).unwrap();
        let earlier =
            self.answers.insert((view.duel.id.clone(), round), Answer { text, reaction, ..Answer::default() });
        assert!(earlier.is_none_or(|answer| !answer.acknowledged), "the input unlocked after an acknowledged answer");
    }

    fn react(&self, phase: Phase, rng: &mut Rng) -> Option<(i64, Intent)> {
        let is_idle = self.conditions.has_idle_people() && rng.random_ratio(1, 12);
        match phase {
            Phase::Final if !self.is_done() => Some((rng.random_range(0..1_500), Intent::MoveOn)),
            _ if is_idle => None,
            Phase::Round { number, stage: Stage::Open } => {
                let at_the_wire = self.conditions.has_idle_people() && rng.random_ratio(1, 12);
                let reaction =
                    if at_the_wire { rng.random_range(29_500..29_900) } else { rng.random_range(500..12_000) };
                Some((reaction, Intent::Answer(number, reaction)))
            }
            Phase::Round { stage: Stage::Result, .. } => Some((rng.random_range(0..4_000), Intent::MoveOn)),
            _ => None,
        }
    }
}

impl Person for Duellist {
    type Game = Duel;
    type Intent = Intent;

    fn entrance(&self, code: Option<&RoomCode>) -> Entrance {
        let name = Name::parse("Sam").unwrap();
        code.map_or_else(|| duel::create(&name, self.options), |code| duel::join(&name, code))
    }

    fn look(&mut self, room: &Room<Duel>, now: DeviceTime, rng: &mut Rng) -> Option<(Millis, Intent)> {
        let view = room.view(now)?;
        if !self.duels_seen.contains(&view.duel.id) {
            self.duels_seen.push(view.duel.id.clone());
        }
        let is_alarmed = view.opponent_gone || room.connection_error(now).is_some();
        assert!(!is_alarmed || !self.conditions.loses_nothing(), "a false alarm");

        let is_timed = matches!(view.phase, Phase::Round { stage: Stage::Open, .. });
        let remaining =
            if is_timed { RoundClock::at(view.duel.round.as_ref(), room.clock().now(now)).remaining } else { 0 };
        let progress = (self.duels_seen.iter().position(|id| *id == view.duel.id)?, view.phase, -remaining);
        let earlier = self.progress.replace(progress);
        assert!(earlier <= Some(progress), "the screen went back from {earlier:?} to {progress:?}");

        if let (Some(given), Some(round)) = (&view.answer, &view.duel.round) {
            let answer =
                self.answers.get_mut(&(view.duel.id.clone(), round.number)).expect("an answer that nobody gave");
            answer.acknowledged |= given.has_arrived;
        }
        let refused_round = match view.phase {
            Phase::Round { number, .. } if view.refusal.is_some() => Some(number),
            _ => view.late_round,
        };
        if let Some((_, answer)) = self.answers.iter_mut().rfind(|((id, round), answer)| {
            Some(*round) == refused_round
                && !answer.was_told_of_refusal
                && (*id == view.duel.id || room.refusal_in_last_room().is_some())
        }) {
            answer.was_told_of_refusal = true;
        }
        self.last_view = Some(view);
        earlier
            .is_none_or(|(duel, phase, _)| (duel, phase) != (progress.0, progress.1))
            .then(|| self.react(progress.1, rng))?
    }

    fn act(&mut self, intent: Intent, room: &mut Room<Duel>, now: DeviceTime, referee: &mut Referee, rng: &mut Rng) {
        // A late "Next round" must not land on "Play again".
        let is_at_the_end = room.view(now).is_some_and(|view| view.phase == Phase::Final);
        match intent {
            Intent::Answer(round, reaction) => self.answer(round, reaction, room, now, referee, rng),
            Intent::MoveOn if is_at_the_end && self.duels_seen.len() >= self.duels_wanted => {}
            Intent::MoveOn => room.move_on(now),
        }
    }

    fn next_sights(room: &Room<Duel>) -> Vec<ServerTime> {
        let Some(duel) = room.state().map(|state| &state.snapshot) else { return Vec::new() };
        duel.round.iter().map(|round| round.opens_at()).chain(duel.settled_at.map(|settled| settled + 3_000)).collect()
    }

    fn forget_page(&mut self) {
        self.progress = None;
    }

    fn is_done(&self) -> bool {
        let is_at_the_last_end = |view: &View| view.phase == Phase::Final && view.duel.rematch_id.is_none();
        self.duels_seen.len() == self.duels_wanted && self.last_view.as_ref().is_some_and(is_at_the_last_end)
    }

    fn check(&self, referee: &mut Referee, link: &LinkRecord) {
        let view = self.last_view.as_ref().unwrap();
        let stored =
            referee.value(&format!("select private.duel_snapshot(duels) from duels where id = '{}'", view.duel.id));
        assert_eq!(view.duel.results, serde_json::from_value::<Snapshot>(stored).unwrap().results);
        assert_eq!(referee.value(&format!("select count(*) from round_results where duel_id = '{}'", view.duel.id)), 6);
        let slot = view.me as u8 + 1;
        for ((duel, round), answer) in &self.answers {
            let stored = referee.value(&format!(
                "select r from round_results r where (duel_id, player_slot, round_number) = ('{duel}', {slot}, {round})"
            ));
            let may_be_missing = answer.was_told_of_refusal && !answer.acknowledged && !link.conditions.loses_nothing();
            assert!(
                stored["answer"] == answer.text || stored["answer"].is_null() && may_be_missing,
                "{answer:?} became {stored}"
            );
            let error = 30_000 - stored["ms_remaining"].as_i64().unwrap() - answer.reaction;
            assert!(
                link.timing_tolerance.is_none_or(|most| error.abs() <= most),
                "{answer:?} was timed {error} ms out"
            );
        }
    }
}

//! A made-up person at Leet 99, who plays through the real room engine and knows every answer.

use crate::Referee;
use duelz_client::group;
use duelz_client::leet99::{Action, Leet99, MatchView, Stage};
use duelz_client::room::Room;
use duelz_rules::Rng;
use duelz_rules::code::RoomCode;
use duelz_rules::leet99::attacks_and_items::{Item, Targeting};
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::name::Name;
use duelz_rules::time::{DeviceTime, Millis};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::HashMap;
use std::rc::Rc;

/// Each problem's right outputs, by its id.
pub type Answers = HashMap<String, String>;

pub fn answers(referee: &mut Referee) -> Answers {
    let query = "select jsonb_object_agg(id, '[' || array_to_string(expected, ',') || ']') from private.problems";
    serde_json::from_value(referee.value(query)).unwrap()
}

pub struct Leet99Player {
    pub room: Room<Leet99>,
    pub acts_at: DeviceTime,
    /// The mean time between actions.
    pace: Millis,
    rng: Rng,
}

impl Leet99Player {
    pub fn join(number: u32, code: &str, pace: Millis) -> Self {
        let entrance =
            group::join::<Leet99>(&Name::parse(&format!("Guest {number}")).unwrap(), &RoomCode::parse(code).unwrap());
        let room = Room::new(format!("{code}-guest-{number:032}"), entrance, Vec::new());
        Self { room, acts_at: DeviceTime(0), pace, rng: Rng::seed_from_u64(number.into()) }
    }

    /// The match as far as it is settled.
    pub fn state(&self, now: DeviceTime) -> Option<Rc<MatchState>> {
        Some(self.room.view(now)?.match_view()?.settled.clone())
    }

    pub fn act_if_due(&mut self, answers: &Answers, now: DeviceTime) {
        if now < self.acts_at {
            return;
        }
        self.acts_at = now + self.rng.random_range(2_000..2 * self.pace - 2_000);
        let Some(Stage::Match(match_view)) = self.room.view(now).map(|view| view.stage) else { return };
        let Some(action) = random_action(&match_view, answers, &mut self.rng) else { return };
        self.room.send_action(action, self.rng.random());
    }
}

/// None for a player who is out.
pub fn random_action(match_view: &MatchView, answers: &Answers, rng: &mut Rng) -> Option<Action> {
    let me = match_view.living_player()?;
    let problem = match_view.settled.open_problem(me).id.clone();
    Some(match rng.random_range(0..10) {
        0 => Action::Aim(Targeting::ALL.choose(rng).unwrap().id().into()),
        1 | 2 => Action::Buy(Item::ALL.choose(rng).unwrap().id().into()),
        3 | 4 => Action::Submit { problem, revision: None, outputs: Some("[]".into()) },
        _ => Action::Submit { outputs: Some(answers[&problem].clone()), problem, revision: None },
    })
}

//! Someone who plays a Leet 99 match. The host starts it once everyone has a seat.

use super::person::{LinkRecord, Person};
use crate::Referee;
use crate::leet99_player::{Answers, random_action};
use crate::room::{rows, stored_room};
use duelz_client::call::Call;
use duelz_client::group;
use duelz_client::leet99::{self, Leet99, Stage, View};
use duelz_client::refusal::Refusal;
use duelz_client::room::{Entrance, Room};
use duelz_rules::Rng;
use duelz_rules::code::RoomCode;
use duelz_rules::leet99::log::Entry;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::setup::{RULES_VERSION, Settings, Setup};
use duelz_rules::name::Name;
use duelz_rules::time::{DeviceTime, Millis, ServerTime};
use rand::RngExt;
use serde_json::json;
use std::rc::Rc;

pub struct Leet99Person {
    number: usize,
    people: usize,
    settings: Settings,
    /// The mean time between actions.
    pace: Millis,
    answers: Rc<Answers>,
    is_thinking: bool,
    /// For each action sent, whether they were told of its refusal. Its index is its nonce.
    refused: Vec<bool>,
    last_view: Option<View>,
}

impl Leet99Person {
    pub fn group(people: usize, settings: Settings, pace: Millis, answers: &Rc<Answers>) -> Vec<Self> {
        let new = |number| Self {
            number,
            people,
            settings,
            pace,
            answers: answers.clone(),
            is_thinking: false,
            refused: Vec::new(),
            last_view: None,
        };
        (0..people).map(new).collect()
    }

    fn may_start(&self, view: &View) -> bool {
        matches!(view.stage, Stage::Lobby(_)) && view.is_host() && view.room.seats.len() == self.people
    }
}

impl Person for Leet99Person {
    type Game = Leet99;
    type Intent = ();

    fn entrance(&self, code: Option<&RoomCode>) -> Entrance {
        let name = Name::parse(&format!("Coder {}", self.number)).unwrap();
        code.map_or_else(|| leet99::create(&name, 0), |code| group::join::<Leet99>(&name, code))
    }

    fn look(&mut self, room: &Room<Leet99>, now: DeviceTime, rng: &mut Rng) -> Option<(Millis, ())> {
        let view = room.view(now)?;
        if let (Some((_, error)), Some(match_view)) = (&view.refusal, view.match_view()) {
            let is_past_the_end =
                room.clock().now(now) - match_view.settled.setup.starts_at > self.settings.length() - 5_000;
            assert!(!error.is(Refusal::TooLate) || is_past_the_end, "refused before the deadline");
            self.refused.last_mut().into_iter().for_each(|refused| *refused = true);
        }
        if let Some((earlier, now)) = self.last_view.as_ref().and_then(View::match_view).zip(view.match_view()) {
            let (earlier, now) = (&earlier.settled.events, &now.settled.events);
            let shared = earlier.len().min(now.len());
            assert_eq!(earlier[..shared].last(), now[..shared].last(), "something settled was taken back");
        }
        let is_alive = view.match_view().is_some_and(|match_view| match_view.living_player().is_some());
        let has_work = view.pending.is_empty() && !room.has_requests() && (is_alive || self.may_start(&view));
        let thinking_time = if is_alive { 2_000..2 * self.pace - 2_000 } else { 300..1_000 };
        self.last_view = Some(view);
        (has_work && !std::mem::replace(&mut self.is_thinking, true)).then(|| (rng.random_range(thinking_time), ()))
    }

    fn act(&mut self, (): (), room: &mut Room<Leet99>, now: DeviceTime, _: &mut Referee, rng: &mut Rng) {
        self.is_thinking = false;
        let Some(view) = room.view(now).filter(|view| view.pending.is_empty()) else { return };
        if self.may_start(&view) {
            room.request(if view.room.game.settings == self.settings {
                leet99::start_match(view.room.game.number)
            } else {
                // Stored settings leave out the pace and the level at version 1's values, which a choice must name.
                let mut settings = json!(self.settings);
                (settings["pace"], settings["bot_level"]) = (json!(self.settings.pace), json!(self.settings.bot_level));
                Call::to("choose_settings").with("game", "leet99").with("settings", settings.to_string())
            });
        } else if let Some(action) =
            view.match_view().and_then(|match_view| random_action(match_view, &self.answers, rng))
        {
            room.send_action(action, self.refused.len() as i32);
            self.refused.push(false);
        }
    }

    fn next_sights(room: &Room<Leet99>) -> Vec<ServerTime> {
        let state = room.state().and_then(|state| state.history.settled());
        state.map(|state| state.setup.starts_at).into_iter().collect()
    }

    fn forget_page(&mut self) {
        self.is_thinking = false;
    }

    fn is_done(&self) -> bool {
        self.last_view.as_ref().and_then(View::match_view).is_some_and(|match_view| match_view.settled.is_over)
    }

    fn check(&self, referee: &mut Referee, _: &LinkRecord) {
        let view = self.last_view.as_ref().unwrap();
        let room = &view.room.id;
        let mut stored = stored_room(referee, room)["game"].take();
        let setup = Setup { rules: RULES_VERSION, ..serde_json::from_value(stored["setup"].take()).unwrap() };
        let mut truth = MatchState::new(setup).unwrap();
        for entry in rows(&stored["log"]) {
            truth.apply(&serde_json::from_value::<Entry>(entry).unwrap());
        }
        truth.advance_to(Millis::MAX);
        assert!(*view.match_view().unwrap().settled == truth, "the screen's match is not the log's");
        assert_eq!(view.room.seats.len(), self.people);

        let logged = referee.value(&format!(
            "select array(select nonce from private.log_entries where (room_id, seat) = ('{room}', {}))",
            view.me.0
        ));
        let logged: Vec<usize> = serde_json::from_value(logged).unwrap();
        for (nonce, was_told) in self.refused.iter().enumerate() {
            assert!(logged.contains(&nonce) || *was_told, "action {nonce} was lost");
        }
    }
}

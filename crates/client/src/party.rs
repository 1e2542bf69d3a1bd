//! Puzzle Party on the room engine: its calls, and what its screens are given to draw.

use crate::call::Call;
use crate::catalog::PARTY;
use crate::error::ClientError;
use crate::group::GroupGame;
use crate::refusal::Refusal;
use crate::room::{Entrance, LeaveCost, Room, State};
use crate::round::GivenAnswer;
use duelz_rules::group::{Group, GroupSeat, SeatNumber};
use duelz_rules::name::Name;
use duelz_rules::party;
use duelz_rules::round::{Attempt, Phase, Round, Stage, Timeline, answer};
use duelz_rules::time::{DeviceTime, Millis};
use duelz_rules::version::Version;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub struct Party;

#[derive(Default, Deserialize)]
pub struct Changes {
    answered: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Private {
    party: u32,
    /// These two are of the seat's latest answer.
    round: u8,
    answer: String,
    has_extra_time: bool,
    /// By round, once the party is over.
    attempts: Vec<(u8, Attempt)>,
}

/// The only action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub party: u32,
    pub round: u8,
    pub answer: String,
    #[serde(default)]
    pub elapsed_ms: Millis,
}

impl GroupGame for Party {
    const ID: &'static str = "party";

    type PublicPart = party::Party;
    type PrivatePart = Private;
    type Changes = Changes;
    type History = ();
    type Action = Answer;

    fn call(outbox: &[Answer], since: Version) -> Option<(Call, usize)> {
        let Answer { party, round, answer, elapsed_ms } = outbox.first()?;
        let call = Call::to("submit_party_answer").with("since", since).with("party", party).with("round", round);
        Some((call.with("answer", answer).with("elapsed_ms", elapsed_ms), 1))
    }

    fn is_under_way(state: &State<Self>) -> bool {
        state.snapshot.game.round.is_some()
    }

    fn merge(part: &mut party::Party, _: Option<&party::Party>, changes: Changes) {
        part.answered = changes.answered;
    }

    fn name_players(part: &mut party::Party, seats: &[GroupSeat]) {
        for player in &mut part.players {
            if let Some(seat) = seats.iter().find(|seat| seat.number == player.seat) {
                player.name.clone_from(&seat.name);
            }
        }
    }
}

pub fn create(name: &Name) -> Entrance {
    Entrance::New(Call::to("create_party_with").with("name", name.as_str()).with("rules", PARTY.rules))
}

pub fn start(party: &party::Party) -> Call {
    Call::to("start_party").with("party", party.number)
}

pub fn hold(party: &party::Party, is_held: bool) -> Call {
    Call::to("hold_party").with("party", party.number).with("is_held", is_held)
}

pub fn end(party: &party::Party) -> Call {
    Call::to("end_party").with("party", party.number)
}

pub fn play_again(party: &party::Party) -> Call {
    Call::to("party_again").with("party", party.number)
}

/// All that the screens show, apart from what moves with the round's clock.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub room: Rc<Group<party::Party>>,
    pub me: SeatNumber,
    pub phase: Phase,
    /// My answer to the round on screen.
    pub answer: Option<GivenAnswer>,
    /// The round in play or the one to come, with my own time to answer.
    pub round: Option<Round>,
    pub has_extra_time: bool,
    /// By round, once the party is over.
    pub attempts: Vec<(u8, Attempt)>,
    pub refusal: Option<ClientError>,
}

impl View {
    pub fn is_host(&self) -> bool {
        self.room.host == self.me
    }

    /// False for a latecomer, a big screen and someone who sits out.
    pub fn is_playing(&self) -> bool {
        self.room.game.player(self.me).is_some()
    }

    pub fn leave_cost(&self) -> Option<LeaveCost> {
        (self.is_playing() && self.room.game.round.is_some()).then_some(LeaveCost::Game)
    }

    /// The standings, without those who have been away for the whole party.
    pub fn rows(&self) -> Vec<party::Row<'_>> {
        let party = &self.room.game;
        let is_absent = |seat| party.idle.contains(&seat) && self.room.seat(seat).is_none_or(|seat| seat.away);
        party.standings().into_iter().filter(|row| !is_absent(row.player.seat)).collect()
    }

    pub fn my_time_ms(&self) -> Millis {
        self.room.game.time_ms() * if self.has_extra_time { 2 } else { 1 }
    }

    pub fn takes_answer(&self) -> bool {
        matches!(self.phase, Phase::Round { stage: Stage::Open, .. }) && self.is_playing() && self.answer.is_none()
    }

    /// My attempt in the newest result.
    pub fn last_attempt(&self) -> Option<Attempt> {
        let me = self.room.game.player(self.me)?;
        Some(Attempt {
            answer: self.answer.as_ref().map(|answer| answer.text.clone()).unwrap_or_default(),
            correct: me.last_score > 0,
            ms_remaining: me.last_ms_remaining?,
            score: me.last_score,
        })
    }
}

fn my_round(state: &State<Party>) -> Option<Round> {
    let mut round = state.snapshot.game.round.clone()?;
    if state.private.game.as_ref().is_some_and(|private| private.has_extra_time) {
        round.time_ms *= 2;
    }
    Some(round)
}

impl Room<Party> {
    pub fn view(&self, now: DeviceTime) -> Option<View> {
        let state = self.state()?;
        let party = &state.snapshot.game;
        let private = state.private.game.clone().filter(|private| private.party == party.number).unwrap_or_default();
        let round = my_round(state);
        let phase = Timeline { round: round.as_ref(), ..party.timeline() }.phase(self.clock().now(now));
        let is_shown = |round: u8| matches!(phase, Phase::Round { number, .. } if number == round);
        let is_on_screen = |answer: &&Answer| answer.party == party.number && is_shown(answer.round);
        let stored = is_shown(private.round).then_some(&private.answer);
        let answer = stored.or(self.outbox().iter().find(is_on_screen).map(|sending| &sending.answer));
        // An answer that came too late is reported for the rest of its party, since the player may only now have come back.
        let refusal = self.refusal().filter(|(answer, error)| {
            is_on_screen(&answer) || error.is(Refusal::TooLate) && answer.party == party.number
        });
        Some(View {
            room: state.snapshot.clone(),
            me: state.private.seat,
            phase,
            answer: answer.map(|text| GivenAnswer { text: text.clone(), has_arrived: stored.is_some() }),
            round,
            has_extra_time: private.has_extra_time,
            attempts: private.attempts,
            refusal: refusal.map(|(_, error)| error.clone()),
        })
    }

    /// When the view next changes even if nothing arrives from the referee.
    pub fn next_redraw(&self, now: DeviceTime) -> Option<DeviceTime> {
        let (state, round) = (self.state()?, my_round(self.state()?));
        let tick =
            Timeline { round: round.as_ref(), ..state.snapshot.game.timeline() }.next_tick(self.clock().now(now))?;
        Some(self.clock().on_device(tick))
    }

    /// A blank answer is an error and keeps the attempt. A second or untimely one is ignored.
    pub fn submit(&mut self, typed: &str, now: DeviceTime) -> Result<(), ClientError> {
        let Some(view) = self.view(now).filter(View::takes_answer) else { return Ok(()) };
        if let Some(round) = &view.room.game.round {
            let (answer, elapsed_ms) = (answer::normalise(typed)?, self.clock().now(now) - round.opens_at());
            self.act(Answer { party: view.room.game.number, round: round.number, answer, elapsed_ms });
        }
        Ok(())
    }
}

//! What a Leet 99 screen shows at an instant.

use super::drafts::DraftKey;
use super::{Action, Leet99};
use crate::error::ClientError;
use crate::room::{LeaveCost, Room, State};
use duelz_rules::countdown::{CountdownStep, TICK, next_step};
use duelz_rules::group::{Group, SeatNumber};
use duelz_rules::leet99::match_state::{Event, EventKind, MatchState};
use duelz_rules::leet99::setup::RULES_VERSION;
use duelz_rules::leet99::snapshot::{ChatLine, Leet99Snapshot, OwnStatus};
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::{DeviceTime, Millis, ServerTime};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub room: Rc<Group<Leet99Snapshot>>,
    pub me: SeatNumber,
    pub stage: Stage,
    pub chat: Rc<Vec<ChatLine>>,
    /// What the referee has not acknowledged yet.
    pub pending: Vec<Action>,
    pub refusal: Option<(Action, ClientError)>,
    /// None for a latecomer, and for a moment after the start.
    pub own_status: Option<OwnStatus>,
    /// Someone who is out wants this player's code.
    pub is_watched: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The room plays by a later version of the rules than this page knows.
    NewerRules,
    /// With the last match, if there was one.
    Lobby(Option<Rc<MatchState>>),
    /// A match is on, and its setup is being fetched.
    CatchingUp,
    /// With my first problem, so that it can be fetched in time.
    Countdown(CountdownStep, Option<String>),
    Match(MatchView),
}

#[derive(Clone, Debug)]
pub struct MatchView {
    /// Up to the referee's mark. Eliminations, the winner and open problems are read here alone.
    pub settled: Rc<MatchState>,
    /// Up to now, if nobody has acted since the mark.
    pub predicted: Rc<MatchState>,
    /// None for a latecomer.
    pub me: Option<PlayerIndex>,
    pub elapsed: Millis,
}

/// `predicted` is not compared, because it is computed from the other fields.
impl PartialEq for MatchView {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.settled, &other.settled) && (self.me, self.elapsed) == (other.me, other.elapsed)
    }
}

impl MatchView {
    /// Me, while I am alive in a match that is still on.
    pub fn living_player(&self) -> Option<PlayerIndex> {
        self.me.filter(|&me| self.settled.players[me].is_alive() && !self.settled.is_over)
    }

    /// Rounded up, for a countdown to a time in the match.
    pub fn seconds_until(&self, time: Millis) -> Millis {
        (time - self.elapsed + 999).max(0) / 1000
    }

    /// Newest first, without the eliminations that the referee has yet to settle.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        let unsettled = self.predicted.events[self.settled.events.len()..].iter().rev();
        unsettled
            .filter(|event| !matches!(event.kind, EventKind::Overflowed(_)))
            .chain(self.settled.events.iter().rev())
    }
}

impl View {
    pub fn is_host(&self) -> bool {
        self.room.host == self.me
    }

    pub fn leave_cost(&self) -> Option<LeaveCost> {
        let is_alive = self.match_view().and_then(MatchView::living_player).is_some();
        (is_alive || matches!(self.stage, Stage::Countdown(_, Some(_)))).then_some(LeaveCost::Game)
    }

    pub fn match_view(&self) -> Option<&MatchView> {
        if let Stage::Match(match_view) = &self.stage { Some(match_view) } else { None }
    }

    /// The match that is on, or else the last one, as far as it is settled.
    pub fn latest_match(&self) -> Option<&Rc<MatchState>> {
        match &self.stage {
            Stage::Match(match_view) => Some(&match_view.settled),
            Stage::Lobby(last) => last.as_ref(),
            _ => None,
        }
    }

    /// For my code in the latest match. `opened` counts my problems from 1.
    pub fn draft_key(&self, opened: u32) -> DraftKey {
        DraftKey {
            owner: format!("{} {}", self.room.id, self.me.0),
            task: format!("{} {opened}", self.room.game.number),
        }
    }

    /// The refusal to show by itself, for as long as its cause lasts. A forfeit after the end needs none.
    pub fn refusal_to_show(&self) -> Option<&ClientError> {
        let (action, error) = self.refusal.as_ref()?;
        let is_shown = match action {
            Action::Forfeit => false,
            // While the player is alive, it is their verdict.
            Action::Submit { .. } => self.match_view().and_then(MatchView::living_player).is_none(),
            _ => true,
        };
        is_shown.then_some(error)
    }

    /// Whether my last submit passed the hidden tests. None while it is on its way to the referee.
    pub fn submit_result(&self) -> Option<Result<bool, ClientError>> {
        let is_pending = self.pending.iter().any(|action| matches!(action, Action::Submit { .. }));
        (!is_pending).then(|| match &self.refusal {
            Some((Action::Submit { .. }, error)) => Err(error.clone()),
            _ => Ok(self.own_status.as_ref().is_some_and(|status| status.last_submit_passed)),
        })
    }
}

impl Room<Leet99> {
    pub fn view(&self, now: DeviceTime) -> Option<View> {
        let (state, now) = (self.state()?, self.clock().now(now));
        let (game, me) = (&state.snapshot.game, state.private.seat);
        Some(View {
            room: state.snapshot.clone(),
            me,
            stage: stage(state, now),
            chat: state.history.chat.clone(),
            pending: self.outbox().iter().map(|action| action.action.clone()).collect(),
            refusal: self.refusal().map(|(action, error)| (action.action.clone(), error.clone())),
            own_status: state.private.game.clone().filter(|record| record.number == game.number),
            is_watched: game.changes.watched.iter().any(|&(seat, until)| seat == me && now < until),
        })
    }

    pub fn next_redraw(&self, now: DeviceTime) -> Option<DeviceTime> {
        let state = self.state().filter(|state| state.snapshot.game.is_playing)?;
        let start = state.history.settled().filter(|state| !state.is_over)?.setup.starts_at;
        Some(self.clock().on_device(next_step(start, TICK, self.clock().now(now))))
    }
}

fn stage(state: &State<Leet99>, now: ServerTime) -> Stage {
    let game = &state.snapshot.game;
    let settled = match state.history.settled() {
        _ if game.rules > RULES_VERSION => return Stage::NewerRules,
        last if !game.is_playing => return Stage::Lobby(last.filter(|state| state.is_over).cloned()),
        None => return Stage::CatchingUp,
        Some(settled) => settled.clone(),
    };
    let (start, me) = (settled.setup.starts_at, settled.setup.player_in(state.private.seat));
    if settled.is_over {
        return Stage::Match(MatchView { predicted: settled.clone(), elapsed: settled.now, settled, me });
    } else if now < start && settled.now == 0 {
        return Stage::Countdown(CountdownStep::before(start, now), me.map(|me| settled.open_problem(me).id.clone()));
    }
    // Whole ticks, so that the screen is drawn again only for a tick or for news.
    let elapsed = ((now - start) / TICK * TICK).clamp(settled.now, settled.setup.settings.length());
    let mut predicted = MatchState::clone(&settled);
    predicted.advance_to(elapsed);
    Stage::Match(MatchView { settled, predicted: Rc::new(predicted), me, elapsed })
}

//! What builds up in a Leet 99 room: the latest match's log, and the chat.

use crate::room::History;
use duelz_rules::group::{Group, SeatNumber};
use duelz_rules::leet99::log::{Entry, Log, Mark};
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::setup::{RULES_VERSION, Setup};
use duelz_rules::leet99::snapshot::{CHAT_LINES_KEPT, ChatLine, Leet99Snapshot};
use duelz_rules::time::{Millis, ServerTime};
use duelz_rules::version::Version;
use std::rc::Rc;

/// Longer than the gap between heartbeats, each of which looks ahead again.
const LOOKAHEAD: Millis = 4_000;

#[derive(Default)]
pub struct Leet99History {
    number: u32,
    log: Log,
    pub(super) chat: Rc<Vec<ChatLine>>,
    /// The newest snapshot's version, and how many entries the log had then.
    newest: (Version, u32),
    /// The match a little past its mark, if nobody acts.
    predicted: Option<MatchState>,
}

/// The room's names tell namesakes apart.
fn with_rooms_names(mut setup: Setup, room: &Group<Leet99Snapshot>) -> Setup {
    for seat in room.named_seats() {
        if let Some((_, name)) = setup.people.iter_mut().find(|(number, _)| *number == seat.number) {
            *name = seat.name;
        }
    }
    setup
}

impl History<Group<Leet99Snapshot>> for Leet99History {
    fn take(&mut self, room: &Group<Leet99Snapshot>) {
        let game = &room.game;
        for line in &game.changes.chat {
            if let Err(place) = self.chat.binary_search_by_key(&line.number, |held| held.number) {
                let chat = Rc::make_mut(&mut self.chat);
                chat.insert(place, line.clone());
                chat.drain(..chat.len().saturating_sub(CHAT_LINES_KEPT));
            }
        }
        if game.number > self.number {
            (self.number, self.log) = (game.number, Log::default());
        }
        if game.number == self.number && game.number > 0 && game.rules <= RULES_VERSION {
            self.newest = self.newest.max((room.version, game.changes.mark.entries));
            let setup =
                game.changes.setup.clone().map(|setup| with_rooms_names(Setup { rules: game.rules, ..setup }, room));
            self.extend_log(setup.as_ref(), &game.changes.log, game.changes.mark);
            self.log.rename(|setup| with_rooms_names(setup, room));
        }
    }

    fn confirm(&mut self, version: Version, at: ServerTime) {
        if version == self.newest.0 {
            // As in a snapshot's mark, an entry may still come in that same millisecond.
            self.extend_log(None, &[], Mark { at: at + -1, entries: self.newest.1 });
        }
    }
}

impl Leet99History {
    /// The latest match, up to the referee's mark.
    pub fn settled(&self) -> Option<&Rc<MatchState>> {
        self.log.settled()
    }

    fn extend_log(&mut self, setup: Option<&Setup>, entries: &[Entry], mark: Mark) {
        let before = self.log.progress();
        self.log.take(setup, entries, mark);
        // An action's reply and its broadcast often say the same.
        if self.log.progress() != before {
            self.look_ahead();
        }
    }

    fn look_ahead(&mut self) {
        self.predicted = self.log.settled().filter(|settled| !settled.is_over).map(|settled| {
            let mut state = MatchState::clone(settled);
            state.advance_to(state.now + LOOKAHEAD);
            state
        });
    }

    /// When to ask the referee for a new mark: to fill a gap in the log, or to confirm this seat's
    /// overflow or the end of the match.
    pub(super) fn due_at(&self, seat: SeatNumber) -> Option<ServerTime> {
        self.log.gap().or_else(|| {
            let (settled, predicted) = (self.log.settled()?, self.predicted.as_ref()?);
            let living = settled.setup.player_in(seat).filter(|&me| settled.players[me].is_alive());
            let overflow = living.and_then(|me| predicted.players[me].out).map(|(at, _)| at);
            Some(settled.setup.starts_at + overflow.or(predicted.is_over.then_some(predicted.now))?)
        })
    }
}

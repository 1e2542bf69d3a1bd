//! Leet 99 on the room engine. Each client plays the whole match from the referee's log.

pub mod drafts;
mod history;
pub mod news;
mod released;
pub mod shortcut;
mod view;
pub mod workstation;

pub use view::{MatchView, Stage, View};

use crate::call::Call;
use crate::error::ClientError;
use crate::group::GroupGame;
use crate::refusal::Refusal;
use crate::room::{Entrance, Room, State};
use duelz_rules::group::SeatNumber;
use duelz_rules::leet99::setup::RULES_VERSION;
use duelz_rules::leet99::snapshot::{Leet99Changes, Leet99Snapshot, MAX_CHAT_BYTES, MAX_CHAT_GRAPHEMES, OwnStatus};
use duelz_rules::name::Name;
use duelz_rules::text::{LineError, clean_line};
use duelz_rules::time::ServerTime;
use duelz_rules::version::Version;
use history::Leet99History;
use released::ReleasedAction;
use serde::{Deserialize, Serialize};

pub struct Leet99;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueuedAction {
    /// The match that it was meant for.
    number: u32,
    nonce: i32,
    #[serde(rename = "deed")]
    action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// It has no outputs if an example already failed.
    Submit {
        problem: String,
        revision: Option<String>,
        outputs: Option<String>,
    },
    /// By the id of the item or the mode.
    Buy(String),
    Aim(String),
    Forfeit,
    Chat(String),
    #[serde(untagged)]
    Released(ReleasedAction),
}

impl Action {
    pub fn chat(typed: &str) -> Result<Self, ClientError> {
        clean_line(typed, MAX_CHAT_GRAPHEMES, MAX_CHAT_BYTES).map(Self::Chat).map_err(|error| {
            let refusal = if error == LineError::Blank { Refusal::ChatBlank } else { Refusal::ChatTooLong };
            ClientError::from(refusal)
        })
    }
}

impl GroupGame for Leet99 {
    const ID: &'static str = "leet99";

    type PublicPart = Leet99Snapshot;
    type PrivatePart = OwnStatus;
    type Changes = Leet99Changes;
    type History = Leet99History;
    type Action = QueuedAction;

    fn call(outbox: &[QueuedAction], since: Version) -> Option<(Call, usize)> {
        let QueuedAction { number, nonce, action } = outbox.first()?;
        let in_match = |function| Call::to(function).with("match", number);
        let logged = |action, detail| {
            in_match("log_leet99_action").with("nonce", nonce).with("deed", action).with("detail", detail)
        };
        let call = match action {
            Action::Submit { problem, revision, outputs } => in_match("submit_leet99_solution")
                .with("nonce", nonce)
                .with("problem", problem)
                .with("revision", revision)
                .with("outputs", outputs),
            Action::Buy(item) => logged("buy", item.as_str()),
            Action::Aim(mode) => logged("aim", mode),
            Action::Forfeit => logged("forfeit", ""),
            Action::Chat(line) => Call::to("send_leet99_chat").with("nonce", nonce).with("line", line),
            Action::Released(action) => action.call(*number),
        };
        Some((call.with("since", since), 1))
    }

    /// The room counts as playing until the host leaves the standings, which may be never.
    fn is_under_way(state: &State<Self>) -> bool {
        let game = &state.snapshot.game;
        game.is_playing && game.rules <= RULES_VERSION && state.history.settled().is_none_or(|settled| !settled.is_over)
    }

    fn merge(part: &mut Leet99Snapshot, _: Option<&Leet99Snapshot>, changes: Leet99Changes) {
        part.changes = changes;
    }

    fn own_due_at(state: &State<Self>) -> Option<ServerTime> {
        state.history.due_at(state.private.seat).filter(|_| state.snapshot.game.is_playing)
    }
}

pub fn create(name: &Name, bots: u8) -> Entrance {
    Entrance::New(
        Call::to("create_leet99_room").with("name", name.as_str()).with("rules", RULES_VERSION).with("bots", bots),
    )
}

pub fn set_ready(is_ready: bool) -> Call {
    Call::to("set_leet99_ready").with("is_ready", is_ready)
}

/// `number` is that of the room's latest match, here and in the next two.
pub fn start_match(number: u32) -> Call {
    Call::to("start_leet99_match").with("match", number)
}

/// `used` are the problems that the host's browser has had.
pub fn start_match_without(number: u32, used: &[String]) -> Call {
    match used {
        [] => start_match(number),
        _ => Call::to("start_leet99_match_with").with("match", number).with("used", used.join(",")),
    }
}

/// Takes everyone back to the lobby.
pub fn end_match(number: u32) -> Call {
    Call::to("end_leet99_match").with("match", number)
}

pub fn report_winner(number: u32, winner: SeatNumber) -> Call {
    Call::to("report_leet99_winner").with("match", number).with("winner", winner)
}

impl Room<Leet99> {
    /// `nonce` is drawn at random.
    pub fn send_action(&mut self, action: Action, nonce: i32) {
        if let Some(number) = self.state().map(|state| state.snapshot.game.number) {
            self.act(QueuedAction { number, nonce, action });
        }
    }

    /// Sharing and watching are repeated every 2 s, so they skip the outbox and never hold up a submit.
    pub fn share_source(&self, source: &str) -> Option<Call> {
        // Postgres text can't hold NUL.
        Some(self.in_match("share_leet99_source")?.with("source", source.replace('\0', "␀")))
    }

    pub fn watch_source(&self, seat: SeatNumber) -> Option<Call> {
        Some(self.in_match("watch_leet99_source")?.with("seat", seat))
    }

    /// For a host who sits out.
    pub fn save_code(&self, problem: &str, source: &str) -> Option<Call> {
        Some(self.in_match("save_leet99_code")?.with("problem", problem).with("source", source.replace('\0', "␀")))
    }

    pub fn read_code(&self, seat: SeatNumber, problem: &str) -> Option<Call> {
        self.in_room(Call::to("read_leet99_code").with("seat", seat).with("problem", problem))
    }

    fn in_match(&self, function: &'static str) -> Option<Call> {
        self.in_room(Call::to(function).with("match", self.state()?.snapshot.game.number))
    }
}

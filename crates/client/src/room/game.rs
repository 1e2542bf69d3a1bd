//! What the room engine needs to know about a game.

use crate::call::Call;
use duelz_rules::time::ServerTime;
use duelz_rules::version::Version;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub trait Game: Sized + 'static {
    /// Names the game in stored seats.
    const ID: &'static str;
    const FUNCTIONS: SeatFunctions;

    /// What the whole room may see.
    type Snapshot;
    /// What replies and broadcasts carry: a whole snapshot, or what has changed in one.
    type Update: DeserializeOwned;
    /// What only this seat may see. It comes in replies alone.
    type Private: DeserializeOwned;
    /// When other players were last heard from. It comes with every reply, and has no version.
    type Presence: DeserializeOwned;
    /// What builds up over many snapshots.
    type History: History<Self::Snapshot>;
    /// Something that the player did. It is sent until the referee answers, across reloads too.
    type Action: Clone + PartialEq + Serialize + DeserializeOwned;

    fn apply(held: Option<&Self::Snapshot>, update: Self::Update) -> Applied<Self::Snapshot>;
    fn summary(snapshot: &Self::Snapshot) -> Summary<'_>;
    fn topics(snapshot: &Self::Snapshot) -> Vec<String>;
    /// Opens a seat again. The engine adds the room and the token.
    fn return_call() -> Call;
    fn my_name(state: &State<Self>) -> &str;
    /// The call for the first action and any after it that fit, and how many actions that is.
    /// The engine adds the room and the token. The reply will hold what changed after `since`.
    fn call(outbox: &[Self::Action], since: Version) -> Option<(Call, usize)>;
    /// While a game is under way the engine never slows down.
    fn is_under_way(state: &State<Self>) -> bool;
    /// When to call next, apart from the regular heartbeat.
    fn due_at(state: &State<Self>) -> Option<ServerTime> {
        Self::summary(&state.snapshot).due_at
    }
    /// Whether the seat is worth offering again after the player leaves.
    fn keeps_seat_after_leaving(state: &State<Self>) -> bool;
    /// Whether others could set a start at any moment, which an ordinary heartbeat would learn too late.
    fn start_is_imminent(_state: &State<Self>) -> bool {
        false
    }
}

pub enum Applied<Snapshot> {
    /// `may_change_private` is whether the seat's private part must be fetched again too.
    Snapshot { snapshot: Snapshot, may_change_private: bool },
    /// It has this version, which is older than the snapshot held.
    Stale(Version),
    /// It follows an update that never came.
    Gap,
    /// The room is now on this game, whose page has to open it.
    NextGame(String),
}

/// A reply holds all that is new since the call's `since`, so replies alone make a history whole.
pub trait History<Snapshot>: Default {
    /// Sees the snapshot after each update.
    fn take(&mut self, _snapshot: &Snapshot) {}
    /// The room was still at this version at that time.
    fn confirm(&mut self, _version: Version, _at: ServerTime) {}
}

impl<Snapshot> History<Snapshot> for () {}

/// The referee's functions that the engine calls by itself.
pub struct SeatFunctions {
    pub heartbeat: &'static str,
    pub leave: &'static str,
    /// Whether the heartbeat says if the page is on screen.
    pub asks_visibility: bool,
}

/// What the engine reads in any game's snapshot.
pub struct Summary<'a> {
    pub room: &'a str,
    pub version: Version,
    pub code: Option<&'a str>,
    /// When to call, so that the referee settles what is due.
    pub due_at: Option<ServerTime>,
    /// Another room in which the same token now has a seat.
    pub moved_to: Option<&'a str>,
    /// That room's game, if it is another one.
    pub next_game: Option<&'a str>,
}

/// The newest of all that the referee has told this seat.
pub struct State<G: Game> {
    pub snapshot: Rc<G::Snapshot>,
    pub private: G::Private,
    pub presence: Option<G::Presence>,
    pub history: G::History,
    /// The version of the snapshot that `private` came with.
    pub(super) private_version: Version,
    /// Up to this version, both the snapshot and the private part are known.
    pub(super) since: Version,
    pub(super) presence_at: ServerTime,
}

impl<G: Game> State<G> {
    pub fn version(&self) -> Version {
        G::summary(&self.snapshot).version
    }
}

#[derive(Deserialize)]
#[serde(bound = "")]
pub(super) struct Reply<G: Game> {
    pub now: ServerTime,
    pub refused: Option<String>,
    /// In place of a snapshot, the version that the room is still at.
    pub unchanged: Option<Version>,
    /// A duel's has the second name, because it is always whole.
    #[serde(alias = "snapshot")]
    pub update: Option<G::Update>,
    pub private: Option<G::Private>,
    /// The version that `private` is from, when there is no update beside it.
    pub private_version: Option<Version>,
    /// When to call again, so that a broadcast that was held back is sent.
    pub call_at: Option<ServerTime>,
    pub presence: Option<G::Presence>,
}

//! What the simulation needs to know about a game's players.

use super::network::Conditions;
use crate::Referee;
use duelz_client::room::{Entrance, Game, Room};
use duelz_rules::Rng;
use duelz_rules::code::RoomCode;
use duelz_rules::time::{DeviceTime, Millis, ServerTime};

/// Someone who plays from their screen, and checks it every time they look.
pub trait Person: Sized {
    type Game: Game;
    type Intent: Copy;

    /// The first person creates the room, and the others get its `code`.
    fn entrance(&self, code: Option<&RoomCode>) -> Entrance;
    /// How long after the others they first open the link.
    fn lateness(&self) -> Millis {
        0
    }
    /// Of the replies to calls that they made past the room engine.
    fn own_reply_bytes(&self) -> usize {
        0
    }
    /// Returns what they decide to do, and after how long.
    fn look(&mut self, room: &Room<Self::Game>, now: DeviceTime, rng: &mut Rng) -> Option<(Millis, Self::Intent)>;
    fn act(
        &mut self,
        intent: Self::Intent,
        room: &mut Room<Self::Game>,
        now: DeviceTime,
        db: &mut Referee,
        rng: &mut Rng,
    );
    /// Instants at which the screen changes with no news from the referee.
    fn next_sights(room: &Room<Self::Game>) -> Vec<ServerTime>;
    /// The page has been loaded again, and what they meant to do on the last one is forgotten.
    fn forget_page(&mut self);
    fn is_done(&self) -> bool;
    /// Panics unless the stored game is the one that they saw, and each of their actions counted once or they were told.
    fn check(&self, db: &mut Referee, link: &LinkRecord);
}

/// What a person's link did over a whole game.
pub struct LinkRecord {
    pub conditions: Conditions,
    /// How far a recorded time may be from the true one. None where no promise is made.
    pub timing_tolerance: Option<Millis>,
    /// The longest that the referee went without a call from it.
    pub longest_silence: Millis,
}

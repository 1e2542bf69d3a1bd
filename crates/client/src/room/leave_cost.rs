//! What leaving a room would lose. The screen asks first if there is anything.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveCost {
    /// The link that the player has sent would stop working.
    Invitation,
    /// Theirs is the last seat.
    Room,
    /// They are in a game that is under way.
    Game,
}

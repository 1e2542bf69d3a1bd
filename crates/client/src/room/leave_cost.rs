//! What leaving a room would lose. The screen asks first if there is anything.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveCost {
    /// The link that the player has sent would stop working.
    Invitation,
    /// Their clock is running.
    Game,
}

//! Keeps storage and the address bar in step with the seat that this tab is playing.

use super::invite;
use super::seats::seats;
use crate::browser::address;
use duelz_client::room::{Game, Seat};
use duelz_rules::time::{DeviceTime, Millis};

/// Keeps a seat recent enough for Home to offer, however long its room lasts.
const RESAVE_GAP: Millis = 300_000;

/// What storage and the address bar hold, so that they are written only when it changes.
pub struct SavedSeat<G: Game> {
    seat: Option<(Seat, DeviceTime)>,
    outbox: Option<Vec<G::Action>>,
}

impl<G: Game> Default for SavedSeat<G> {
    fn default() -> Self {
        Self { seat: None, outbox: None }
    }
}

impl<G: Game> SavedSeat<G> {
    pub fn update(&mut self, seat: Seat, outbox: &[G::Action], now: DeviceTime) {
        if self.outbox.as_deref() != Some(outbox) {
            seats().save_outbox::<G>(&seat.token, self.outbox.insert(outbox.to_vec()));
        }
        if self.seat.as_ref().is_none_or(|(saved, at)| *saved != seat || now - *at >= RESAVE_GAP) {
            seats().save(G::ID, &seat);
            address::replace(&invite::query(seat.code.as_deref()));
            self.seat = Some((seat, now));
        }
    }
}

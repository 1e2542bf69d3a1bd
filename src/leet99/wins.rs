//! Tells the referee who won, which it can't work out for itself.

use super::context::RoomContext;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::{self, View};
use duelz_rules::group::SeatNumber;
use duelz_rules::leet99::standings::standings;

/// None unless I was in the match with other people, and one person won it alone.
fn winner(view: &View) -> Option<SeatNumber> {
    let state = view.latest_match()?;
    let is_reported = state.is_over && state.setup.people.len() > 1 && state.setup.player_in(view.me).is_some();
    let standings = is_reported.then(|| standings(state)).filter(|standings| standings[1].place > 1)?;
    state.setup.seat_of(standings[0].player)
}

pub fn use_winner_report(context: RoomContext) {
    ui::use_change(
        move || context.view.read().as_ref().and_then(|view| Some((view.room.game.number, winner(view)?))),
        move |(number, winner), _| context.group.request(leet99::report_winner(number, winner)),
    );
}

//! A match on a big screen: the clock, every stack, the leaders and the log.

use super::{event_log, minimap};
use crate::leet99::context::RoomContext;
use crate::leet99::{panes, room_controls, table, terms};
use dioxus::prelude::*;
use duelz_client::leet99::MatchView;
use duelz_rules::group::places_on_show;
use duelz_rules::leet99::standings::standings;
use duelz_rules::ranking::{PlayerIndex, Standing};

const LEADERS: usize = 5;

pub fn big_screen(match_view: &MatchView, context: RoomContext, on_watch: Callback<PlayerIndex>) -> Element {
    let (state, standings) = (&match_view.settled, standings(&match_view.settled));
    rsx! {
        div { class: "workstation match on-big-screen",
            header {
                {panes::wordmark()}
                {super::status::clock_and_alive(match_view)}
                {room_controls::connection_notice(context)}
                table::TableButton {}
                {room_controls::header_buttons(context)}
            }
            {minimap::minimap(match_view, standings[0].player, on_watch)}
            section { class: "pane podium", aria_label: t!(common.leaders),
                for &Standing { place, player } in standings.iter().take(LEADERS.min(places_on_show(standings.len()))) {
                    p { "data-testid": "leader", b { "{place}" } bdi { {state.setup.name_of(player)} } {terms::points(state.players[player].score)} }
                }
            }
            {event_log::event_log(match_view)}
        }
    }
}

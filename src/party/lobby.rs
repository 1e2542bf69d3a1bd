//! The invitation, the number of rounds and who is here.

use crate::group::GroupContext;
use crate::group::controls::RoomControls;
use crate::group::hosting::request_button;
use crate::group::next_game::NextGame;
use crate::group::roster::roster;
use crate::room::invite::Invite;
use dioxus::prelude::*;
use duelz_client::party::{self, View};
use duelz_rules::party::LENGTHS;

pub fn lobby(view: &View) -> Element {
    let (group, room): (GroupContext, _) = (consume_context(), view.room.clone());
    let (code, chosen) = (room.code.clone().unwrap_or_default(), group.setting("rounds", room.game.rounds));
    rsx! {
        Invite { code, pitch: "Join my Puzzle Party!", is_host: view.is_host(), shows_qr: group.is_screen() }
        div { class: "summary",
            h2 { "Puzzle Party" }
            if view.is_host() {
                for rounds in LENGTHS {
                    button { aria_pressed: "{rounds == chosen}", onclick: move |_| group.choose_setting("rounds", rounds), "{rounds} rounds" }
                }
            } else {
                p { "{chosen} rounds" }
            }
        }
        RoomControls {}
        {roster(|_| None)}
        div { class: "onward",
            NextGame {}
            {request_button("Start game", view.is_host(), party::start(&room.game))}
        }
    }
}

//! The invitation, the settings and who is here.

use super::settings::{Settings, kinds_in_play};
use crate::group::controls::RoomControls;
use crate::group::hosting::request_button;
use crate::group::next_game::NextGame;
use crate::group::roster::{self, roster};
use crate::group::{GroupContext, big_screen};
use crate::puzzles;
use crate::room::invite::Invite;
use dioxus::prelude::*;
use duelz_client::party::{self, View};
use duelz_rules::party::settings::Scoring;

pub fn lobby(view: &View) -> Element {
    let party = &view.room.game;
    let onward = rsx! {
        NextGame {}
        {request_button(t!(common.start_game), view.is_host(), party::start(party))}
    };
    if consume_context::<GroupContext>().is_screen() {
        return big_screen::lobby(t!(party.title), rsx! { Settings {} }, onward);
    }
    let rule = match party.scoring {
        Scoring::Speed => t!(common.quicker_scores_more),
        Scoring::Right => t!(party.take_your_time),
    };
    rsx! {
        Invite { code: view.room.code.clone().unwrap_or_default(), pitch: t!(party.pitch) }
        div { class: "summary",
            h2 { {t!(party.title)} }
            Settings {}
        }
        RoomControls {}
        {roster::count()}
        {roster(|_| None)}
        {puzzles::examples(rule, kinds_in_play(&party.kinds))}
        div { class: "onward", {onward} }
    }
}

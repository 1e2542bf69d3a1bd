//! The end of a party: the podium, the totals, and the rounds with their answers.

use super::context::RoomContext;
use super::standings;
use crate::group::GroupContext;
use crate::group::hosting::request_button;
use crate::group::next_game::NextGame;
use crate::group::podium::{Podium, Step};
use crate::group::roster::wins_tonight;
use crate::language::terms::ordinal;
use crate::round;
use crate::ui::Dialog;
use dioxus::prelude::*;
use duelz_client::party::{self, View};
use duelz_rules::party::Row;

pub fn final_result(view: &View) -> Element {
    let is_screen = consume_context::<GroupContext>().is_screen();
    let rows = if is_screen { standings::rows_on_show(view) } else { view.rows() };
    let title = match view.room.game.winners().as_slice() {
        [_, _, ..] => rsx! { {t!(common.a_tie_for_first)} },
        [first] if first.player.seat == view.me => rsx! { {t!(common.you_won)} },
        [first] => markup!(common.name_wins, name = &first.name),
        [] => rsx! { {t!(party.nobody_scored)} },
    };
    let step = |row: &Row| Step { place: row.place, name: row.name.clone(), score: row.player.total.to_string() };
    let steps: Vec<Step> = rows.iter().filter(|row| row.player.total > 0).map(step).collect();
    rsx! {
        h1 { "data-start": true, tabindex: "-1", {title} }
        if let Some(me) = rows.iter().find(|row| row.player.seat == view.me && row.place > 1) {
            p { class: "hint", "data-testid": "my-place", {t!(group.my_place, place = ordinal(me.place), players = rows.len())} }
        }
        Podium { steps }
        if is_screen {
            {standings::on_show(view, "standing")}
        } else {
            Answers {}
            {standings::everyone(view)}
        }
        {wins_tonight()}
        div { class: "onward",
            NextGame {}
            if view.is_host() {
                {request_button(t!(common.play_again), true, party::play_again(&view.room.game))}
            } else {
                p { class: "waiting", {t!(party.host_chooses)} }
            }
        }
    }
}

#[component]
fn Answers() -> Element {
    let mut is_open = use_signal(|| false);
    let Some(view) = use_context::<RoomContext>().view.cloned() else { return VNode::empty() };
    let mine = |number| view.attempts.iter().find(|(round, _)| *round == number).map(|(_, attempt)| attempt);
    rsx! {
        button { class: "quiet see-answers", onclick: move |_| is_open.set(true), {t!(party.see_the_answers)} }
        Dialog { id: "answers", title: t!(common.the_answers), is_open,
            for result in &view.room.game.results {
                {round::review(&result.kind, &result.prompt, &result.solution, mine(result.number), view.my_time_ms())}
            }
        }
    }
}

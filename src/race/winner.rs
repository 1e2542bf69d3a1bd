//! The winner's card: the picture, the podium, and a way to pass the result on.

use super::picture;
use super::terms::{moves, result};
use crate::browser::dom::{self, Field};
use crate::browser::{address, share};
use crate::language::terms::ordinal;
use dioxus::prelude::*;
use duelz_client::race::View;
use duelz_rules::race::{Phase, Racer};

const PODIUM: usize = 3;
const RESULT: Field = Field("result");

/// None until somebody has won. Until the end, only finishers' places are sure.
pub fn card(view: &View, standings: &[(usize, Racer)], picture: Option<&str>) -> Option<Element> {
    let size = view.room.game.size;
    let has_stayed = |racer: &Racer| view.room.seat(racer.seat).is_some_and(|seat| !seat.has_left);
    let is_placed =
        |(_, racer): &&(usize, Racer)| racer.finish_ms.is_some() || view.phase == Phase::Over && has_stayed(racer);
    let podium: Vec<_> = standings.iter().take(PODIUM).filter(is_placed).collect();
    let (_, winner) = podium.first().filter(|(place, racer)| *place == 1 && racer.placed > 0)?;
    let is_solo = standings.len() == 1;
    let is_tie = podium.get(1).is_some_and(|(place, _)| *place == 1);

    let line = |(place, racer): &(usize, Racer)| {
        t!(
            race.shared_place,
            place = ordinal(*place),
            name = &racer.name,
            result = result(racer, size),
            count = racer.moves
        ) + " "
    };
    let mine = standings.iter().skip(PODIUM).filter(is_placed).find(|(_, racer)| racer.seat == view.me);
    let lines: String = podium.iter().copied().chain(mine).map(line).collect();
    Some(rsx! {
        section { class: "winner", "data-testid": "winner", aria_label: t!(race.winner),
            {picture::shown(picture, None)}
            h2 {
                if is_solo {
                    {t!(race.solo_result, result = result(winner, size), count = winner.moves)}
                } else if is_tie {
                    {t!(common.a_tie_for_first)}
                } else if winner.finish_ms.is_some() {
                    {markup!(common.name_wins, name = &winner.name)}
                } else {
                    {markup!(race.got_furthest, name = &winner.name)}
                }
            }
            div { class: "podium",
                for (place, racer) in podium.iter().filter(|_| !is_solo) {
                    div { key: "{racer.seat.0}", class: if racer.seat == view.me { "my" } else { "their" }, "data-place": "{place}",
                        bdi { "{racer.name}" }
                        p { strong { {ordinal(*place)} } b { {result(racer, size)} } small { {moves(racer)} } }
                    }
                }
            }
            ShareResult { text: t!(race.shared_result, count = size.pieces(), places = lines) }
        }
    })
}

/// The link is to the game and not the room, which a stranger could otherwise join.
#[component]
fn ShareResult(text: String) -> Element {
    let mut outcome = use_signal(|| "");
    let whole = text.clone() + &address::with_query("");
    let on_click = move |_| {
        let text = text.clone();
        async move {
            if share::share(text.trim_end(), &address::with_query("")).await {
                return;
            }
            // With no clipboard the text is selected, and for that it must be on screen now.
            dom::find("#result").map(|field| field.remove_attribute("hidden"));
            outcome.set(if share::copy(RESULT).await { t!(race.copied_for_chat) } else { t!(race.selected_for_chat) });
        }
    };
    rsx! {
        button { onclick: on_click, {t!(common.share_result)} }
        input { id: RESULT.0, hidden: true, readonly: true, aria_label: t!(race.result), value: whole }
        p { class: "hint", role: "status", {outcome()} }
    }
}

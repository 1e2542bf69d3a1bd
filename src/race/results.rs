//! The standings: live for watchers and early finishers, then final.

use super::leaders::LeadingBoards;
use super::stopwatch::Stopwatch;
use super::{picture, winner};
use crate::group::next_game::NextGame;
use crate::group::roster::wins_tonight;
use crate::group::{GroupContext, hosting};
use dioxus::prelude::*;
use duelz_client::race::{self, View};
use duelz_rules::group::places_on_show;
use duelz_rules::race::{Phase, Racer, TIME_LIMIT, wording};
use duelz_rules::time::minutes_and_seconds;

const CONFETTI: u32 = 36;
/// Once this many have finished, the boards that are left are the slow ones, so a big screen shows none.
const FINISHERS_TO_HIDE_BOARDS: usize = 3;

pub fn results(view: &View, picture_url: Option<&str>) -> Element {
    let race = &view.room.game;
    let standings = view.standings();
    let has_finished = view.has_finished();
    let is_sending = view.mine.is_some() && !has_finished && view.phase != Phase::Over;
    let my_place = standings.iter().find(|(_, racer)| racer.seat == view.me && standings.len() > 1).map(|row| row.0);
    let has_won = has_finished && my_place == Some(1);
    let title = match view.phase {
        _ if has_won => "You won!",
        _ if has_finished => "Finished!",
        Phase::Over => "Race over",
        _ if is_sending => "Sending…",
        _ => "Watching",
    };
    let card = winner::card(view, &standings, picture_url);
    let plain_picture = (card.is_none() && !view.is_watching()).then(|| picture::shown(picture_url, None));
    let is_screen = consume_context::<GroupContext>().is_screen();
    let (racers, done) = (standings.len(), standings.iter().filter(|(_, racer)| racer.finish_ms.is_some()).count());
    let places = if is_screen { places_on_show(racers) } else { racers };
    let hides_boards = is_screen && done >= FINISHERS_TO_HIDE_BOARDS;
    rsx! {
        header {
            h1 { "data-start": true, tabindex: "-1",
                if hides_boards && view.is_watching() { "{done} of {racers} are done" } else { "{title}" }
            }
            if has_finished || view.phase != Phase::Over {
                Stopwatch {}
            }
            if let Some(place) = my_place.filter(|&place| place > 1) {
                p { "data-testid": "my-place", "You: {wording::ordinal(place)} of {standings.len()}" }
            }
            if race.is_out_of_time {
                p { class: "hint", "A race stops at {minutes_and_seconds(TIME_LIMIT)}." }
            }
        }
        {card}
        {plain_picture}
        for number in (view.is_watching() && !hides_boards).then_some(race.number) {
            LeadingBoards { key: "{number}", places, size: race.size, seed: race.seed, picture: picture_url.map(str::to_owned) }
        }
        ol { class: "standings", aria_label: "Standings",
            for (place, racer) in standings.into_iter().take(places) {
                li {
                    key: "{racer.seat.0}",
                    class: if racer.seat == view.me { "my" } else { "their" },
                    "data-testid": "standing",
                    style: "--done: {race.size.percent(racer.placed)}%",
                    b { "{place}" }
                    bdi { "{racer.name}" }
                    {absence_tag(view, &racer)}
                    small { {wording::moves(&racer)} }
                    b { {wording::result(&racer, race.size)} }
                }
            }
        }
        div { class: "onward",
            if let Some((ends_at, starts_at)) = race.wait_ends_at.zip(race.starts_at) {
                p { class: "hint", role: "status", "The others are away. Unless one returns, the race ends at {minutes_and_seconds(ends_at - starts_at)}." }
            }
            if view.phase == Phase::Over {
                {wins_tonight()}
                NextGame {}
            }
            match (view.phase, view.is_host()) {
                (Phase::Over, true) => hosting::request_button("Race again", true, race::race_again(race.number)),
                (Phase::Over, false) => rsx! { p { class: "waiting", "The host can start another race." } },
                (_, true) if is_screen => VNode::empty(),
                (_, true) => rsx! { {end_button(view)} },
                _ if race.wait_ends_at.is_some() => VNode::empty(),
                _ if is_sending => rsx! { p { class: "waiting", "Your last moves are on their way." } },
                _ if has_finished => rsx! { p { class: "waiting", "Others are still racing…" } },
                _ => hosting::watching("You'll play in the next race."),
            }
        }
        if has_finished {
            div { class: "confetti", "aria-hidden": "true",
                for index in 0..CONFETTI {
                    i { style: "--across: {index * 37 % 100}%; --lag: {index * 53 % 900}ms" }
                }
            }
        }
    }
}

/// For the host alone.
pub fn end_button(view: &View) -> Option<Element> {
    let (group, number): (GroupContext, _) = (consume_context(), view.room.game.number);
    view.is_host().then(|| {
        hosting::end_button(
            "End race",
            "Everyone stops now, and is ranked by how far they got.",
            "Keep racing",
            move || group.request_once(race::end(number)),
        )
    })
}

pub fn absence_tag(view: &View, racer: &Racer) -> Option<Element> {
    view.absence_of(racer).map(|absence| rsx! { small { class: "absent", "{absence}" } })
}

//! The standings: live for watchers and early finishers, then final.

use super::leaders::LeadingBoards;
use super::stopwatch::Stopwatch;
use super::{picture, terms, winner};
use crate::group::next_game::NextGame;
use crate::group::roster::wins_tonight;
use crate::group::{GroupContext, hosting};
use crate::language::terms::ordinal;
use dioxus::prelude::*;
use duelz_client::race::{self, Absence, View};
use duelz_rules::group::places_on_show;
use duelz_rules::race::{Phase, Racer, TIME_LIMIT};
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
        _ if has_won => t!(common.you_won),
        _ if has_finished => t!(race.finished),
        Phase::Over => t!(race.race_over),
        _ if is_sending => t!(common.sending),
        _ => t!(race.watching),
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
                if hides_boards && view.is_watching() { {t!(race.are_done, done, racers)} } else { "{title}" }
            }
            if has_finished || view.phase != Phase::Over {
                Stopwatch {}
            }
            if let Some(place) = my_place.filter(|&place| place > 1) {
                p { "data-testid": "my-place", {t!(group.my_place, place = ordinal(place), players = standings.len())} }
            }
            if race.is_out_of_time {
                p { class: "hint", {t!(race.time_limit, time = minutes_and_seconds(TIME_LIMIT))} }
            }
        }
        {card}
        {plain_picture}
        for number in (view.is_watching() && !hides_boards).then_some(race.number) {
            LeadingBoards { key: "{number}", places, size: race.size, seed: race.seed, picture: picture_url.map(str::to_owned) }
        }
        ol { class: "standings", aria_label: t!(common.standings),
            for (place, racer) in standings.into_iter().take(places) {
                li {
                    key: "{racer.seat.0}",
                    class: if racer.seat == view.me { "my" } else { "their" },
                    "data-testid": "standing",
                    style: "--done: {race.size.percent(racer.placed)}%",
                    b { "{place}" }
                    bdi { "{racer.name}" }
                    {absence_tag(view, &racer)}
                    small { {terms::moves(&racer)} }
                    b { {terms::result(&racer, race.size)} }
                }
            }
        }
        div { class: "onward",
            if let Some((ends_at, starts_at)) = race.wait_ends_at.zip(race.starts_at) {
                p { class: "hint", role: "status", {t!(race.others_away, time = minutes_and_seconds(ends_at - starts_at))} }
            }
            if view.phase == Phase::Over {
                {wins_tonight()}
                NextGame {}
            }
            match (view.phase, view.is_host()) {
                (Phase::Over, true) => hosting::request_button(t!(race.race_again), true, race::race_again(race.number)),
                (Phase::Over, false) => rsx! { p { class: "waiting", {t!(race.host_starts_next)} } },
                (_, true) if is_screen => VNode::empty(),
                (_, true) => hosting::end_button(t!(race.end_race)),
                _ if race.wait_ends_at.is_some() => VNode::empty(),
                _ if is_sending => rsx! { p { class: "waiting", {t!(race.last_moves_on_their_way)} } },
                _ if has_finished => rsx! { p { class: "waiting", {t!(race.others_are_still_racing)} } },
                _ => hosting::watching(t!(race.next_race)),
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

pub fn absence_tag(view: &View, racer: &Racer) -> Option<Element> {
    let word = match view.absence_of(racer)? {
        Absence::Away => t!(group.away),
        Absence::Left => t!(group.left),
    };
    Some(rsx! { small { class: "absent", "{word}" } })
}

//! People and problems, for a host who sits out. Code is shown as text, and never run.

use super::context::RoomContext;
use crate::supabase;
use crate::ui::{self, Dialog};
use dioxus::prelude::*;
use duelz_client::leet99::View;
use duelz_rules::group::SeatNumber;
use duelz_rules::leet99::player::Player;
use duelz_rules::leet99::snapshot::SOURCE_GAP;
use duelz_rules::time::minutes_and_seconds;
use gloo_timers::future::TimeoutFuture;
use serde::Deserialize;

/// Whether the latest match has a table for this seat.
pub fn is_for(view: &View) -> bool {
    let has_table = view
        .latest_match()
        .is_some_and(|state| state.setup.settings.shows_code && state.setup.player_in(view.me).is_none());
    has_table && view.me == view.room.real_host
}

/// On a big screen, it warns first.
#[component]
pub fn TableButton() -> Element {
    let (context, mut is_open, mut is_warned): (RoomContext, _, _) =
        (use_context(), use_signal(|| false), use_signal(|| false));
    if !context.view.read().as_ref().is_some_and(is_for) {
        return VNode::empty();
    }
    let open = move |_| {
        is_warned.set(false);
        is_open.set(true);
    };
    rsx! {
        button { onclick: open, {t!(leet99.people_and_problems)} }
        Dialog { id: "table", title: t!(leet99.people_and_problems), is_open,
            if context.group.is_screen() && !is_warned() {
                p { {t!(table.privacy_warning)} }
                button { onclick: move |_| is_warned.set(true), {t!(common.show_anyway)} }
            } else {
                Table {}
            }
        }
    }
}

/// None for a problem that the person never opened.
fn progress(player: &Player, problem: u16) -> Option<(&'static str, String)> {
    let tries: Vec<_> = player.tries.iter().filter(|tried| tried.problem == problem).collect();
    let count = tries.len();
    match tries.iter().find(|tried| tried.is_solved) {
        Some(solve) => Some(("solved", t!(table.solved, time = minutes_and_seconds(solve.at), count))),
        None if player.open.problem == problem => Some(("open", t!(table.open, count))),
        None => player
            .closed
            .iter()
            .find(|closed| closed.dealt.problem == problem)
            .map(|_| ("skipped", t!(table.skipped, count))),
    }
}

#[component]
pub fn Table() -> Element {
    let context: RoomContext = use_context();
    let mut opened = use_signal(|| None::<(SeatNumber, u16)>);
    let Some(state) = context.view.read().as_ref().and_then(View::latest_match).cloned() else { return VNode::empty() };
    let setup = &state.setup;
    let problems = state.problems_opened();
    // Players could read it off the wall.
    let hides_code = context.group.is_screen() && !state.is_over;
    let people = setup.players().filter_map(|index| Some((index, setup.seat_of(index)?)));
    rsx! {
        div { class: "club-table", tabindex: "0",
            table { "data-testid": "club-table",
                thead {
                    tr {
                        th { {t!(leet99.player)} }
                        for &problem in &problems {
                            th { {setup.problems[usize::from(problem)].title.as_str()} }
                        }
                    }
                }
                tbody {
                    for (index, seat) in people {
                        tr {
                            th { scope: "row", bdi { {setup.name_of(index)} } small { {t!(table.points, count = state.players[index].score)} } }
                            for &problem in &problems {
                                td {
                                    if let Some((class, text)) = progress(&state.players[index], problem) {
                                        button { class, disabled: hides_code, aria_pressed: "{opened() == Some((seat, problem))}", onclick: move |_| opened.set(Some((seat, problem))), "{text}" }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
        for (seat, problem) in opened() {
            section { key: "{seat.0} {problem}", class: "own-code",
                h3 { bdi { {setup.player_in(seat).map(|index| setup.name_of(index))} } {setup.problems[usize::from(problem)].title.as_str()} }
                Code { seat, problem: setup.problems[usize::from(problem)].id.clone() }
            }
        }
    }
}

/// It asks for as long as it is on screen.
#[component]
fn Code(seat: SeatNumber, problem: String) -> Element {
    #[derive(Clone, PartialEq, Deserialize)]
    struct Read {
        source: Option<String>,
    }
    let context: RoomContext = use_context();
    let read = use_signal(|| None);
    use_hook(move || {
        spawn(async move {
            while let Some(call) = context.room.update(|room, _| room.read_code(seat, &problem)).flatten() {
                ui::set_if_changed(read, Some(supabase::call_once::<Read>(call).await));
                TimeoutFuture::new(SOURCE_GAP as u32).await;
            }
        })
    });
    match read() {
        None => rsx! { p { class: "hint", {t!(table.fetching_their_code)} } },
        Some(Err(error)) => ui::error(&error),
        Some(Ok(Read { source: None })) => rsx! { p { class: "hint", {t!(table.nothing_written)} } },
        Some(Ok(Read { source: Some(source) })) => rsx! {
            pre { "data-testid": "their-code", onmounted: |event| async move { drop(event.scroll_to(ScrollBehavior::Instant).await) }, "{source}" }
        },
    }
}

//! The leading boards as they fill in, for a seat that is not racing.

use super::context::RoomContext;
use super::results::absence_tag;
use super::stopwatch::Elapsed;
use super::{shapes, terms};
use crate::{browser, supabase};
use dioxus::prelude::*;
use duelz_client::race::{Leaders, WATCH_GAP};
use duelz_rules::race::board::{LockedSlots, Piece};
use duelz_rules::race::standings::standings;
use duelz_rules::race::{Racer, Size};
use duelz_rules::version::Version;
use gloo_timers::future::TimeoutFuture;

/// As many as `watch_race` sends.
const BOARDS: usize = 6;

/// `replies` holds the last two, oldest first, so that pieces which are new can be marked.
async fn keep_fetching(context: RoomContext, mut replies: Signal<[Leaders; 2]>) {
    let mut fetched_at = Version::default();
    loop {
        let wanted = context.room.update(|room, now| room.watch(fetched_at, now)).flatten();
        if let Some((call, version)) = wanted.filter(|_| browser::is_visible())
            && let Ok(reply) = supabase::call_once(call).await
        {
            let last = replies.peek()[1].clone();
            replies.set([last, reply]);
            fetched_at = version;
        }
        TimeoutFuture::new(WATCH_GAP as u32).await;
    }
}

/// It shows nobody below the first `places`.
#[component]
pub fn LeadingBoards(places: usize, size: Size, seed: u32, picture: Option<String>) -> Element {
    let context: RoomContext = use_context();
    let cut = shapes::use_cut(size, seed);
    let replies = use_signal(Default::default);
    use_hook(|| spawn(keep_fetching(context, replies)));

    let (view, replies) = (context.view.read(), replies.read());
    let [earlier, leaders] = &*replies;
    let Some(view) = view.as_ref() else { return VNode::empty() };
    let standings = standings(&view.room.game);
    let racing = || {
        standings
            .iter()
            .take(places)
            .filter(|(_, racer)| racer.finish_ms.is_none() && view.room.seat(racer.seat).is_some())
    };
    let board = |(place, racer): &(usize, Racer), locked: Option<LockedSlots>| {
        let pieces = || locked.unwrap_or_default().pieces().filter(|piece| usize::from(piece.0) < size.pieces());
        let placed = locked.map_or(racer.placed, |_| pieces().count());
        let is_new =
            |piece: &Piece| earlier.board_of(racer.seat).is_some_and(|was| !was.pieces().any(|old| old == *piece));
        let outlines = rsx! {
            g { {pieces().filter(|piece| !is_new(piece)).map(|piece| shapes::outline(&cut, piece))} }
            g { class: "new", {pieces().filter(is_new).map(|piece| shapes::outline(&cut, piece))} }
        };
        rsx! {
            figure { key: "{racer.seat.0}", "data-testid": "leader-board",
                div { class: if locked.is_none() { "skeleton" },
                    {shapes::board(&cut, outlines)}
                }
                figcaption { b { "{place}" } bdi { "{racer.name}" } {absence_tag(view, racer)} b { {terms::progress(size, placed)} } }
            }
        }
    };
    let boards: Vec<Element> = if leaders.race == view.room.game.number {
        racing().filter_map(|row| Some(board(row, Some(leaders.board_of(row.1.seat)?)))).collect()
    } else {
        racing().take(BOARDS).map(|row| board(row, None)).collect()
    };
    let count = boards.len();
    rsx! {
        section { class: "leaders", aria_label: t!(race.leading_boards),
            {shapes::pattern(size, picture.as_deref())}
            if view.has_finished() {
                h2 { class: "eyebrow", {markup!(race.still_racing_at, time = rsx! { Elapsed {} })} }
            }
            div { class: "boards", "data-count": "{count}", {boards.into_iter()} }
        }
    }
}

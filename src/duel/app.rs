//! Ties the room to the screen that is shown.

use super::context::{Display, DuelContext};
use super::screens::{Play, Sharing};
use super::{entry_screens, practice};
use crate::browser::dom;
use crate::puzzles::{Intent, RoundContext};
use crate::room::entry::Entry;
use crate::room::{RoomHandle, Route, Status, use_pages, use_room};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::duel::{self, Duel, View};
use duelz_client::room::Room;
use duelz_rules::duel::snapshot::Side;
use duelz_rules::round::Phase;

#[derive(Clone, Copy)]
struct DuelRoom(RoomHandle<Duel>);

#[component]
pub fn App() -> Element {
    let display = use_hook(Display::new);
    let room = use_room::<Duel>(move |room, now| {
        display.show(room.view(now)?, room.clock().now(now));
        room.next_redraw(now)
    });
    let navigation = use_pages(room, move |_| ui::set_if_changed(display.view, None));

    let options = use_signal(super::options::usual);
    let enter = use_callback(move |Entry { name, code }| match code {
        Some(code) => room.join(code.as_str(), duel::join(&name, &code)),
        None => room.create("", duel::create(&name, options())),
    });
    let intents = use_callback(move |intent| {
        let in_room = |room: &mut Room<Duel>, now| match &intent {
            Intent::Submit(typed) => room.submit(typed, now),
            Intent::MoveOn => {
                room.move_on(now);
                Ok(())
            }
            Intent::ChangeMix => {
                room.change_mix(now);
                Ok(())
            }
        };
        room.update(in_room).unwrap_or(Ok(()))
    });
    use_context_provider(|| DuelRoom(room));
    let round_id = use_callback(move |()| display.round_id());
    let words = use_callback(move |()| display.words());
    use_context_provider(|| RoundContext { clock: display.clock, intents, round_id, words });
    use_context_provider(|| DuelContext {
        display,
        intents,
        leave: navigation.go_home,
        connection_error: room.connection_error,
        is_idle: room.is_idle,
        extras,
    });
    use_effect(move || {
        if (navigation.current)() == Route::Home {
            dom::focus_screen();
        }
    });

    if let Some(screen) = navigation.returning(room) {
        return screen;
    }
    match ((room.status)(), (navigation.current)()) {
        (Status::Seated, _) => rsx! { Play {} },
        (Status::Failed(error), Route::Home) => entry_screens::home(navigation.go, ui::error(&error)),
        // src/page/boot.ts sends `?practice` to Practice's own page.
        (_, Route::Home | Route::Practice) => entry_screens::home(navigation.go, navigation.way_back()),
        (_, route) => entry_screens::form(route, room.status, options, enter, navigation.go_home),
    }
}

fn extras(view: &View) -> Element {
    let DuelRoom(room) = consume_context();
    match view.phase {
        Phase::Final => rsx! {
            Sharing { is_answer: false }
            button { class: "quiet something-else", onclick: move |_| room.update(Room::play_something_else).unwrap_or_default(), {t!(duel.play_something_else)} }
        },
        _ if view.opponent_away && view.me == Side::First => rsx! {
            button { onclick: move |_| room.update(|room, _| room.request(duel::free_seat())).unwrap_or_default(), {t!(duel.invite_someone_else)} }
        },
        _ if view.has_opponent() => VNode::empty(),
        _ => practice::offer_while_waiting(),
    }
}

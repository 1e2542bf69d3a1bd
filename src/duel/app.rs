//! Ties the address bar, the room and the practice run to the screen that is shown.

use super::front::{self, Page};
use super::practice::PracticeHandle;
use super::screens::{self, Play};
use super::table::{Display, Intent, Table};
use crate::browser::{address, dom, window};
use crate::room::entry::{Entry, invited_code, seat_offer};
use crate::room::{RoomHandle, Status, invite, notices, seats, use_room};
use dioxus::prelude::*;
use duelz_client::duel::{self, Duel, View};
use duelz_client::problem::Problem;
use duelz_client::room::Seat;
use gloo_events::EventListener;
use std::rc::Rc;

#[derive(Clone, Copy)]
struct Session {
    page: Signal<Page>,
    display: Display,
    room: RoomHandle<Duel>,
    practice: PracticeHandle,
}

impl Session {
    /// Shows what the address bar names. A tab whose own room that is returns to its seat.
    fn follow_address(mut self) {
        let query = address::query();
        self.page.set(Page::at(&query));
        let own_seat = seats::of_this_tab::<Duel>().filter(|seat| invite::query(seat.code.as_deref()) == query);
        match own_seat {
            Some(seat) => self.room.return_to(seat),
            None if Page::at(&query) == Page::Practice => self.practice.start(),
            None => {}
        }
    }

    fn stand_up(mut self) {
        let still_runs = self.display.view.take().is_some_and(|view| view.duel.round.is_some());
        self.room.leave(still_runs);
        self.practice.stop();
    }

    fn go(self, page: Page) {
        self.stand_up();
        if page == Page::Home {
            address::replace(page.query())
        } else {
            address::push(page.query())
        }
        self.follow_address();
    }

    fn on_back_button(self) {
        if let Some(view) = self.display.view.cloned().filter(View::has_stakes) {
            address::push(&invite::query(view.duel.code.as_deref()));
            screens::confirm_leaving();
        } else {
            self.stand_up();
            self.follow_address();
        }
    }

    fn enter(self, Entry { name, code }: Entry) {
        match code {
            Some(code) => self.room.enter(code.as_str(), duel::join(&name, &code)),
            None => self.room.enter("", duel::create(&name)),
        }
    }

    fn send(self, intent: Intent) -> Result<(), Problem> {
        let in_room = || {
            self.room.update(|room, now| match &intent {
                Intent::Submit(typed) => room.submit(typed, now),
                Intent::MoveOn => {
                    room.move_on(now);
                    Ok(())
                }
            })
        };
        self.practice.send(&intent).or_else(in_room).unwrap_or(Ok(()))
    }
}

#[component]
pub fn App() -> Element {
    let display = use_hook(Display::new);
    let room = use_room::<Duel>(move |room, now| {
        display.show(room.view(now)?, room.clock().now(now));
        room.next_redraw(now)
    });
    let session = use_hook(|| {
        let practice = PracticeHandle::new(display, consume_context());
        let session = Session { page: Signal::new(Page::Home), display, room, practice };
        session.follow_address();
        session
    });
    let on_back_button = use_callback(move |()| session.on_back_button());
    use_hook(|| Rc::new(EventListener::new(&window(), "popstate", move |_| on_back_button(()))));

    let go = use_callback(move |page| session.go(page));
    let go_home = use_callback(move |()| session.go(Page::Home));
    let enter = use_callback(move |entry| session.enter(entry));
    let take_seat = use_callback(move |seat| room.return_to(seat));
    let intents = use_callback(move |intent| session.send(intent));
    use_context_provider(|| Table { display, intents, leave: go_home, trouble: room.trouble });
    use_effect(move || {
        if (session.page)() == Page::Home {
            dom::focus_screen();
        }
    });

    let offers = |seats: Vec<Seat>| rsx! { {seats.into_iter().map(|seat| seat_offer(seat, take_seat))} };
    match ((room.status)(), (session.page)()) {
        (Status::Seated, _) | (_, Page::Practice) => rsx! { Play {} },
        (Status::Returning, _) => notices::returning((room.trouble)(), go_home),
        (Status::Failed(problem), Page::Home) => front::home(go, crate::ui::error(&problem)),
        (_, Page::Home) => front::home(go, offers(seats::most_recent::<Duel>().into_iter().collect())),
        (_, page) => {
            let earlier = invited_code().map(|code| seats::with_code::<Duel>(code.as_str()));
            front::form(page, room.status, enter, go_home, offers(earlier.unwrap_or_default()))
        }
    }
}

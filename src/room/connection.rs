//! Runs the room engine in the browser: gives it the time and events, and carries out its effects.

use crate::browser::task::Task;
use crate::browser::{self, document, dom, window};
use crate::supabase::{self, Socket};
use duelz_client::realtime::Command;
use duelz_client::room::{CallId, Effect, Game, Room};
use duelz_rules::time::DeviceTime;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use web_sys::EventTarget;

/// Sees the room after each change, and says when it wants to look again.
pub type Observer<G> = Box<dyn FnMut(&Room<G>, DeviceTime) -> Option<DeviceTime>>;

/// Dropping the last `Rc` closes the socket and cancels every call and timer.
pub struct Connection<G: Game> {
    this: Weak<RefCell<Self>>,
    room: Room<G>,
    observer: Observer<G>,
    calls: Vec<(CallId, Task)>,
    socket: Option<Socket>,
    timer: Option<Timeout>,
    _listeners: [EventListener; 6],
}

impl<G: Game> Connection<G> {
    pub fn open(room: Room<G>, observer: Observer<G>) -> Rc<RefCell<Self>> {
        let connection = Rc::new_cyclic(|this: &Weak<RefCell<Self>>| {
            let on_return = |target: &EventTarget, event: &'static str| {
                let this = this.clone();
                EventListener::new(target, event, move |_| Self::resume(&this, Self::check_visibility))
            };
            let first = EventListenerOptions::run_in_capture_phase();
            let on_touch = |event: &'static str| {
                let this = this.clone();
                EventListener::new_with_options(&window(), event, first, move |_| Self::touch(&this))
            };
            let closed = this.clone();
            let _listeners = [
                on_return(&document(), "visibilitychange"),
                on_return(&window(), "online"),
                // Waking takes "Still there?" off the screen, so it waits for the click rather than move its target.
                on_touch("click"),
                on_touch("keydown"),
                on_touch("pointercancel"),
                EventListener::new_with_options(&window(), "close", first, move |_| Self::resume(&closed, |_, _| {})),
            ];
            RefCell::new(Self {
                this: this.clone(),
                room,
                observer,
                calls: Vec::new(),
                socket: None,
                timer: None,
                _listeners,
            })
        });
        Self::resume(&Rc::downgrade(&connection), Self::check_visibility);
        connection
    }

    pub fn update<T>(&mut self, change: impl FnOnce(&mut Room<G>, DeviceTime) -> T) -> T {
        let result = change(&mut self.room, browser::now());
        self.run();
        result
    }

    pub fn room(&self) -> &Room<G> {
        &self.room
    }

    fn check_visibility(&mut self, now: DeviceTime) {
        self.room.set_visible(browser::is_visible(), now);
    }

    /// A key in the editor comes through here, so it does no more than it must.
    fn touch(this: &Weak<RefCell<Self>>) {
        let (Some(connection), now) = (this.upgrade(), browser::now()) else { return };
        let Ok(mut connection) = connection.try_borrow_mut() else { return };
        let was_idle = connection.room.is_idle(now);
        connection.room.note_activity(now);
        if was_idle {
            connection.run();
        }
    }

    /// Enters from a callback, which may have outlived the connection.
    fn resume(this: &Weak<RefCell<Self>>, handle: impl FnOnce(&mut Self, DeviceTime)) {
        if let Some(connection) = this.upgrade() {
            let mut connection = connection.borrow_mut();
            handle(&mut connection, browser::now());
            connection.run();
        }
    }

    fn run(&mut self) {
        let now = browser::now();
        self.room.set_has_dialog(dom::has_open_dialog());
        for effect in self.room.poll(now) {
            self.carry_out(effect);
        }
        if self.room.ended().is_some() {
            self.calls.clear();
            self.socket = None;
        }
        let redraw = (self.observer)(&self.room, now);
        let this = self.this.clone();
        let wake = self.room.next_wake(now).map(|wake| redraw.map_or(wake, |redraw| redraw.min(wake)));
        self.timer = wake.map(|wake| browser::wake_at(wake, move || Self::resume(&this, |_, _| {})));
    }

    fn carry_out(&mut self, effect: Effect) {
        let this = self.this.clone();
        match effect {
            Effect::Call(call_id, call) => {
                let task = Task::spawn(async move {
                    let outcome = supabase::send(call).await;
                    Self::resume(&this, |connection, now| {
                        connection.forget_call(call_id);
                        connection.room.handle_outcome(call_id, outcome, now);
                    });
                });
                self.calls.push((call_id, task));
            }
            Effect::Abandon(call_id) => self.forget_call(call_id),
            Effect::Socket(Command::Open(number)) => {
                self.socket = Socket::open(Rc::new(move |event| {
                    Self::resume(&this, |connection, now| connection.room.handle_socket(number, event, now));
                }));
            }
            Effect::Socket(Command::Send(frame)) => {
                if let Some(socket) = &self.socket {
                    socket.send(&frame);
                }
            }
            Effect::Socket(Command::Close) => self.socket = None,
        }
    }

    fn forget_call(&mut self, call_id: CallId) {
        self.calls.retain(|(other, _)| *other != call_id);
    }
}

//! One WebSocket to Realtime. Dropping it closes it, and no event follows.

use duelz_client::realtime::Event;
use gloo_events::EventListener;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(on_event: Rc<dyn Fn(Event)>) -> Option<Self> {
        let socket = WebSocket::new(&super::project::loaded_settings()?.socket_url()).ok()?;
        let _listeners = ["open", "message", "close"].map(|name| {
            let on_event = on_event.clone();
            EventListener::new(&socket, name, move |event| {
                on_event(match name {
                    "open" => Event::Opened,
                    "close" => Event::Closed,
                    _ => Event::Text(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default()),
                });
            })
        });
        Some(Self { socket, _listeners })
    }

    pub fn send(&self, frame: &str) {
        let _ = self.socket.send_with_str(frame);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

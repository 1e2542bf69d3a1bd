//! Fetching the room's picture. It is shown only once it has loaded, so no screen has a broken image.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;

const RETRY_MS: u32 = 2_000;

#[derive(Clone, Copy)]
pub struct Loader {
    loaded_url: Signal<String>,
    failed_url: Signal<String>,
    attempt: Signal<u32>,
}

pub fn use_loader() -> Loader {
    use_hook(|| Loader { loaded_url: Signal::default(), failed_url: Signal::default(), attempt: Signal::new(0) })
}

impl Loader {
    pub fn has_loaded(self, url: &str) -> bool {
        *self.loaded_url.read() == url
    }

    /// Why there is no picture yet.
    pub fn notice(mut self, url: &str) -> Option<Element> {
        let retry = move || {
            self.failed_url.set(String::new());
            self.attempt += 1;
        };
        (!self.has_loaded(url)).then(|| match *self.failed_url.read() == url {
            true => failure(retry),
            false => rsx! { p { class: "notice loading", role: "status", {t!(picture.still_loading)} } },
        })
    }

    /// The hidden image that does the fetching. After a failure it also tries again by itself.
    pub fn fetcher(mut self, url: &str) -> Element {
        let attempt = self.attempt.cloned();
        let (if_loaded, if_failed) = (url.to_owned(), url.to_owned());
        let on_error = move |_| {
            self.failed_url.set(if_failed.clone());
            async move {
                TimeoutFuture::new(RETRY_MS).await;
                if self.attempt.cloned() == attempt {
                    self.attempt += 1;
                }
            }
        };
        let image = rsx! {
            img { key: "{attempt}", hidden: true, alt: "", src: url, onerror: on_error, onload: move |_| self.loaded_url.set(if_loaded.clone()) }
        };
        // In a list, a new key makes a new element, which asks again.
        rsx! { {std::iter::once(image)} }
    }
}

pub fn failure(mut retry: impl FnMut() + 'static) -> Element {
    rsx! {
        div { class: "notice",
            span { role: "alert", {t!(picture.not_loaded)} }
            button { r#type: "button", onclick: move |_| retry(), {t!(common.retry)} }
        }
    }
}

/// The room's picture, or a skeleton in its place.
pub fn shown(url: Option<&str>, test_id: Option<&str>) -> Element {
    match url {
        Some(url) => {
            rsx! { img { class: "picture", "data-testid": test_id, src: url, alt: t!(picture.the_puzzles_picture) } }
        }
        None => rsx! { span { class: "picture skeleton" } },
    }
}

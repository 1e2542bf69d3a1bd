//! The part of a form that chooses the picture and the difficulty.

use super::loader::failure;
use super::{Choice, Photo, Source, url_of};
use crate::browser::{dom, window};
use crate::race::terms;
use crate::{language, supabase, ui};
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_rules::race::DIFFICULTIES;
use duelz_rules::race::picture::{GALLERY, SIDE};
use gloo_events::{EventListener, EventListenerOptions};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, File, HtmlInputElement};

/// A file may be dropped or pasted anywhere on the page.
fn listen_for_files(on_file: Callback<File>) -> [EventListener; 3] {
    ["dragover", "drop", "paste"].map(|name| {
        EventListener::new_with_options(&window(), name, EventListenerOptions::enable_prevent_default(), move |event| {
            let carried =
                crate::browser::optional(event, if name == "paste" { "clipboardData" } else { "dataTransfer" });
            let file = carried
                .filter(|carried| !carried.is_null())
                .and_then(|carried| carried.unchecked_into::<DataTransfer>().files()?.get(0));
            if file.is_some() || name == "dragover" {
                event.prevent_default();
            }
            if let Some(file) = file {
                on_file(file);
            }
        })
    })
}

fn input(id: &str) -> Option<HtmlInputElement> {
    dom::find(&format!("#{id}")).map(JsCast::unchecked_into)
}

#[component]
pub fn Picker(choice: Choice) -> Element {
    let Choice { mut source, mut position, mut size, mut upload, failure: mut stored_failure } = choice;
    use_resource(move || async move {
        if stored_failure().is_some_and(|(_, error)| error.is_about_network()) {
            supabase::until_reachable().await;
            stored_failure.set(None);
        }
    });
    let mut files_chosen = use_hook(|| CopyValue::new(0));
    let on_file = use_callback(move |file: File| {
        let number = files_chosen() + 1;
        files_chosen.set(number);
        source.set(Source::Reading(number));
        spawn(async move {
            let photo = Photo::read(&file).await;
            if matches!(*source.peek(), Source::Reading(awaited) if awaited == number) {
                position.set(0.5);
                source.set(photo.map_or_else(Source::Unusable, |photo| Source::Photo(Rc::new(photo))));
            }
        });
    });
    // The decoding stops with this component, but the choice outlives it.
    use_drop(move || {
        if let Some(mut source) = source.try_write().ok().filter(|source| matches!(**source, Source::Reading(_))) {
            *source = Source::Gallery(GALLERY[0]);
        }
    });
    let mut listeners = use_hook(|| CopyValue::new(None));
    use_effect(move || listeners.set(Some(listen_for_files(on_file))));
    let on_pick = move |_| {
        if let Some((file, field)) = input("picture").and_then(|field| Some((field.files()?.get(0)?, field))) {
            on_file(file);
            // So that choosing the same file again counts as a change.
            field.set_value("");
        }
    };

    // The URLs of pictures that didn't load.
    let mut failed = use_signal(Vec::<String>::new);
    let image = move |url: String, class: &str, alt: &str| {
        (!failed.read().contains(&url))
            .then(|| rsx! { img { class, alt, src: url.clone(), onerror: move |_| failed.push(url.clone()) } })
    };
    let preview = |url| {
        image(url, "picture", t!(picture.the_chosen_picture))
            .unwrap_or_else(|| rsx! { div { class: "picture", {failure(move || failed.clear())} } })
    };

    let shown = source.cloned();
    rsx! {
        div { class: "picker",
            match &shown {
                Source::Gallery(name) => preview(format!("pictures/{name}.svg")),
                Source::Current(picture) => preview(url_of(picture)),
                Source::Reading(_) => rsx! { div { class: "picture skeleton", p { class: "waiting", {t!(picture.opening)} } } },
                Source::Unusable(error) => rsx! { div { class: "picture", {ui::error(&ClientError::Picture(*error))} } },
                Source::Photo(_) => rsx! { Crop { choice } },
            }
            label { class: "own-photo",
                input { id: "picture", class: "unseen", r#type: "file", accept: "image/*", aria_label: t!(picture.picture), onchange: on_pick }
                {t!(picture.use_my_own_photo)}
            }
            div { class: "gallery", role: "radiogroup", aria_label: t!(picture.gallery),
                for (name, label) in GALLERY.into_iter().zip(terms::gallery()) {
                    label {
                        input {
                            id: name,
                            r#type: "radio",
                            name: "gallery",
                            checked: matches!(shown, Source::Gallery(chosen) if chosen == name),
                            onchange: move |_| source.set(Source::Gallery(name)),
                        }
                        {image(format!("pictures/{name}.svg"), "", label).unwrap_or_else(|| rsx! { small { "{label}" } })}
                    }
                }
            }
            div { class: "difficulties", role: "radiogroup", aria_label: t!(common.difficulty),
                for option in DIFFICULTIES {
                    label {
                        input { id: "size-{option.side()}", r#type: "radio", name: "size", checked: size() == option, onchange: move |_| size.set(option) }
                        "{terms::difficulty(option)} "
                        small { "{option.side()}×{option.side()}" }
                    }
                }
            }
            if let Some((_, error)) = stored_failure().filter(|(about, _)| *about == shown) {
                {ui::error(&error)}
            }
            if let Some(percent) = upload() {
                div { class: "upload",
                    span { {t!(picture.uploading, percent = language::percent(percent.into()))} }
                    progress { aria_label: t!(picture.upload), max: "100", value: "{percent}" }
                    button { r#type: "button", onclick: move |_| upload.set(None), {t!(picture.cancel_upload)} }
                }
            }
        }
    }
}

/// The square as it will be cut. Dragging it or the slider moves it along the photo.
#[component]
fn Crop(choice: Choice) -> Element {
    let Choice { source, mut position, .. } = choice;
    use_effect(move || {
        if let (Source::Photo(photo), Some(canvas)) = (&*source.read(), dom::find("#crop")) {
            photo.draw(canvas.unchecked_ref(), position());
        }
    });
    let Source::Photo(photo) = source.cloned() else { return VNode::empty() };
    let (across, down) = photo.overhang();
    let mut last = use_hook(|| CopyValue::new(0.0));
    let along = move |event: &PointerEvent| {
        if across > 0.0 { event.client_coordinates().x } else { event.client_coordinates().y }
    };
    let on_move = move |event: PointerEvent| {
        let moved = along(&event) - last.replace(along(&event));
        if let Some(canvas) = dom::find("#crop").filter(|_| !event.held_buttons().is_empty() && across + down > 0.0) {
            position.set((position() - moved / f64::from(canvas.client_width()) / (across + down)).clamp(0.0, 1.0));
        }
    };
    rsx! {
        canvas {
            id: "crop",
            class: "picture",
            role: "img",
            aria_label: t!(picture.your_photo_cropped_square),
            width: SIDE,
            height: SIDE,
            onpointerdown: move |event| last.set(along(&event)),
            onpointermove: on_move,
        }
        if across + down > 0.0 {
            input {
                id: "slide",
                r#type: "range",
                aria_label: t!(picture.move_the_crop),
                value: (position() * 100.0) as u32,
                oninput: move |_| position.set(input("slide").map_or(0.5, |slider| slider.value_as_number() / 100.0)),
            }
        }
    }
}

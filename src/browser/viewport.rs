//! Tells the style sheet how much of the page the phone's keyboard leaves visible.
//! iOS shrinks only the visual viewport, so no CSS unit knows.

use super::{document, window};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;

/// Toolbars take less than this from the height, and keyboards more.
const KEYBOARD_HEIGHT: i32 = 140;

pub fn follow_keyboard() {
    let (Some(viewport), Some(root)) = (window().visual_viewport(), document().document_element()) else { return };
    let root: web_sys::HtmlElement = root.unchecked_into();
    // The viewport's own width changes when a scrollbar appears, which would pass for a turn of the screen.
    let window_width = || window().inner_width().ok().and_then(|width| width.as_f64());
    let (mut width, mut tallest) = (window_width(), viewport.height() as i32);
    let on_resize = EventListener::new(&viewport.clone(), "resize", move |_| {
        // Pinch zoom also shrinks the viewport, and must not reflow the page.
        if viewport.scale() > 1.01 {
            return;
        }
        let height = viewport.height() as i32;
        let has_turned = std::mem::replace(&mut width, window_width()) != width;
        tallest = if has_turned { height } else { tallest.max(height) };
        let is_open = tallest - height > KEYBOARD_HEIGHT;
        let _ = root.toggle_attribute_with_force("data-keyboard", is_open);
        let _ = root.style().set_property("--visible-height", &format!("{height}px"));
        if is_open {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    on_resize.forget();
}

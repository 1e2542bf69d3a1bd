//! A room's code, and the ways to pass it on.

use crate::browser::dom::{self, Field};
use crate::browser::{address, share};
use dioxus::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use std::fmt::Write;

const LINK: Field = Field("invite-link");
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn query(code: Option<&str>) -> String {
    format!("?room={}", code.unwrap_or_default())
}

/// From the top of the site, where the duel is. Each other game is in a folder of its name.
pub fn path(game: &str, code: &str) -> String {
    let folder = if game == "duel" { String::new() } else { format!("{game}/") };
    folder + &query(Some(code))
}

#[component]
pub fn Invite(code: String, pitch: &'static str) -> Element {
    let link = address::with_query(&query(Some(&code)));
    let mut copy_label = use_signal(|| t!(common.copy_link));
    let first_code = use_hook(|| code.clone());
    let has_changed = code != first_code && !first_code.is_empty();
    use_effect(use_reactive(&code, move |_| copy_label.set(t!(common.copy_link))));
    let copy = move || async move {
        copy_label.set(if share::copy(LINK).await { t!(common.copied) } else { t!(common.selected) });
    };
    let share = move |_| async move {
        if !share::share(pitch, &LINK.text()).await {
            copy().await;
        }
    };
    rsx! {
        div { class: "invite",
            p { class: "eyebrow", {t!(entry.your_code)} }
            h1 { class: "room-code", "data-testid": "room-code", "data-start": true, tabindex: "-1", "{code}" }
            if has_changed {
                p { class: "changed", role: "status", {t!(entry.code_changed)} }
            }
            input { id: LINK.0, readonly: true, aria_label: t!(entry.invite_link), value: link.clone() }
            div { class: "row",
                if share::can_share() {
                    button { class: "primary", onclick: share, {t!(common.share)} }
                }
                button { aria_live: "polite", onclick: move |_| copy(), {copy_label()} }
                button { onclick: move |_| dom::show_dialog("qr"), {t!(entry.qr_code)} }
            }
            dialog { id: "qr", aria_label: t!(entry.scan_to_join),
                h2 { {t!(entry.scan_to_join)} }
                {qr_code(&link)}
                button { onclick: move |_| dom::close_dialog(), {t!(common.close)} }
            }
        }
    }
}

pub fn qr_code(link: &str) -> Element {
    let Ok(qr) = QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Medium) else {
        return VNode::empty();
    };
    let side = qr.size() + 2 * QUIET_ZONE;
    let mut modules = String::new();
    for (x, y) in (0..side * side).map(|index| (index % side, index / side)) {
        if qr.get_module(x - QUIET_ZONE, y - QUIET_ZONE) {
            let _ = write!(modules, "M{x} {y}h1v1h-1z");
        }
    }
    rsx! {
        svg { class: "qr", role: "img", "aria-label": t!(entry.qr_code_label), view_box: "0 0 {side} {side}",
            path { d: modules }
        }
    }
}

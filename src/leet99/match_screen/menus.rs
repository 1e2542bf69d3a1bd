//! The shop, the targeting modes and the rules, as dialogs. Digits choose and Escape closes.

use crate::browser::dom;
use crate::leet99::context::RoomContext;
use crate::leet99::how_to_play::how_to_play;
use crate::ui::{self, Question};
use dioxus::prelude::*;
use duelz_client::leet99::Action;
use duelz_rules::leet99::attacks_and_items::{Item, Label, Targeting};
use duelz_rules::leet99::player::{Player, PurchaseError};
use duelz_rules::time::Millis;

const GIVING_UP: Question = Question {
    id: "giving-up",
    title: "Give up?",
    warning: "You can watch the rest, and you keep your seat for the next match.",
    decline: "Keep playing",
    accept: "Give up and watch",
};

pub fn toggle(id: &str) {
    let was_open = dom::find(&format!("#{id}[open]")).is_some();
    dom::close_dialog();
    if !was_open {
        dom::show_dialog(id);
    }
}

fn close_button() -> Element {
    rsx! { button { autofocus: true, onclick: |_| dom::close_dialog(), "Close" kbd { "aria-hidden": "true", "Esc" } } }
}

fn choice(index: usize, label: &Label, note: String, action: Option<Action>, context: RoomContext) -> Element {
    let is_disabled = action.is_none();
    let choose = move |_| {
        dom::close_dialog();
        if let Some(action) = &action {
            context.send_action(action.clone());
        }
    };
    rsx! {
        button { class: "choice", "aria-keyshortcuts": "{index + 1}", disabled: is_disabled, onclick: choose,
            kbd { "aria-hidden": "true", "{index + 1}" }
            b { {label.name} }
            span { "{note}" }
            small { {label.effect} }
        }
    }
}

/// While `is_waiting` for a verdict or a skip, the open problem may change, so nothing is sold for it.
pub fn shop(me: &Player, now: Millis, is_waiting: bool, context: RoomContext) -> Element {
    let offer = |(index, item): (usize, Item)| {
        let sale = me.may_buy(item, now);
        let must_wait = is_waiting && matches!(item, Item::SkipProblem | Item::Hint);
        let reason = match sale {
            Ok(()) if must_wait => "one moment · ",
            Ok(()) => "",
            Err(PurchaseError::TooFewPoints) => "too few points · ",
            Err(PurchaseError::NoDebuff) => "no debuff · ",
            Err(PurchaseError::NoGarbage) => "no garbage · ",
            Err(PurchaseError::NoHintLeft) => "none left · ",
            Err(PurchaseError::CoolingDown) => "cooling down · ",
        };
        let action = (sale.is_ok() && !must_wait).then(|| Action::Buy(item.label().id.into()));
        let note = match me.price_of(item) {
            0 => format!("{reason}free, then {} pts", item.cost()),
            price => format!("{reason}{price} pts"),
        };
        choice(index, &item.label(), note, action, context)
    };
    rsx! {
        dialog { id: "shop", class: "menu", aria_label: "Shop",
            h2 { "Shop" span { "{me.score} pts" } }
            {Item::ALL.into_iter().enumerate().map(offer)}
            div { class: "row",
                button { onclick: |_| toggle("rules"), "Rules" }
                button { onclick: |_| toggle(GIVING_UP.id), "Give up" }
                {close_button()}
            }
        }
        dialog { id: "rules", class: "menu", aria_label: "How to play", {how_to_play()} {close_button()} }
        {ui::confirm(GIVING_UP, move || context.send_action(Action::Forfeit))}
    }
}

pub fn targeting(current: Targeting, context: RoomContext) -> Element {
    let offer = |(index, mode): (usize, Targeting)| {
        let note = if mode == current { "in use" } else { "" };
        choice(index, &mode.label(), note.into(), Some(Action::Aim(mode.label().id.into())), context)
    };
    rsx! {
        dialog { id: "targeting", class: "menu", aria_label: "Targeting",
            h2 { "Targeting" }
            {Targeting::ALL.into_iter().enumerate().map(offer)}
            {close_button()}
        }
    }
}

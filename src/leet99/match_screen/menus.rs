//! The shop, the targeting modes and the rules, as dialogs. Digits choose and Escape closes.

use crate::browser::dom;
use crate::leet99::context::RoomContext;
use crate::leet99::how_to_play::how_to_play;
use crate::leet99::terms::{self, Label};
use crate::ui::{self, Question};
use dioxus::prelude::*;
use duelz_client::leet99::Action;
use duelz_rules::leet99::attacks_and_items::{Item, Targeting};
use duelz_rules::leet99::player::{Player, PurchaseError};
use duelz_rules::time::Millis;

const GIVING_UP: &str = "giving-up";

pub fn toggle(id: &str) {
    let was_open = dom::find(&format!("#{id}[open]")).is_some();
    dom::close_dialog();
    if !was_open {
        dom::show_dialog(id);
    }
}

fn close_button() -> Element {
    rsx! { button { autofocus: true, onclick: |_| dom::close_dialog(), {t!(common.close)} kbd { "aria-hidden": "true", "Esc" } } }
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
            Ok(()) if must_wait => Some(t!(shop.one_moment)),
            Ok(()) => None,
            Err(PurchaseError::TooFewPoints) => Some(t!(shop.too_few_points)),
            Err(PurchaseError::NoDebuff) => Some(t!(shop.no_debuff)),
            Err(PurchaseError::NoGarbage) => Some(t!(shop.no_garbage)),
            Err(PurchaseError::NoHintLeft) => Some(t!(shop.none_left)),
            Err(PurchaseError::CoolingDown) => Some(t!(shop.cooling_down)),
        };
        let action = (sale.is_ok() && !must_wait).then(|| Action::Buy(item.id().into()));
        let price = match me.price_of(item) {
            0 => t!(shop.free_once, points = item.cost()),
            price => terms::points(price),
        };
        let note = reason.map_or_else(|| price.clone(), |reason| format!("{reason} · {price}"));
        choice(index, &terms::item(item), note, action, context)
    };
    let giving_up = Question {
        id: GIVING_UP,
        title: t!(battle.give_up_question),
        warning: t!(battle.give_up_warning),
        decline: t!(common.keep_playing),
        accept: t!(battle.give_up_and_watch),
    };
    rsx! {
        dialog { id: "shop", class: "menu", aria_label: t!(battle.shop),
            h2 { {t!(battle.shop)} span { {terms::points(me.score)} } }
            {Item::ALL.into_iter().enumerate().map(offer)}
            div { class: "row",
                button { onclick: |_| toggle("rules"), {t!(battle.rules)} }
                button { onclick: |_| toggle(GIVING_UP), {t!(battle.give_up)} }
                {close_button()}
            }
        }
        dialog { id: "rules", class: "menu", aria_label: t!(leet99.how_to_play), {how_to_play()} {close_button()} }
        {ui::confirm(giving_up, move || context.send_action(Action::Forfeit))}
    }
}

pub fn targeting(current: Targeting, context: RoomContext) -> Element {
    let offer = |(index, mode): (usize, Targeting)| {
        let note = if mode == current { t!(targeting.in_use) } else { "" };
        choice(index, &terms::targeting(mode), note.into(), Some(Action::Aim(mode.id().into())), context)
    };
    rsx! {
        dialog { id: "targeting", class: "menu", aria_label: t!(battle.targeting),
            h2 { {t!(battle.targeting)} }
            {Targeting::ALL.into_iter().enumerate().map(offer)}
            {close_button()}
        }
    }
}

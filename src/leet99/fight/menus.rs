//! The shop, the targeting modes and the rules, as dialogs. Digits choose and Escape closes.

use crate::browser::dom;
use crate::leet99::Table;
use crate::leet99::briefing::briefing;
use crate::ui::{self, Question};
use dioxus::prelude::*;
use duelz_client::leet99::Deed;
use duelz_rules::leet99::arsenal::{Item, Label, Targeting};
use duelz_rules::leet99::player::{NoSale, Player};
use duelz_rules::time::Millis;

const GIVING_UP: Question = Question {
    id: "giving-up",
    title: "Give up?",
    warning: Some("You can watch the rest, and you keep your seat for the next match."),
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
    rsx! { button { onclick: |_| dom::close_dialog(), "Close" kbd { "aria-hidden": "true", "Esc" } } }
}

fn choice(index: usize, label: &Label, note: String, deed: Option<Deed>, table: Table) -> Element {
    let is_disabled = deed.is_none();
    let choose = move |_| {
        dom::close_dialog();
        deed.clone().into_iter().for_each(|deed| table.ask(deed));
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
pub fn shop(me: &Player, now: Millis, is_waiting: bool, table: Table) -> Element {
    let offer = |(index, item): (usize, Item)| {
        let sale = me.may_buy(item, now);
        let is_held_back = is_waiting && matches!(item, Item::SkipProblem | Item::Hint);
        let reason = match sale {
            Ok(()) if is_held_back => "one moment · ",
            Ok(()) => "",
            Err(NoSale::TooDear) => "too few points · ",
            Err(NoSale::NoDebuff) => "no debuff · ",
            Err(NoSale::NoGarbage) => "no garbage · ",
            Err(NoSale::NoHintLeft) => "none left · ",
            Err(NoSale::CoolingDown) => "cooling down · ",
        };
        let deed = (sale.is_ok() && !is_held_back).then(|| Deed::Buy(item.label().id.into()));
        choice(index, &item.label(), format!("{reason}{} pts", item.cost()), deed, table)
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
        dialog { id: "rules", class: "menu", aria_label: "How to play", {briefing()} {close_button()} }
        {ui::confirm(GIVING_UP, move || table.ask(Deed::Forfeit))}
    }
}

pub fn targeting(current: Targeting, table: Table) -> Element {
    let offer = |(index, mode): (usize, Targeting)| {
        let note = if mode == current { "in use" } else { "" };
        choice(index, &mode.label(), note.into(), Some(Deed::Aim(mode.label().id.into())), table)
    };
    rsx! {
        dialog { id: "targeting", class: "menu", aria_label: "Targeting",
            h2 { "Targeting" }
            {Targeting::ALL.into_iter().enumerate().map(offer)}
            {close_button()}
        }
    }
}

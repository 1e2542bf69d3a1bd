//! The next match's settings. Everyone sees them, and the host changes them.

use crate::group::GroupContext;
use crate::group::settings::select;
use dioxus::prelude::*;
use duelz_client::leet99::View;
use duelz_rules::leet99::setup::{
    BotLevel, LONG_MINUTES, MAX_PLAYERS, MINUTES, Mix, Pace, STACK_LIMITS, Settings, VERSION_2, VERSION_3,
};

pub fn settings(view: &View, group: GroupContext) -> Element {
    let stored = view.room.game.settings;
    let mix_label = |mix: Mix| {
        let [easy, medium, hard] = mix.percentages();
        format!("{} {easy}/{medium}/{hard}", mix.name())
    };
    let intensity_label = |is_intense| String::from(if is_intense { "High" } else { "Low" });
    let long_minutes = stored.is_peaceful.then_some(LONG_MINUTES);
    let switch = |label: &str, name: &'static str, stored: bool| {
        let choose = move |event: FormEvent| group.choose_setting(name, event.checked());
        rsx! {
            label { class: "tick",
                input { r#type: "checkbox", checked: group.setting(name, stored), disabled: !view.is_host(), onchange: choose }
                "{label}"
            }
        }
    };
    rsx! {
        div { class: "settings",
            {select("Length", "minutes", stored.minutes, long_minutes.into_iter().flatten().chain(MINUTES), |minutes| format!("{minutes} minutes"))}
            {select("Easy / medium / hard", "mix", stored.mix, Mix::ALL, mix_label)}
            if !stored.is_peaceful {
                {select("Attack intensity", "is_intense", stored.is_intense, [false, true], intensity_label)}
                {select("Stack limit", "stack_limit", stored.stack_limit, STACK_LIMITS, |limit| limit.to_string())}
                if view.room.game.rules >= VERSION_2 {
                    {select("Pace", "pace", stored.pace, Pace::ALL, |pace| pace.name().to_owned())}
                    {select("Bots", "bot_level", stored.bot_level, BotLevel::ALL, |level| level.name().to_owned())}
                }
                {bots(view, group)}
            }
        }
        if view.room.game.rules >= VERSION_3 {
            super::set::HostsSet {}
            div { class: "row",
                {switch("Same problems for all", "is_same_for_all", stored.is_same_for_all)}
                {switch("No attacks", "is_peaceful", stored.is_peaceful)}
            }
        }
    }
}

fn bots(view: &View, group: GroupContext) -> Element {
    let (stored, people) = (view.room.game.settings, view.room.players().count());
    let bots = Settings { bots: group.setting("bots", stored.bots), ..stored }.bots_beside(people);
    let room_for = MAX_PLAYERS.saturating_sub(people);
    let button = |text: &str, label: &str, count: usize| {
        rsx! { button { aria_label: label, disabled: count == bots, onclick: move |_| group.choose_setting("bots", count), "{text}" } }
    };
    rsx! {
        div { class: "bots",
            span { role: "status", "Bots: {bots}" }
            if view.is_host() {
                {button("Clear", "Clear bots", 0)}
                {button("−", "Remove bot", bots.saturating_sub(1))}
                {button("+", "Add bot", room_for.min(bots + 1))}
                {button("Fill", "Fill with bots", room_for)}
            }
        }
    }
}

//! The next match's settings. Everyone sees them, and the host changes them.

use crate::group::GroupContext;
use crate::group::settings::select;
use crate::leet99::terms;
use dioxus::prelude::*;
use duelz_client::leet99::View;
use duelz_rules::leet99::setup::{
    BotLevel, LONG_MINUTES, MAX_PLAYERS, MINUTES, Mix, Pace, STACK_LIMITS, Settings, VERSION_2, VERSION_3,
};

pub fn settings(view: &View, group: GroupContext) -> Element {
    let stored = view.room.game.settings;
    let mix_label = |mix: Mix| {
        let [easy, medium, hard] = mix.percentages();
        format!("{} {easy}/{medium}/{hard}", terms::mix(mix))
    };
    let intensity_label = |is_intense| String::from(if is_intense { t!(leet99.high) } else { t!(leet99.low) });
    let long_minutes = stored.is_peaceful.then_some(LONG_MINUTES);
    let is_long = LONG_MINUTES.contains(&stored.minutes);
    let switch = |label: &str, name: &'static str, stored: bool| {
        let choose = move |event: FormEvent| {
            // Only "No attacks" has the long lengths.
            if name == "is_peaceful" && is_long {
                group.choose_setting("minutes", MINUTES[0]);
            }
            group.choose_setting(name, event.checked());
        };
        rsx! {
            label { class: "tick",
                input { r#type: "checkbox", checked: group.setting(name, stored), disabled: !view.is_host(), onchange: choose }
                "{label}"
            }
        }
    };
    rsx! {
        div { class: "settings",
            {select(t!(common.length), "minutes", stored.minutes, long_minutes.into_iter().flatten().chain(MINUTES), |minutes| t!(leet99.minutes, count = minutes))}
            {select(t!(leet99.mix), "mix", stored.mix, Mix::ALL, mix_label)}
            if !stored.is_peaceful {
                {select(t!(leet99.attack_intensity), "is_intense", stored.is_intense, [false, true], intensity_label)}
                {select(t!(leet99.stack_limit), "stack_limit", stored.stack_limit, STACK_LIMITS, |limit| limit.to_string())}
                if view.room.game.rules >= VERSION_2 {
                    {select(t!(leet99.pace), "pace", stored.pace, Pace::ALL, |pace| terms::pace(pace).to_owned())}
                    {select(t!(leet99.bots), "bot_level", stored.bot_level, BotLevel::ALL, |level| terms::bot_level(level).to_owned())}
                }
                {bots(view, group)}
            }
        }
        if view.room.game.rules >= VERSION_3 {
            super::set::HostsSet {}
            div { class: "row",
                {switch(t!(leet99.same_problems_for_all), "is_same_for_all", stored.is_same_for_all)}
                {switch(t!(leet99.no_attacks), "is_peaceful", stored.is_peaceful)}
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
            span { role: "status", {t!(leet99.bot_count, bots)} }
            if view.is_host() {
                {button(t!(leet99.no_bots), t!(leet99.clear_bots), 0)}
                {button("−", t!(leet99.remove_bot), bots.saturating_sub(1))}
                {button("+", t!(leet99.add_bot), room_for.min(bots + 1))}
                {button(t!(leet99.fill), t!(leet99.fill_with_bots), room_for)}
            }
        }
    }
}

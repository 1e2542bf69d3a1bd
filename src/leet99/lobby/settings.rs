//! The next match's settings. Everyone sees them, and the host changes them.

use crate::leet99::context::RoomContext;
use dioxus::prelude::*;
use duelz_client::leet99::{Action, View};
use duelz_rules::leet99::setup::{BotLevel, MAX_PLAYERS, MINUTES, Mix, Pace, STACK_LIMITS, Settings, VERSION_2};

pub fn settings(view: &View, context: RoomContext) -> Element {
    let (now, is_locked) = (view.settings(), !view.is_host());
    let choice = |label: &str, options: Vec<(String, Settings)>| {
        let results: Vec<Settings> = options.iter().map(|(_, settings)| *settings).collect();
        let choose = move |event: FormEvent| {
            if let Some(settings) = event.value().parse().ok().and_then(|index: usize| results.get(index)) {
                context.send_action(Action::SetSettings(*settings));
            }
        };
        rsx! {
            label {
                span { "{label}" }
                select { aria_label: label, disabled: is_locked, onchange: choose,
                    for (index, (text, settings)) in options.into_iter().enumerate() {
                        option { value: "{index}", selected: settings == now, "{text}" }
                    }
                }
            }
        }
    };
    let mix = |mix: Mix| {
        let [easy, medium, hard] = mix.percentages();
        (format!("{} {easy}/{medium}/{hard}", mix.name()), Settings { mix, ..now })
    };
    let intensity = |(text, is_intense): (&str, bool)| (text.to_owned(), Settings { is_intense, ..now });

    let (bots, room_for) = (now.bots_beside(view.room.seats.len()), MAX_PLAYERS.saturating_sub(view.room.seats.len()));
    let set_bots = |text: &str, label: &str, count: usize| {
        let settings = Settings { bots: count as u8, ..now };
        rsx! { button { aria_label: label, disabled: count == bots, onclick: move |_| context.send_action(Action::SetSettings(settings)), "{text}" } }
    };
    rsx! {
        div { class: "settings",
            {choice("Length", MINUTES.map(|minutes| (format!("{minutes} minutes"), Settings { minutes, ..now })).into())}
            {choice("Easy / medium / hard", Mix::ALL.map(mix).into())}
            {choice("Attack intensity", [("Low", false), ("High", true)].map(intensity).into())}
            {choice("Stack limit", STACK_LIMITS.map(|stack_limit| (stack_limit.to_string(), Settings { stack_limit, ..now })).collect())}
            if view.room.game.rules >= VERSION_2 {
                {choice("Pace", Pace::ALL.map(|pace| (pace.name().to_owned(), Settings { pace, ..now })).into())}
                {choice("Bots", BotLevel::ALL.map(|bot_level| (bot_level.name().to_owned(), Settings { bot_level, ..now })).into())}
            }
            div { class: "bots",
                span { role: "status", "Bots: {bots}" }
                if !is_locked {
                    {set_bots("Clear", "Clear bots", 0)}
                    {set_bots("−", "Remove bot", bots.saturating_sub(1))}
                    {set_bots("+", "Add bot", room_for.min(bots + 1))}
                    {set_bots("Fill", "Fill with bots", room_for)}
                }
            }
        }
    }
}

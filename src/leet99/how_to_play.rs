//! The rules in one short panel.

use dioxus::prelude::*;
use duelz_rules::leet99::Difficulty;
use duelz_rules::leet99::attacks_and_items::Attack;

const REWARDS: [(Option<Difficulty>, &[Attack]); 4] = [
    (Some(Difficulty::Easy), &[Attack::GarbageDrop]),
    (Some(Difficulty::Medium), &[Attack::Flashbang, Attack::VimLock]),
    (Some(Difficulty::Hard), &[Attack::Ddos]),
    (None, &[Attack::MemoryLeak]),
];

pub fn how_to_play() -> Element {
    rsx! {
        div { class: "how-to-play", translate: "yes",
            h3 { "How to play" }
            p { "Python problems pile up on your stack, faster and faster. " b { "If it overflows, you are out." } " The last one standing wins, or the top score when time is up." }
            p { "Each solve scores points and attacks your target:" }
            dl {
                for (difficulty, attacks) in REWARDS {
                    match difficulty {
                        Some(difficulty) => rsx! { dt { class: difficulty.name(), "{difficulty.name()} +{difficulty.points()}" } },
                        None => rsx! { dt { "3 in a row" } },
                    }
                    dd {
                        for attack in attacks {
                            div { b { {attack.name()} } ": {attack.effect()}" }
                        }
                    }
                }
            }
            p { "Run is free. A failed Submit ends your streak. Spend points in the shop to survive." }
        }
    }
}

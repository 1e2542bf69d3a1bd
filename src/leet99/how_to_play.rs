//! The rules in one short panel.

use super::terms;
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
            h3 { {t!(leet99.how_to_play)} }
            p { {t!(leet99.rule_stack)} " " b { {t!(leet99.rule_overflow)} } " " {t!(leet99.rule_winner)} }
            p { {t!(leet99.rule_attacks)} }
            dl {
                for (difficulty, attacks) in REWARDS {
                    match difficulty {
                        Some(difficulty) => rsx! { dt { class: difficulty.id(), "{terms::difficulty(difficulty)} +{difficulty.points()}" } },
                        None => rsx! { dt { {t!(leet99.streak_of_three)} } },
                    }
                    dd {
                        for attack in attacks.iter().copied().map(terms::attack) {
                            div { {markup!(attacks.explained, name = rsx! { b { {attack.name} } }, effect = rsx! { {attack.effect} })} }
                        }
                    }
                }
            }
            p { {t!(leet99.rule_run)} }
        }
    }
}

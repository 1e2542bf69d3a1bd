//! The final standings.

use crate::leet99::{Table, panes, seated};
use dioxus::prelude::*;
use duelz_client::leet99::{Deed, View};
use duelz_rules::leet99::battle::Battle;
use duelz_rules::leet99::standings::{place_of, standings};
use duelz_rules::ranking::Standing;
use duelz_rules::time::minutes_and_seconds;

pub fn has_won(battle: &Battle, me: Option<usize>) -> bool {
    battle.is_over && me.is_some_and(|me| place_of(battle, me) == 1)
}

pub fn results(battle: &Battle, me: Option<usize>, view: &View, table: Table) -> Element {
    let (setup, standings) = (&battle.setup, standings(battle));
    let is_shared = standings[1].place == 1;
    rsx! {
        div { class: "results",
            header { {panes::wordmark()} {seated::controls(table)} }
            section { class: "pane", aria_label: "Standings", tabindex: "0",
                h2 { role: "status",
                    match has_won(battle, me) {
                        _ if is_shared => rsx! { "A tie for first" },
                        true => rsx! { "You win" },
                        false => rsx! { span { bdi { {setup.name_of(standings[0].player)} } " wins" } },
                    }
                    if let Some(me) = me {
                        span { class: "tag", "you: {place_of(battle, me)} of {setup.players()}" }
                    }
                }
                table {
                    thead { tr { for title in ["#", "Player", "Score", "Solved", "Out at"] { th { {title} } } } }
                    tbody {
                        for Standing { place, player } in standings {
                            tr {
                                class: if Some(player) == me { "me" } else if player >= setup.people.len() { "bot" },
                                "data-testid": "standing",
                                td { "{place}" }
                                td { bdi { {setup.name_of(player)} } }
                                td { "{battle.players[player].score}" }
                                td { "{battle.players[player].solved}" }
                                td { {battle.players[player].out.map_or("alive".into(), |(at, _)| minutes_and_seconds(at))} }
                            }
                        }
                    }
                }
            }
            div { class: "onward",
                seated::Refusal {}
                if view.is_host() {
                    button { class: "primary", onclick: move |_| table.ask(Deed::BackToLobby), "Back to lobby" }
                } else {
                    p { class: "waiting", "The host can take everyone back to the lobby." }
                }
            }
        }
    }
}

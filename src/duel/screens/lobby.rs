//! The invitation, then both names and the countdown.

use super::players::shown_players;
use super::series::series;
use crate::language::terms;
use crate::puzzles;
use crate::room::invite::Invite;
use crate::ui::countdown::countdown;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::countdown::CountdownStep;
use duelz_rules::round::Phase;

pub fn lobby(view: &View) -> Element {
    if view.phase == Phase::Lobby && !view.has_opponent() {
        return rsx! {
            Invite { code: view.duel.code.clone().unwrap_or_default(), pitch: t!(duel.pitch) }
            p { class: "waiting", {t!(duel.waiting_for_opponent)} }
            {options(view)}
            {puzzles::examples(t!(common.quicker_scores_more), view.duel.kinds.iter().map(String::as_str))}
        };
    }
    rsx! {
        h1 { class: "versus",
            for player in shown_players(view) {
                bdi { class: player.whose, "data-versus": t!(duel.versus), {player.name} }
            }
        }
        {last_result(view)}
        {series(view)}
        {options(view)}
        match view.phase {
            Phase::Countdown(step) => countdown(step, t!(common.get_ready)),
            _ => countdown(CountdownStep::GetReady, t!(duel.starts_when_both_here)),
        }
        {view.duel.round.as_ref().map(|round| puzzles::next_kind(&round.kind))}
        if view.opponent_away {
            p { class: "hint", role: "status", {markup!(duel.gone_away, name = view.duel.name(view.me.other()).unwrap_or_default())} }
        }
    }
}

fn options(view: &View) -> Option<Element> {
    let is_drill = matches!(&view.duel.kinds[..], [first, second, ..] if first == second);
    let summary =
        if is_drill { terms::level(view.duel.options.level).to_owned() } else { terms::options(view.duel.options)? };
    Some(rsx! { p { class: "eyebrow options", "data-testid": "options", "{summary}" } })
}

/// A rematch takes a player along with no tap, perhaps before they have seen how the last duel ended.
fn last_result(view: &View) -> Option<Element> {
    let last = view.duel.last_result.as_ref()?;
    let (mine, theirs) = (last.totals[view.me as usize], last.totals[view.me.other() as usize]);
    let (class, verdict) = match last.winner {
        Some(winner) if winner == view.me => ("WIN", t!(duel.won_last)),
        Some(_) => ("LOSS", t!(duel.lost_last)),
        None => ("", t!(duel.drew_last)),
    };
    Some(rsx! { p { class: "last-result", "data-testid": "last-result", b { class, {verdict} } " {mine}–{theirs}" } })
}

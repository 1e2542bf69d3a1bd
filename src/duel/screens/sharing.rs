//! "Challenge a friend", whose dialog also has "Share result", and "Mix it up" beside it.

use super::players;
use crate::browser::dom::{self, Field};
use crate::browser::storage::Store;
use crate::browser::{address, grapheme_starts, share};
use crate::duel::{DuelContext, practice};
use crate::language::terms;
use crate::puzzles;
use dioxus::prelude::*;
use duelz_client::challenges;
use duelz_client::duel::View;
use duelz_rules::duel::challenge;
use duelz_rules::duel::scoring::total;

const LINK: Field = Field("challenge-link");
const RESULT: Field = Field("result-text");

/// `is_answer` is for the end of a challenge, whose link also carries the challenger's attempts. In Practice
/// the player has no name on screen, so `name` gives one, and `children` asks for it.
#[component]
pub fn Sharing(is_answer: bool, name: Option<String>, children: Element) -> Element {
    let context: DuelContext = use_context();
    let view = context.display.view.read().clone();
    let mut status = use_signal(|| "");
    use_hook(|| view.as_ref().map(|view| challenges::note_own(&Store::Browser, &view.duel.results, view.me)));
    let Some(view) = view else { return VNode::empty() };
    let name_of = |side| view.duel.player(side).map_or("", |player| player.name.as_str());
    let (me, rival) = (view.me, view.me.other());
    let players = [(me, name.as_deref().unwrap_or(name_of(me))), (rival, name_of(rival))];
    let link_with = |players| {
        let fragment = challenge::write(&view.duel.results, view.duel.options, players, grapheme_starts)?;
        Some(address::absolute(&format!("{}?challenge#{fragment}", practice::FOLDER)))
    };
    // "Beat my times" is always a challenge of my own, which shows no answers.
    let Some((link, own_link)) = link_with(&players[..1 + usize::from(is_answer)]).zip(link_with(&players[..1])) else {
        return VNode::empty();
    };
    let (title, pitch) = match is_answer {
        true => (t!(sharing.send_yours_back), t!(sharing.reply_pitch)),
        false => (t!(sharing.challenge_a_friend), t!(sharing.challenge_pitch)),
    };

    let mut open = move |dialog| {
        status.set("");
        dom::show_dialog(dialog);
    };
    let copy = move |field: Field| async move {
        status.set(if share::copy(field).await { t!(common.copied) } else { t!(sharing.selected_to_copy) });
    };
    let share_link = move |_| async move {
        if !share::share(pitch, &LINK.text()).await {
            copy(LINK).await;
        }
    };
    let summary = summary(&view);
    let result = format!("{summary} {own_link}");
    let share_result = move |_| {
        let (summary, own_link) = (summary.clone(), own_link.clone());
        async move {
            if !share::share(&summary, &own_link).await {
                dom::close_dialog();
                open("result");
                copy(RESULT).await;
            }
        }
    };
    rsx! {
        div { class: "row sharing",
            button { class: if is_answer { "primary" }, onclick: move |_| open("challenge"), "{title}" }
            button { disabled: view.opponent_gone, onclick: move |_| context.change_mix(),
                if view.duel.options.is_mix { {t!(sharing.back_to_classic)} } else { {t!(sharing.mix_it_up)} }
            }
        }
        dialog { id: "challenge", class: "share", aria_label: title,
            h2 { "{title}" }
            p { class: "hint", {t!(sharing.about_link)} }
            {children}
            input { id: LINK.0, readonly: true, aria_label: t!(sharing.challenge_link), "data-testid": "challenge-link", value: link }
            div { class: "row",
                if share::can_share() {
                    button { class: "primary", onclick: share_link, {t!(common.share)} }
                }
                button { onclick: move |_| copy(LINK), {t!(common.copy_link)} }
            }
            button { onclick: share_result, {t!(common.share_result)} }
            p { class: "hint", role: "status", {status()} }
            button { onclick: move |_| dom::close_dialog(), {t!(common.close)} }
        }
        dialog { id: "result", class: "share", aria_label: t!(sharing.your_result),
            h2 { {t!(sharing.your_result)} }
            textarea { id: RESULT.0, readonly: true, aria_label: t!(sharing.text_to_share), value: result }
            p { class: "hint", role: "status", {status()} }
            // Focus in the text would scroll it to its end.
            button { autofocus: true, onclick: move |_| dom::close_dialog(), {t!(common.close)} }
        }
    }
}

/// It names no puzzle and no answer, so whoever reads it can still play the link.
fn summary(view: &View) -> String {
    let results = &view.duel.results;
    let (mine, theirs) = (total(results, view.me), total(results, view.me.other()));
    let mut lines = vec![match players::name(view, view.me.other()) {
        Some(rival) => t!(sharing.duel_total, mine, theirs, rival),
        None => t!(sharing.solo_total, count = mine),
    }];
    for result in results {
        let title = puzzles::title(&result.kind);
        lines.push(match result.attempt(view.me).filter(|attempt| attempt.correct) {
            Some(attempt) => t!(sharing.right_round, title, seconds = terms::tenths(attempt.time_taken())),
            None => format!("❌ {title}"),
        });
    }
    lines.push(t!(sharing.beat_my_times).into());
    lines.join("\n")
}

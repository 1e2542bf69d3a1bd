//! After a match: the problems that I opened, with my code. Any of them goes on in the warm-up, without leaving the room.

use super::context::RoomContext;
use super::explanation::{FailingCase, ShowSolution, kept_outputs};
use super::problem_cache::ProblemCache;
use super::warm_up::WarmUp;
use super::workstation::find_draft;
use super::{panes, room_controls};
use crate::browser::dom::Field;
use crate::browser::share;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::View;

const CODE: Field = Field("own-code");

/// Choices that outlive a match's screen. Each holds that match's number, so it lapses with the next match.
#[derive(Clone, Copy)]
pub struct AfterMatch {
    pub reviewed: Signal<Option<u32>>,
    /// The bots' remaining minutes were played at once.
    pub skipped_to_end: Signal<Option<u32>>,
}

/// Nothing for someone who did not play the latest match.
pub fn button(view: &View) -> Option<Element> {
    view.latest_match()?.setup.player_in(view.me)?;
    let (mut reviewed, number) = (consume_context::<AfterMatch>().reviewed, view.room.game.number);
    Some(rsx! { button { onclick: move |_| reviewed.set(Some(number)), {t!(review.review_problems)} } })
}

#[component]
pub fn Review() -> Element {
    let (context, problems, mut after): (RoomContext, ProblemCache, AfterMatch) =
        (use_context(), use_context(), use_context());
    let (mut chosen, mut is_practising) = (use_signal(|| None), use_signal(|| false));
    let mut copied = use_signal(|| None);
    let stop_practising = use_callback(move |()| is_practising.set(false));

    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let played = view.latest_match().and_then(|state| Some((state, &state.players[state.setup.player_in(view.me)?])));
    let Some((state, me)) = played else { return VNode::empty() };
    // Each is a class and a word.
    let (solved, skipped, unfinished) =
        (("solved", t!(review.solved)), ("skipped", t!(review.skipped)), ("unfinished", t!(review.unfinished)));
    let closed = me.closed.iter().map(|closed| (closed.dealt, if closed.is_solved { solved } else { skipped }));
    let mut opened = Vec::new();
    for (number, (dealt, outcome)) in (1..).zip(closed.chain((!me.is_done).then_some((me.open, unfinished)))) {
        let number = me.draft_number(dealt, number, &state.setup);
        opened.retain(|(_, _, earlier)| *earlier != number);
        opened.push((&state.setup.problems[usize::from(dealt.problem)], outcome, number));
    }
    let shown = chosen().unwrap_or(usize::MAX).min(opened.len() - 1);
    let (id, draft) = (&opened[shown].0.id, view.draft_key(opened[shown].2));
    let (code, later_code) = (find_draft(&draft), find_draft(&draft.later()));
    if is_practising() {
        return rsx! {
            WarmUp { resumed: (id.clone(), draft), on_leave: stop_practising }
            {ui::on_back(stop_practising)}
        };
    }
    rsx! {
        div { class: "review",
            header { {panes::wordmark()} {room_controls::header_buttons(context)} }
            nav { class: "pane opened", aria_label: t!(review.your_problems),
                h3 { {t!(review.your_problems)} }
                for (index, (listed, outcome, _)) in opened.iter().enumerate() {
                    button { aria_pressed: "{index == shown}", onclick: move |_| chosen.set(Some(index)),
                        span { "{listed.title}" }
                        small { class: outcome.0, {outcome.1} }
                    }
                }
            }
            match problems.get(id) {
                Some(problem) => rsx! {
                    panes::ProblemPane { problem, hints: 0,
                        for id in [id] { ShowSolution { key: "{id}", problem: id.clone(), has_tried: true } }
                    }
                },
                None => panes::dealing(),
            }
            section { class: "pane own-code", aria_label: t!(review.what_you_wrote), tabindex: "0",
                h3 { {t!(review.what_you_wrote)} }
                match &code {
                    Some(code) => rsx! {
                        pre { "data-testid": "own-code", "{code}" }
                        textarea { id: CODE.0, class: "unseen", readonly: true, tabindex: "-1", aria_label: t!(review.code_to_copy), value: "{code}" }
                        button { onclick: move |_| async move { copied.set(share::copy(CODE).await.then_some(shown)) },
                            if copied() == Some(shown) { {t!(common.copied)} } else { {t!(review.copy_my_code)} }
                        }
                    },
                    None => rsx! { p { class: "hint", {t!(review.no_code)} } },
                }
                for (problem, outputs) in problems.get(id).zip(kept_outputs(&draft)) {
                    FailingCase { key: "{id}", problem, outputs }
                }
                if let Some(later) = later_code.filter(|later| Some(later) != code.as_ref()) {
                    h3 { {t!(review.your_later_version)} }
                    pre { "{later}" }
                }
            }
            div { class: "onward",
                button { "data-back": "screen", onclick: move |_| after.reviewed.set(None), {t!(review.done)} }
                button { class: "primary", onclick: move |_| is_practising.set(true), {t!(review.carry_on)} }
            }
        }
    }
}

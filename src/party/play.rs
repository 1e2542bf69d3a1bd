//! The screens of a room, chosen by the party's phase, with the sound and words that go with each.

use super::context::RoomContext;
use super::{big_screen, lobby, podium, round};
use crate::browser::dom;
use crate::browser::sound::Sound;
use crate::browser::wake_lock::WakeLock;
use crate::group::{GroupContext, GroupFrame, hosting, players};
use crate::puzzles;
use crate::room::{leaving, notices};
use crate::ui::{self, MuteButton, countdown};
use dioxus::prelude::*;
use duelz_client::party::{self, View};
use duelz_rules::round::{Phase, Stage};
use std::rc::Rc;

#[component]
pub fn Play() -> Element {
    let context: RoomContext = use_context();
    use_hook(|| Rc::new(WakeLock::request()));
    ui::use_change(
        move || Some(context.view.read().as_ref()?.phase),
        move |_, is_change| {
            dom::focus_screen();
            if is_change && let Some(sound) = context.view.peek().as_ref().and_then(sound) {
                sound.play();
            }
        },
    );
    let is_screen = use_context::<GroupContext>().is_screen();
    let Some(view) = context.view.cloned() else { return VNode::empty() };

    let notice = notices::connection(context.room.connection_error.cloned(), context.room.is_idle.cloned())
        .or_else(|| view.refusal.as_ref().map(ui::error));
    let (name, screen) = match view.phase {
        Phase::Lobby => ("gathering", rsx! { {notice} {lobby::lobby(&view)} }),
        Phase::Countdown(step) => (
            "lobby",
            rsx! {
                {notice}
                h1 { class: "versus", {t!(party.players, count = view.rows().len())} }
                {countdown::countdown(step, t!(common.get_ready))}
                {view.round.as_ref().map(|round| puzzles::next_kind(&round.kind))}
                if !view.is_playing() {
                    {hosting::watching(t!(party.from_next_round))}
                }
            },
        ),
        Phase::Round { stage: Stage::Result, .. } if is_screen => ("party-result", big_screen::result(&view, notice)),
        Phase::Round { .. } if is_screen => ("round", big_screen::round(&view, notice)),
        Phase::Round { stage: Stage::Result, .. } => ("party-result", round::result(&view, notice)),
        Phase::Round { .. } => ("round", round::round(&view, context, notice)),
        Phase::Final => ("party-final", rsx! { {notice} {podium::final_result(&view)} }),
    };
    let party = &view.room.game;
    rsx! {
        GroupFrame { ending: party.round.is_some().then(|| party::end(party)), leave: context.leave,
            section {
                class: "screen {name}",
                class: if is_screen { "show" },
                "data-watching": if !view.is_playing() { "true" },
                "data-reloadable": if view.phase == Phase::Final { "true" },
                {screen}
                {leaving::button(view.leave_cost(), t!(party.leave_warning), context.leave)}
                if view.phase != Phase::Lobby && !is_screen {
                    {players::button("corner as-icon")}
                }
                MuteButton {}
                {ui::announcer(announcement(&view))}
            }
        }
    }
}

fn sound(view: &View) -> Option<Sound> {
    Some(match view.phase {
        Phase::Countdown(step) => countdown::sound_for(step),
        Phase::Round { stage: Stage::Open, number: 2.. } => Sound::GO,
        Phase::Round { stage: Stage::Result, .. } if !view.is_playing() => Sound::ANNOUNCEMENT,
        Phase::Round { stage: Stage::Result, .. } if view.room.game.player(view.me)?.last_score > 0 => Sound::RIGHT,
        Phase::Round { stage: Stage::Result, .. } => Sound::WRONG,
        Phase::Final if view.room.game.winners().is_empty() => return None,
        Phase::Final if my_place(view) == Some(1) => Sound::WIN,
        _ => return None,
    })
}

fn my_place(view: &View) -> Option<usize> {
    Some(view.room.game.standings().iter().find(|row| row.player.seat == view.me)?.place)
}

/// For screen readers. A puzzle is read with its field, and the winner as that heading takes focus.
fn announcement(view: &View) -> String {
    match (view.phase, view.room.game.player(view.me)) {
        (Phase::Countdown(_), _) => t!(common.first_puzzle_soon).into(),
        (Phase::Round { stage: Stage::Result, .. }, Some(me)) => {
            t!(party.you_scored, score = me.last_score, place = my_place(view).unwrap_or_default())
        }
        (Phase::Round { stage: Stage::Result, number }, None) => t!(round.is_over, number),
        (Phase::Round { number, .. }, _) => t!(round.has_started, number),
        _ => String::new(),
    }
}

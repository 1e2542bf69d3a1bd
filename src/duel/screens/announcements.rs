//! What goes with each change of phase besides the picture: a sound, words and keyboard focus.

use crate::browser::dom;
use crate::browser::sound::Sound;
use crate::duel::DuelContext;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::scoring::{Outcome, total, verdict};
use duelz_rules::round::{Phase, Stage};

pub fn use_sounds_and_focus(context: DuelContext) {
    let view = context.display.view;
    ui::use_change(
        move || Some(view.read().as_ref()?.phase),
        move |_, is_change| {
            dom::focus_screen();
            if is_change && let Some(sound) = view.peek().as_ref().and_then(sound) {
                sound.play();
            }
        },
    );
}

fn sound(view: &View) -> Option<Sound> {
    Some(match view.phase {
        Phase::Countdown(step) => ui::countdown::sound_for(step),
        Phase::Round { stage: Stage::Open, number: 2.. } => Sound::GO,
        Phase::Round { stage: Stage::Result, .. } if view.duel.results.last()?.score(view.me) > 0 => Sound::RIGHT,
        Phase::Round { stage: Stage::Result, .. } => Sound::WRONG,
        Phase::Final if view.is_onlooker() => return None,
        Phase::Final if verdict(&view.duel.results, view.me).outcome == Outcome::Win => Sound::WIN,
        Phase::Final => Sound::LOSS,
        _ => return None,
    })
}

/// For screen readers. A puzzle is read with its field, and the verdict as it takes focus.
pub fn announcement(view: &View) -> String {
    let results = &view.duel.results;
    let latest = &results[results.len().saturating_sub(1)..];
    let points = |results| match (total(results, view.me), total(results, view.me.other())) {
        (mine, theirs) if view.has_opponent() => t!(duel.both_scored, mine, theirs),
        (mine, _) => t!(duel.you_scored, mine),
    };
    match view.phase {
        Phase::Countdown(_) => t!(common.first_puzzle_soon).into(),
        Phase::Round { stage: Stage::Result, .. } => points(latest),
        Phase::Round { number, .. } => t!(round.has_started, number),
        Phase::Final if view.is_onlooker() => String::new(),
        Phase::Final => format!("{} {}", t!(duel.game_over), points(results)),
        Phase::Lobby => String::new(),
    }
}

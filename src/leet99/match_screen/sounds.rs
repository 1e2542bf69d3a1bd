//! A match's sounds. My own attacks have none here, because the workstation plays one for each solve.

use super::results::has_won;
use crate::browser::sound::Sound;
use crate::leet99::context::RoomContext;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::MatchView;
use duelz_client::leet99::news::{News, last_free_places};

/// Each time that the value of `read` changes, `sound` is given the old value and the new.
fn use_sound<T: Copy + PartialEq + 'static>(
    context: RoomContext,
    read: fn(&MatchView) -> Option<T>,
    sound: fn(T, T) -> Option<Sound>,
) {
    let last = use_hook(|| CopyValue::new(None));
    ui::use_change(
        move || read(context.view.read().as_ref()?.match_view()?),
        move |new, _| {
            if let Some(old) = last.clone().replace(Some(new))
                && let Some(sound) = sound(old, new)
            {
                sound.play();
            }
        },
    );
}

pub fn use_match_sounds(context: RoomContext) {
    use_sound(
        context,
        |view| Some(view.news().map(|(event, news)| (event.at, news))),
        |old, new| match new.filter(|new| old.is_none_or(|old| new.0 >= old.0))?.1 {
            News::Suffered => Some(Sound::HIT),
            News::Knockout => Some(Sound::KNOCKOUT),
            News::PlayersLeft(_) => Some(Sound::ANNOUNCEMENT),
            News::Dealt => None,
        },
    );
    use_sound(
        context,
        |view| {
            view.living_player()
                .map(|me| (view.predicted.players[me].stack.len(), last_free_places(&view.predicted, me)))
        },
        |(old, _), (new, warning)| (new > old).then(|| warning.map_or(Sound::step(0), |_| Sound::ALARM)),
    );
    use_sound(
        context,
        |view| view.me.map(|_| (view.living_player().is_some(), has_won(&view.settled, view.me))),
        |_, (_, has_won)| Some(if has_won { Sound::WIN } else { Sound::LOSS }),
    );
}

//! My place, my gap to the best of the others, and their progress.

use super::context::RoomContext;
use super::results::absence_tag;
use super::terms::{gap, progress};
use crate::browser::sound::Sound;
use crate::language::terms::ordinal;
use dioxus::prelude::*;
use duelz_client::race::View;
use duelz_rules::race::standings::{Position, standings};
use gloo_timers::future::TimeoutFuture;

const RIVALS_SHOWN: usize = 3;
/// How long "passed you" shows. Anyone else who passes meanwhile is not announced.
const PASSED_MS: u32 = 3_000;

#[component]
pub fn Rivals(is_hidden: bool) -> Element {
    let view = use_context::<RoomContext>().view;
    let mut earlier = use_hook(|| CopyValue::new(None::<Position>));
    let mut passer = use_signal(|| None);
    use_effect(move || {
        let Some(now) = view.read().as_ref().and_then(View::position) else { return };
        let seat = earlier.replace(Some(now.clone())).and_then(|earlier| now.passed_by(&earlier));
        if seat.is_some() && passer.peek().is_none() {
            passer.set(seat);
            Sound::PASSED.play();
            spawn(async move {
                TimeoutFuture::new(PASSED_MS).await;
                passer.set(None);
            });
        }
    });

    let view = view.read();
    let Some((view, position)) = view.as_ref().and_then(|view| Some((view, view.position()?))) else {
        return VNode::empty();
    };
    let (size, standings) = (view.room.game.size, standings(&view.room.game));
    let others = || standings.iter().map(|(_, racer)| racer).filter(|racer| racer.seat != view.me);
    rsx! {
        div { class: "race-status", hidden: is_hidden,
            p { class: "position",
                b { "data-testid": "my-place", {ordinal(position.place)} }
                span { "data-testid": "gap", {position.lead.map(gap)} }
            }
            ul { class: "rivals", aria_label: t!(race.leading_rivals),
                for racer in others().take(RIVALS_SHOWN) {
                    li { key: "{racer.seat.0}", style: "--done: {size.percent(racer.placed)}%",
                        bdi { "{racer.name}" }
                        {absence_tag(view, racer)}
                        b { {progress(size, racer.placed)} }
                    }
                }
            }
            div { class: "passing", role: "status",
                if let Some(racer) = others().find(|racer| Some(racer.seat) == passer()) {
                    p { {markup!(race.passed_you, name = &racer.name)} }
                }
            }
        }
    }
}

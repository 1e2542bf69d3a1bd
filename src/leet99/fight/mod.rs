//! A match's screen: panes side by side, or as tabs on a phone.

mod feed;
mod menus;
mod minimap;
mod results;
mod stack;
mod status;
mod watch;
mod work;

use super::{Table, panes, seated};
use crate::browser::feedback::Cue;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::Scene;
use duelz_rules::leet99::arsenal::Attack;
use duelz_rules::leet99::battle::Battle;
use duelz_rules::leet99::standings::standings;
use duelz_rules::time::Millis;
use std::rc::Rc;

/// Whom a watcher sees: the one they chose while that one lives, else the first person left, else the leader.
fn subject(scene: &Scene, chosen: Option<usize>) -> usize {
    let is_alive = |&player: &usize| scene.settled.players[player].is_alive();
    let a_person = || (0..scene.settled.setup.people.len()).find(is_alive);
    scene.fighter().or(chosen.filter(is_alive)).or_else(a_person).unwrap_or_else(|| standings(&scene.settled)[0].player)
}

#[component]
pub fn Fight() -> Element {
    let table: Table = use_context();
    let (tab, mut chosen) = (use_signal(|| "Problem"), use_signal(|| None));
    let mut ending = use_signal(|| None::<Rc<Battle>>);
    let on_watch = use_callback(move |player| chosen.set(Some(player)));
    ui::use_change(
        move || Some(table.view.read().as_ref()?.scene()?.fighter().is_some()),
        move |_, is_news| {
            let view = table.view.peek();
            if let Some(scene) = view.as_ref().and_then(|view| view.scene()).filter(|_| is_news) {
                if results::has_won(&scene.settled, scene.me) { Cue::WIN } else { Cue::LOSS }.play();
            }
        },
    );
    // The leader changes often, and a watcher's screen should not follow by itself.
    use_effect(move || {
        if let Some(scene) =
            table.view.read().as_ref().and_then(|view| view.scene()).filter(|scene| scene.fighter().is_none())
        {
            let watched = subject(scene, *chosen.peek());
            ui::set_if_changed(chosen, Some(watched));
        }
    });

    let Some(view) = table.view.cloned() else { return VNode::empty() };
    let Some(scene) = view.scene() else { return VNode::empty() };
    if let Some(battle) = ending().or_else(|| scene.settled.is_over.then(|| scene.settled.clone())) {
        return results::results(&battle, scene.me, &view, table);
    }
    let (fighter, shown) = (scene.fighter(), subject(scene, chosen()));
    let is_flashed = fighter.is_some_and(|me| scene.predicted.players[me].suffers(Attack::Flashbang));
    let settled = scene.settled.clone();
    let skip_to_end = move |()| {
        let mut battle = Battle::clone(&settled);
        battle.advance_to(Millis::MAX);
        ending.set(Some(Rc::new(battle)));
    };
    rsx! {
        div { class: "workstation fight", class: if is_flashed { "flashed" },
            header {
                {panes::wordmark()}
                {status::gauges(scene, shown)}
                {seated::controls(table)}
            }
            {status::strip(scene, &view)}
            {panes::tabs(tab, &["Problem", "Code", "Battle"])}
            if fighter.is_some() {
                work::Work { tab }
            } else {
                watch::Watch { watched: shown, on_watch, on_skip: skip_to_end }
            }
            {minimap::minimap(scene, shown, on_watch)}
            {stack::stack(scene, shown)}
            {feed::feed(scene)}
        }
    }
}

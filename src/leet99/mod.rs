//! Leet 99's page: a solo warm-up on the judge.

mod bridge;
mod desk;
mod panes;
mod workstation;

use crate::ui::FirstScreen;
use dioxus::prelude::*;

pub fn launch() {
    crate::launch(VirtualDom::new(workstation::Workstation));
}

pub fn first_screens() -> Vec<FirstScreen> {
    vec![("home", || panes::frame(VNode::empty(), panes::dealing()))]
}

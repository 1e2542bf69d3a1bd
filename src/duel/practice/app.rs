//! Ties the address to a run, or to the screen before one.
//!
//! A run has an address that no link on the site leads to. So a link starts afresh, and a reload goes on.

use super::extras::extras;
use super::invitation::Invitation;
use super::run::RunHandle;
use super::{plan, start_screens};
use crate::browser::storage::Store;
use crate::browser::{address, dom, window};
use crate::duel::context::{Display, DuelContext};
use crate::duel::screens::Play;
use crate::puzzles::{Intent, RoundContext};
use dioxus::prelude::*;
use duelz_client::challenges;
use duelz_client::error::ClientError;
use duelz_rules::duel::bot::Level;
use duelz_rules::duel::challenge::{self, Challenge};
use duelz_rules::duel::options::Options;
use duelz_rules::duel::practice::{Plan, Rival};
use duelz_rules::round::Phase;
use gloo_events::EventListener;
use std::rc::Rc;

#[derive(Clone)]
enum Screen {
    Levels { shows_options: bool },
    Challenge(Challenge),
    BadLink(String),
    Run,
}

/// In context for every screen of this page.
#[derive(Clone, Copy)]
pub struct PracticeContext {
    pub run: RunHandle,
    pub invitation: Invitation,
    /// These two are the plan of the next run.
    pub options: Signal<Options>,
    pub drill: Signal<Option<String>>,
    screen: Signal<Screen>,
}

impl PracticeContext {
    fn follow_address(mut self) {
        match plan::from_address(&self.run.kinds()) {
            Ok(plan) => {
                self.options.set(plan.options);
                self.drill.set(plan.drill);
            }
            Err(message) => return self.screen.set(Screen::BadLink(message)),
        }
        let link = address::parameter("challenge").map(|_| challenge::read(&address::fragment(), &self.run.kinds()));
        if let Some(Ok(challenge)) = &link
            && challenges::find_run(&Store::Browser, challenge).is_some()
            && (challenge.names.len() == 1 || challenges::own_side(&Store::Browser, challenge).is_none())
        {
            self.show(|run| run.accept(challenge));
        } else if self.run.resume() {
            self.screen.set(Screen::Run);
        } else if let Some(link) = link {
            self.run.stop();
            self.screen.set(
                link.map_or_else(
                    |error| Screen::BadLink(start_screens::why_link_fails(error).into()),
                    Screen::Challenge,
                ),
            );
        } else {
            match address::parameter("bot").map(|id| Level::ALL.into_iter().find(|level| level.id() == id)) {
                Some(None) => self.choose_level(false),
                bot => self.start(bot.flatten()),
            }
        }
    }

    pub fn choose_level(mut self, shows_options: bool) {
        self.run.stop();
        self.set_address("?bot");
        self.screen.set(Screen::Levels { shows_options });
    }

    pub fn start(self, bot: Option<Level>) {
        self.set_run_address(bot);
        self.show(|run| run.start(&self.plan(), bot));
    }

    fn plan(self) -> Plan {
        Plan { options: *self.options.peek(), drill: self.drill.peek().clone() }
    }

    fn send(mut self, intent: Intent, display: Display) -> Result<(), ClientError> {
        let last = display.view.peek().as_ref().filter(|view| view.phase == Phase::Final).map(|view| view.duel.options);
        match (intent, last) {
            (Intent::Submit(typed), _) => self.run.submit(&typed)?,
            (Intent::MoveOn, Some(options)) => self.play_again(options),
            (Intent::MoveOn, None) => self.run.next_round(),
            (Intent::ChangeMix, Some(options)) => {
                self.drill.set(None);
                self.play_again(Options { is_mix: !options.is_mix, ..options });
            }
            (Intent::ChangeMix, None) => {}
        }
        Ok(())
    }

    fn play_again(mut self, options: Options) {
        self.options.set(options);
        self.set_run_address(if let Rival::Bot(bot) = self.run.rival() { Some(bot) } else { None });
        self.run.again(&self.plan());
    }

    fn set_run_address(self, bot: Option<Level>) {
        self.set_address(&bot.map_or("?solo".into(), |level| format!("?bot={}", level.id())));
    }

    pub fn show(mut self, begin: impl FnOnce(RunHandle)) {
        begin(self.run);
        self.screen.set(Screen::Run);
    }

    /// To the lobby that is waiting, or else Home.
    pub fn leave(self) {
        self.run.stop();
        address::open(&self.invitation.lobby().unwrap_or_default());
    }

    fn set_address(self, query: &str) {
        address::replace(&format!("{query}{}{}", plan::parameters(&self.plan()), self.invitation.parameter()));
    }
}

#[component]
pub fn App() -> Element {
    let display = use_hook(Display::new);
    let context = use_context_provider(|| PracticeContext {
        run: RunHandle::new(display, consume_context()),
        invitation: Invitation::watch(),
        options: Signal::default(),
        drill: Signal::default(),
        screen: Signal::new(Screen::Run),
    });
    // Another challenge link differs only in its fragment, so the browser opens it without loading the page.
    let follow_address = use_callback(move |()| context.follow_address());
    use_hook(|| {
        context.follow_address();
        Rc::new(EventListener::new(&window(), "popstate", move |_| follow_address(())))
    });

    let intents = use_callback(move |intent| context.send(intent, display));
    let round_id = use_callback(move |()| display.round_id());
    let leave = use_callback(move |()| context.leave());
    let words = use_callback(move |()| display.words());
    use_context_provider(|| RoundContext { clock: display.clock, intents, round_id, words });
    use_context_provider(|| DuelContext {
        display,
        intents,
        leave,
        connection_error: Signal::new(None),
        is_idle: Signal::new(false),
        extras,
    });
    use_effect(move || {
        context.screen.read();
        dom::focus_screen();
    });

    match context.screen.cloned() {
        Screen::Levels { shows_options } => start_screens::levels(context, shows_options, leave),
        Screen::Challenge(challenge) => start_screens::challenge(challenge, context, leave),
        Screen::BadLink(message) => start_screens::bad_link(&message, context, leave),
        Screen::Run => rsx! { Play {} },
    }
}

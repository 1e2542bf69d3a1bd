//! Runs the workstation's state machine in the browser: gives it Python, storage, sound and the time.

use super::javascript;
use crate::browser::sound::Sound;
use crate::browser::storage::{Storage, Store};
use crate::browser::{now, wake_at};
use crate::ui::set_if_changed;
use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_client::leet99::drafts::{DraftKey, Drafts};
use duelz_client::leet99::workstation::{AttemptId, Effect, Python, Submission, Workstation};
use duelz_rules::leet99::verdict::{State, Verdict};
use gloo_timers::callback::Timeout;
use std::rc::Rc;

const VIM: &str = "duelz.leet99.vim";
const DRAFTS: &str = "duelz.leet99.drafts";
const EARLIER_DRAFTS: &str = "duelz.leet99.earlier-drafts";
/// The last submit's verdict if it failed, with the draft that it was about.
const FAILED_SUBMIT: &str = "duelz.leet99.verdict";

type OnSubmit = Rc<dyn Fn(AttemptId, Submission)>;

#[derive(Clone, Copy)]
pub struct WorkstationHandle {
    pub python: Signal<Python>,
    pub verdict: Signal<Option<Verdict>>,
    /// Whether any submit since the last reset passed every test.
    pub is_solved: Signal<bool>,
    /// Above a phone's keyboard there is room for the code or for the verdict, not for both.
    pub is_verdict_open: Signal<bool>,
    pub likes_vim: Signal<bool>,
    awaits_referee: Signal<bool>,
    state: CopyValue<Workstation>,
    draft: CopyValue<Option<DraftKey>>,
    on_submit: CopyValue<Option<OnSubmit>>,
    timer: CopyValue<Option<Timeout>>,
    /// Carries out effects. As a callback it can start tasks, even when a timer calls it.
    run: CopyValue<Option<Callback>>,
}

/// For the screen that has the editor. `on_submit` sends a submission to the referee.
pub fn use_workstation(on_submit: impl Fn(WorkstationHandle, AttemptId, Submission) + 'static) -> WorkstationHandle {
    let mut workstation: WorkstationHandle = use_context();
    let own = use_hook(|| {
        let own: OnSubmit = Rc::new(move |attempt, submission| on_submit(workstation, attempt, submission));
        workstation.on_submit.set(Some(own.clone()));
        own
    });
    use_effect(move || workstation.reset());
    // The next screen may have set its own already.
    use_drop(move || drop(workstation.on_submit.try_write().map(|mut set| set.take_if(|set| Rc::ptr_eq(set, &own)))));
    workstation
}

/// Read each time, because another tab may have saved a draft of its own.
fn stored(which: &str) -> Drafts {
    Store::Browser.read(which).unwrap_or_default()
}

pub fn find_draft(key: &DraftKey) -> Option<String> {
    [DRAFTS, EARLIER_DRAFTS].into_iter().find_map(|which| stored(which).find(key).map(str::to_owned))
}

impl WorkstationHandle {
    pub fn open() -> Self {
        let mut workstation = Self {
            python: Signal::new(Python::Loading(0)),
            verdict: Signal::new(None),
            is_solved: Signal::new(false),
            is_verdict_open: Signal::new(false),
            likes_vim: Signal::new(Store::Browser.read(VIM).unwrap_or_default()),
            awaits_referee: Signal::new(false),
            draft: CopyValue::new(None),
            state: CopyValue::new(Workstation::default()),
            on_submit: CopyValue::new(None),
            timer: CopyValue::new(None),
            run: CopyValue::new(None),
        };
        workstation.run.set(Some(Callback::new(move |()| workstation.carry_out_effects())));
        workstation.load_python();
        workstation
    }

    pub fn update(mut self, change: impl FnOnce(&mut Workstation)) {
        change(&mut self.state.write());
        if let Some(run) = self.run.cloned() {
            run(());
        }
    }

    pub fn reset(self) {
        set_if_changed(self.is_solved, false);
        self.update(Workstation::reset);
    }

    pub fn has_python(self) -> bool {
        self.python.read().takes_jobs()
    }

    pub fn can_run(self) -> bool {
        self.has_python() && !self.awaits_referee.cloned()
    }

    pub fn is_busy(self) -> bool {
        self.verdict.read().as_ref().is_some_and(|verdict| verdict.state == State::Running)
    }

    pub fn submit_error(self) -> Option<ClientError> {
        self.state.peek().submit_error.clone()
    }

    pub fn code(self) -> String {
        self.state.peek().code().to_owned()
    }

    pub fn open_draft(mut self, key: &DraftKey, starter: &str) {
        self.state.write().open_draft(&stored(DRAFTS), key, stored(EARLIER_DRAFTS).find(key).unwrap_or(starter));
        self.draft.set(Some(key.clone()));
        if let Some((_, verdict)) = Store::Tab.read::<(DraftKey, Verdict)>(FAILED_SUBMIT).filter(|(of, _)| of == key) {
            self.update(|state| state.restore(verdict));
        }
    }

    pub fn edit(mut self, key: &DraftKey, code: String) {
        let mut drafts = stored(DRAFTS);
        let replaced = self.state.write().edit(&mut drafts, key, code);
        Store::Browser.write(DRAFTS, drafts);
        if !replaced.is_empty() {
            let mut earlier = stored(EARLIER_DRAFTS);
            earlier.keep(replaced);
            Store::Browser.write(EARLIER_DRAFTS, earlier);
        }
        if self.state.peek().verdict().is_none() {
            set_if_changed(self.verdict, None);
        }
        set_if_changed(self.is_verdict_open, false);
    }

    pub fn toggle_vim(mut self) {
        self.likes_vim.toggle();
        Store::Browser.write(VIM, self.likes_vim.cloned());
    }

    pub fn load_python(self) {
        spawn_forever(async move {
            self.set_python(Python::Loading(0));
            let loaded = javascript::load_python(move |percent| self.set_python(Python::Loading(percent))).await;
            self.set_python(loaded.map_or_else(Python::Failed, |()| Python::Ready));
        });
    }

    fn set_python(self, python: Python) {
        self.update(|state| state.python = python);
    }

    fn carry_out_effects(mut self) {
        let effects = self.state.write().poll(now());
        set_if_changed(self.python, self.state.peek().python.clone());
        set_if_changed(self.awaits_referee, self.state.peek().awaits_judgement().is_some());
        let verdict = self.state.peek().verdict().cloned();
        if *self.verdict.peek() != verdict {
            let has_more_to_read =
                |new: &Verdict| !matches!(new.state, State::Running | State::Passed) || !new.prints.is_empty();
            set_if_changed(self.is_verdict_open, verdict.as_ref().is_some_and(has_more_to_read));
            self.verdict.set(verdict);
        }
        let wake = self.state.peek().next_wake();
        self.timer.set(wake.map(|wake| wake_at(wake, move || self.update(|_| {}))));
        for effect in effects {
            match effect {
                Effect::RunPython(attempt, job) => {
                    Store::Tab.remove(FAILED_SUBMIT);
                    spawn_forever(self.run_python(attempt, job));
                }
                Effect::Submit(attempt, submission) => {
                    if let Some(on_submit) = self.on_submit.cloned() {
                        on_submit(attempt, submission);
                    }
                }
                Effect::Judged { is_solved } => {
                    if !is_solved {
                        Store::Tab.write(FAILED_SUBMIT, (self.draft.cloned(), self.verdict.peek().clone()));
                    }
                    *self.is_solved.write() |= is_solved;
                    if is_solved { Sound::RIGHT } else { Sound::WRONG }.play();
                }
            }
        }
    }

    async fn run_python(self, attempt: AttemptId, job: String) {
        let on_wait = move |is_waiting| self.set_python(if is_waiting { Python::Restarting } else { Python::Ready });
        let report = javascript::run_python(&job, on_wait).await;
        self.update(|state| state.handle_report(attempt, report));
    }
}

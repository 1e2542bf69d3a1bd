//! Runs the workstation's state machine in the browser: gives it Python, storage, sound and the time.

use super::javascript;
use crate::browser::sound::Sound;
use crate::browser::storage::Store;
use crate::browser::{now, wake_at};
use crate::ui::set_if_changed;
use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use duelz_client::leet99::drafts::{DraftKey, Drafts};
use duelz_client::leet99::workstation::{AttemptId, Effect, Python, Submission, Workstation};
use duelz_rules::leet99::judge::{State, Verdict};
use gloo_timers::callback::Timeout;
use std::rc::Rc;

const VIM: &str = "duelz.leet99.vim";
const DRAFTS: &str = "duelz.leet99.drafts";

type OnSubmit = Rc<dyn Fn(AttemptId, Submission)>;

#[derive(Clone, Copy)]
pub struct WorkstationHandle {
    pub python: Signal<Python>,
    pub verdict: Signal<Option<Verdict>>,
    /// Whether any submit since the last reset passed every test.
    pub is_solved: Signal<bool>,
    pub likes_vim: Signal<bool>,
    state: CopyValue<Workstation>,
    on_submit: CopyValue<Option<OnSubmit>>,
    timer: CopyValue<Option<Timeout>>,
    /// Carries out effects. As a callback it can start tasks, even when a timer calls it.
    run: CopyValue<Option<Callback>>,
}

/// For the screen that has the editor. `on_submit` sends a submission to the referee.
pub fn use_workstation(on_submit: impl Fn(WorkstationHandle, AttemptId, Submission) + 'static) -> WorkstationHandle {
    let mut workstation: WorkstationHandle = use_context();
    use_hook(|| {
        workstation.on_submit.set(Some(Rc::new(move |attempt, submission| on_submit(workstation, attempt, submission))))
    });
    use_effect(move || workstation.reset());
    use_drop(move || drop(workstation.on_submit.try_write().map(|mut on_submit| on_submit.take())));
    workstation
}

/// Read each time, because another tab may have saved a draft of its own.
fn stored_drafts() -> Drafts {
    Store::Browser.read(DRAFTS).unwrap_or_default()
}

impl WorkstationHandle {
    pub fn open() -> Self {
        let mut workstation = Self {
            python: Signal::new(Python::Loading(0)),
            verdict: Signal::new(None),
            is_solved: Signal::new(false),
            likes_vim: Signal::new(Store::Browser.read(VIM).unwrap_or_default()),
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
        self.run.cloned().inspect(|run| run.call(()));
    }

    pub fn reset(self) {
        set_if_changed(self.is_solved, false);
        self.update(Workstation::reset);
    }

    pub fn has_python(self) -> bool {
        self.python.read().takes_jobs()
    }

    pub fn is_busy(self) -> bool {
        self.verdict.read().as_ref().is_some_and(|verdict| verdict.state == State::Running)
    }

    pub fn code(self) -> String {
        self.state.peek().code().to_owned()
    }

    pub fn open_draft(mut self, key: &DraftKey, starter: &str) {
        self.state.write().open_draft(&stored_drafts(), key, starter);
    }

    pub fn edit(mut self, key: &DraftKey, code: String) {
        let mut drafts = stored_drafts();
        self.state.write().edit(&mut drafts, key, code);
        Store::Browser.write(DRAFTS, drafts);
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
        set_if_changed(self.verdict, self.state.peek().verdict().cloned());
        let wake = self.state.peek().next_wake();
        self.timer.set(wake.map(|wake| wake_at(wake, move || self.update(|_| {}))));
        for effect in effects {
            match effect {
                Effect::RunPython(attempt, job) => drop(spawn_forever(self.run_python(attempt, job))),
                Effect::Submit(attempt, submission) => {
                    self.on_submit.cloned().into_iter().for_each(|on_submit| on_submit(attempt, submission.clone()));
                }
                Effect::Judged { is_solved } => {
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

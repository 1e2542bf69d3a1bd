//! What the warm-up and a match both work with: Python, the code in the editor and the last verdict.

use super::javascript;
use crate::browser;
use crate::browser::sound::Sound;
use crate::browser::storage::Store;
use crate::ui::set_if_changed;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_rules::leet99::Problem;
use duelz_rules::leet99::judge::{Job, Mode, State, Verdict, assess};
use duelz_rules::time::DeviceTime;
use gloo_timers::future::TimeoutFuture;

const VIM: &str = "duelz.leet99.vim";
const QUEUE_CHECK_MS: u32 = 20;

#[derive(Clone, PartialEq)]
pub enum Python {
    Loading(u32),
    Ready,
    Restarting,
    Failed(String),
}

/// Code that has been run for a submit. It has no outputs if an example failed.
pub struct Submission {
    pub verdict: Verdict,
    pub outputs: Option<String>,
}

#[derive(Clone, Copy)]
pub struct WorkstationHandle {
    pub python: Signal<Python>,
    pub verdict: Signal<Option<Verdict>>,
    pub likes_vim: Signal<bool>,
    pub code: CopyValue<String>,
    last_mode: CopyValue<Mode>,
    /// For each mode, the earliest time of the next attempt.
    allowed_at: CopyValue<[DeviceTime; 2]>,
}

impl WorkstationHandle {
    pub fn open() -> Self {
        let workstation = Self {
            python: Signal::new(Python::Loading(0)),
            verdict: Signal::new(None),
            likes_vim: Signal::new(Store::Browser.read(VIM).unwrap_or_default()),
            code: CopyValue::new(String::new()),
            last_mode: CopyValue::new(Mode::Run),
            allowed_at: CopyValue::new(Default::default()),
        };
        spawn(workstation.load_python());
        workstation
    }

    pub fn has_python(self) -> bool {
        matches!(*self.python.read(), Python::Ready | Python::Restarting)
    }

    pub fn is_busy(self) -> bool {
        self.verdict.read().as_ref().is_some_and(|verdict| verdict.state == State::Running)
    }

    pub fn toggle_vim(mut self) {
        self.likes_vim.toggle();
        Store::Browser.write(VIM, self.likes_vim.cloned());
    }

    pub async fn load_python(mut self) {
        self.python.set(Python::Loading(0));
        let loaded =
            javascript::load_python(move |percent| set_if_changed(self.python, Python::Loading(percent))).await;
        self.python.set(loaded.map_or_else(Python::Failed, |()| Python::Ready));
    }

    /// A run ends here. A submit goes on with what this returns, and ends with `conclude`.
    /// An attempt that comes too soon after the last one waits its turn, as does a submit during a run.
    pub async fn attempt(mut self, problem: &Problem, mode: Mode) -> Option<Submission> {
        while self.is_busy() && (self.last_mode.cloned(), mode) == (Mode::Run, Mode::Submit) {
            TimeoutFuture::new(QUEUE_CHECK_MS).await;
        }
        if !self.has_python() || self.is_busy() {
            return None;
        }
        self.last_mode.set(mode);
        let code = self.code.cloned();
        // A second tap on Submit may land on the next problem, and must not cost the streak.
        if code.trim() == problem.starter.trim() {
            self.verdict.set(Some(Verdict::plain(State::Error, "Write the function's body first.")));
            return None;
        }
        self.verdict.set(Some(Verdict::plain(State::Running, "Running…")));
        let wait = self.allowed_at.cloned()[mode as usize] - browser::now();
        if wait > 0 {
            TimeoutFuture::new(wait as u32).await;
        }
        self.pause(mode);
        match self.run(problem, &code, mode).await {
            Ok(submission) if mode == Mode::Submit => return Some(submission),
            Ok(Submission { verdict, .. }) | Err(verdict) => self.verdict.set(Some(verdict)),
        }
        None
    }

    pub fn conclude(mut self, judged: Result<Verdict, ClientError>) {
        // Counted from the verdict, so that no lag brings two submits to the referee too close together.
        self.pause(Mode::Submit);
        let verdict = judged.unwrap_or_else(|error| Verdict::plain(State::Error, &format!("Not submitted. {error}")));
        if verdict.state == State::Passed { Sound::RIGHT } else { Sound::WRONG }.play();
        self.verdict.set(Some(verdict));
    }

    fn pause(mut self, mode: Mode) {
        self.allowed_at.write()[mode as usize] = browser::now() + mode.gap();
    }

    async fn run(mut self, problem: &Problem, code: &str, mode: Mode) -> Result<Submission, Verdict> {
        let on_wait =
            move |is_waiting| set_if_changed(self.python, if is_waiting { Python::Restarting } else { Python::Ready });
        let report = javascript::run_python(&Job::new(problem, code, mode)?, on_wait).await.map_err(|failure| {
            self.python.set(Python::Failed(failure));
            Verdict::plain(State::Error, "Python could not be restarted. Your code is kept.")
        })?;
        let (verdict, outputs) = assess(problem, report);
        Ok(Submission { verdict, outputs })
    }
}

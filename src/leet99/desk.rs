//! The warm-up's state: the open problem, its draft, Python and the last verdict.

use super::bridge;
use crate::browser;
use crate::browser::feedback::Cue;
use crate::browser::storage::Store;
use crate::supabase;
use crate::ui::set_if_changed;
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_client::problem::Problem as Trouble;
use duelz_rules::leet99::Problem;
use duelz_rules::leet99::judge::{Job, Mode, State, Verdict, assess};
use duelz_rules::time::DeviceTime;
use gloo_timers::future::TimeoutFuture;
use serde::{Deserialize, Serialize};

const SAVED: &str = "duelz.leet99.warm-up";

#[derive(Clone, PartialEq)]
pub enum Python {
    Loading(u32),
    Ready,
    Restarting,
    Failed(String),
}

/// What a reload finds again. It never runs the code by itself, which may be what killed the tab.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    problem: Option<String>,
    pub draft: String,
    /// Problems dealt since the pool was last used up.
    seen: Vec<String>,
    pub vim: bool,
}

#[derive(Deserialize)]
struct Dealt {
    problem: Problem,
}

#[derive(Deserialize)]
struct Judged {
    passed: bool,
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub problem: Signal<Option<Problem>>,
    /// Why no problem could be dealt.
    pub trouble: Signal<Option<Trouble>>,
    pub python: Signal<Python>,
    pub verdict: Signal<Option<Verdict>>,
    pub is_solved: Signal<bool>,
    saved: CopyValue<Saved>,
    /// For each mode, the earliest time of the next attempt.
    allowed_at: CopyValue<[DeviceTime; 2]>,
}

impl Desk {
    pub fn open() -> Self {
        let saved: Saved =
            Store::Browser.get(SAVED).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        let wanted = saved.problem.clone();
        let desk = Self {
            problem: Signal::new(None),
            trouble: Signal::new(None),
            python: Signal::new(Python::Loading(0)),
            verdict: Signal::new(None),
            is_solved: Signal::new(false),
            saved: CopyValue::new(saved),
            allowed_at: CopyValue::new(Default::default()),
        };
        spawn(desk.deal(wanted));
        spawn(desk.load_python());
        desk
    }

    pub fn saved(self) -> Saved {
        self.saved.cloned()
    }

    pub fn save(mut self, change: impl FnOnce(&mut Saved)) {
        change(&mut self.saved.write());
        Store::Browser.set(SAVED, &serde_json::to_string(&*self.saved.peek()).unwrap_or_default());
    }

    pub fn is_busy(self) -> bool {
        self.verdict.read().as_ref().is_some_and(|verdict| verdict.state == State::Running)
    }

    pub async fn load_python(mut self) {
        self.python.set(Python::Loading(0));
        let loaded = bridge::load_python(move |percent| set_if_changed(self.python, Python::Loading(percent))).await;
        self.python.set(loaded.map_or_else(Python::Failed, |()| Python::Ready));
    }

    /// Another problem or, if none is open yet, the one that was.
    pub async fn next(self) {
        if !self.is_busy() {
            let wanted = self.saved().problem.filter(|_| self.problem.peek().is_none());
            self.deal(wanted).await;
        }
    }

    async fn deal(mut self, wanted: Option<String>) {
        self.trouble.set(None);
        let call = Call::to("deal_problem").with("wanted", &wanted).with("seen", self.saved().seen.join(","));
        let problem = match supabase::ask::<Dealt>(call).await {
            Ok(dealt) => dealt.problem,
            Err(trouble) => return self.trouble.set(Some(trouble)),
        };
        if wanted.as_ref() != Some(&problem.id) {
            self.save(|saved| {
                if saved.seen.contains(&problem.id) {
                    saved.seen.clear();
                }
                saved.seen.push(problem.id.clone());
                (saved.problem, saved.draft) = (Some(problem.id.clone()), problem.starter.clone());
            });
        }
        self.verdict.set(None);
        self.is_solved.set(false);
        self.problem.set(Some(problem));
    }

    /// An attempt that comes too soon after the last one waits its turn.
    pub async fn attempt(mut self, mode: Mode) {
        let is_ready = *self.python.peek() == Python::Ready && !self.is_busy();
        let Some(problem) = self.problem.cloned().filter(|_| is_ready) else { return };
        self.verdict.set(Some(Verdict::plain(State::Running, "Running…")));
        let wait = self.allowed_at.cloned()[mode as usize] - browser::now();
        if wait > 0 {
            TimeoutFuture::new(wait as u32).await;
        }
        self.allowed_at.write()[mode as usize] = browser::now() + mode.gap();

        let verdict = self.judge(&problem, mode).await.unwrap_or_else(|verdict| verdict);
        // A deal that was under way may have replaced the problem.
        if self.problem.peek().as_ref() == Some(&problem) {
            if mode == Mode::Submit {
                *self.is_solved.write() |= verdict.state == State::Passed;
                if verdict.state == State::Passed { Cue::WIN } else { Cue::WRONG }.play();
            }
            self.verdict.set(Some(verdict));
        }
    }

    async fn judge(mut self, problem: &Problem, mode: Mode) -> Result<Verdict, Verdict> {
        let code = self.saved().draft;
        let on_wait =
            move |is_waiting| set_if_changed(self.python, if is_waiting { Python::Restarting } else { Python::Ready });
        let report = bridge::run_python(&Job::new(problem, &code, mode)?, on_wait).await.map_err(|failure| {
            self.python.set(Python::Failed(failure));
            Verdict::plain(State::Error, "Python could not be restarted. Your code is kept.")
        })?;
        let (verdict, outputs) = assess(problem, report);
        let Some(outputs) = outputs.filter(|_| mode == Mode::Submit) else { return Ok(verdict) };
        match supabase::ask::<Judged>(Call::to("judge_solution").with("problem", &problem.id).with("outputs", outputs))
            .await
        {
            Ok(judged) => Ok(verdict.with_hidden_tests(judged.passed)),
            Err(trouble) => Err(Verdict::plain(State::Error, &format!("Not submitted. {trouble}"))),
        }
    }
}

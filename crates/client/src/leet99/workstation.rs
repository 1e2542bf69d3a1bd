//! Writing, running and submitting code, in the warm-up and in a match.
//!
//! An attempt waits until its mode may run again, runs in Python and, if it is a submit, goes to the referee.

use super::drafts::{DraftKey, Drafts};
use crate::error::ClientError;
use duelz_rules::leet99::Problem;
use duelz_rules::leet99::judge::{Job, Mode, Report, assess};
use duelz_rules::leet99::verdict::{Headline, State, Verdict};
use duelz_rules::time::{DeviceTime, Millis};

/// A submit with no reply after this long says what it waits for.
const SLOW_REPLY: Millis = 1_500;
/// How long a solve is shown under the next problem, unless the player types.
const SOLVED_NOTICE_TIME: Millis = 5_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Python {
    /// With the percentage that has been downloaded.
    Loading(u32),
    Ready,
    Restarting,
    Failed(String),
}

impl Python {
    /// A job given to an interpreter that is restarting waits for it.
    pub fn takes_jobs(&self) -> bool {
        matches!(self, Self::Ready | Self::Restarting)
    }
}

/// Comes back with each result, so that the result of a cancelled attempt is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttemptId(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub problem: String,
    pub revision: String,
    /// None if an example failed.
    pub outputs: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    /// Run this job, which is JSON, and answer with `handle_report`.
    RunPython(AttemptId, String),
    /// Send it to the referee, and answer with `handle_judgement`.
    Submit(AttemptId, Submission),
    /// A submit has its verdict.
    Judged { is_solved: bool },
}

enum Step {
    Idle,
    Waiting { mode: Mode, problem: Problem, code: String },
    Running { mode: Mode, problem: Problem },
    Judging { on_examples: Verdict, title: String },
}

pub struct Workstation {
    pub python: Python,
    /// Why the latest submit that failed to count did so.
    pub submit_error: Option<ClientError>,
    code: String,
    verdict: Option<Verdict>,
    /// When the verdict changes by itself: a solve's notice goes, or a submit counts as slow.
    verdict_until: Option<DeviceTime>,
    step: Step,
    attempt: AttemptId,
    /// A submit that was asked for during a run.
    queued_submit: Option<Problem>,
    /// For each mode, the earliest time of its next attempt.
    allowed_at: [DeviceTime; 2],
    effects: Vec<Effect>,
}

impl Default for Workstation {
    fn default() -> Self {
        Self {
            python: Python::Loading(0),
            submit_error: None,
            code: String::new(),
            verdict: None,
            verdict_until: None,
            step: Step::Idle,
            attempt: AttemptId::default(),
            queued_submit: None,
            allowed_at: Default::default(),
            effects: Vec::new(),
        }
    }
}

impl Workstation {
    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The attempt that waits for the referee, if one does.
    pub fn awaits_judgement(&self) -> Option<AttemptId> {
        matches!(self.step, Step::Judging { .. }).then_some(self.attempt)
    }

    pub fn open_draft(&mut self, drafts: &Drafts, key: &DraftKey, starter: &str) {
        self.code = drafts.find(key).unwrap_or(starter).to_owned();
    }

    /// Shows the verdict that a page had before it was reloaded.
    pub fn restore(&mut self, verdict: Verdict) {
        self.verdict.get_or_insert(verdict);
    }

    /// Returns the drafts that this one replaces.
    pub fn edit(&mut self, drafts: &mut Drafts, key: &DraftKey, code: String) -> Drafts {
        if self.shows_solved_notice() {
            self.reset();
        }
        self.code = code;
        drafts.save(key, &self.code)
    }

    /// Cancels any attempt, and clears the verdict.
    pub fn reset(&mut self) {
        (self.step, self.verdict, self.verdict_until, self.queued_submit) = (Step::Idle, None, None, None);
    }

    /// Call it when another problem opens, because the last one's verdict would mislead there.
    pub fn clear_old_verdict(&mut self) {
        if self.awaits_judgement().is_none() && !self.shows_solved_notice() {
            self.reset();
        }
    }

    fn shows_solved_notice(&self) -> bool {
        matches!(self.step, Step::Idle) && self.verdict_until.is_some()
    }

    fn show(&mut self, verdict: Verdict) {
        (self.verdict, self.verdict_until) = (Some(verdict), None);
    }

    /// It is ignored while another attempt is under way, except that a submit follows a run.
    pub fn attempt(&mut self, problem: Problem, mode: Mode) {
        match self.step {
            Step::Waiting { mode: Mode::Run, .. } | Step::Running { mode: Mode::Run, .. } if mode == Mode::Submit => {
                self.queued_submit = Some(problem);
            }
            Step::Idle if !self.python.takes_jobs() => {}
            // A second tap on Submit may land on the next problem, and must not cost the streak.
            Step::Idle if self.code.trim() == problem.starter.trim() => {
                self.show(Verdict::plain(State::Error, Headline::NoBody));
            }
            Step::Idle => {
                self.attempt.0 += 1;
                self.show(Verdict::plain(State::Running, Headline::Running));
                self.step = Step::Waiting { mode, problem, code: self.code.clone() };
            }
            _ => {}
        }
    }

    /// An error says why no interpreter would start.
    pub fn handle_report(&mut self, attempt: AttemptId, report: Result<Report, String>) {
        if let Err(cause) = &report {
            self.python = Python::Failed(cause.clone());
        }
        let Step::Running { mode, problem } = &self.step else { return };
        match report.map(|report| assess(problem, report)) {
            _ if attempt != self.attempt => {}
            Err(_) => self.finish(Verdict::plain(State::Error, Headline::PythonLost)),
            Ok((verdict, _)) if *mode == Mode::Run => self.finish(verdict),
            Ok((on_examples, outputs)) => {
                let submission =
                    Submission { problem: problem.id.clone(), revision: problem.revision.clone(), outputs };
                self.effects.push(Effect::Submit(attempt, submission));
                self.step = Step::Judging { on_examples, title: problem.title.clone() };
                self.show(Verdict::plain(State::Running, Headline::Submitting));
            }
        }
    }

    /// `passed` is the referee's result for the hidden tests.
    pub fn handle_judgement(&mut self, attempt: AttemptId, passed: Result<bool, ClientError>, now: DeviceTime) {
        let Step::Judging { on_examples, .. } = &self.step else { return };
        let verdict = match passed {
            _ if attempt != self.attempt => return,
            Err(error) => {
                self.submit_error = Some(error);
                Verdict::plain(State::Error, Headline::NotSubmitted)
            }
            Ok(passed) if on_examples.state == State::Passed => on_examples.clone().with_hidden_tests(passed),
            Ok(_) => on_examples.clone(),
        };
        // Counted from the verdict, so that no lag brings two submits to the referee too close together.
        self.allowed_at[Mode::Submit as usize] = now + Mode::Submit.gap();
        self.effects.push(Effect::Judged { is_solved: verdict.state == State::Passed });
        self.finish(verdict);
    }

    /// In a match a solve opens the next problem, so its verdict names the last one, and soon goes.
    pub fn handle_match_judgement(&mut self, passed: Result<bool, ClientError>, now: DeviceTime) {
        let Step::Judging { title, .. } = &self.step else { return };
        let notice = Verdict::plain(State::Passed, Headline::SolvedInMatch(title.clone()));
        self.handle_judgement(self.attempt, passed, now);
        if self.verdict.as_ref().is_some_and(|verdict| verdict.state == State::Passed) {
            (self.verdict, self.verdict_until) = (Some(notice), Some(now + SOLVED_NOTICE_TIME));
        }
    }

    /// What to do now. Call it after every input, and at `next_wake`.
    pub fn poll(&mut self, now: DeviceTime) -> Vec<Effect> {
        if self.effects.iter().any(|effect| matches!(effect, Effect::Submit(..))) && self.awaits_judgement().is_some() {
            self.verdict_until = Some(now + SLOW_REPLY);
        } else if self.verdict_until.take_if(|until| now >= *until).is_some() {
            let waiting = Verdict::plain(State::Running, Headline::WaitingForNetwork);
            self.verdict = self.awaits_judgement().map(|_| waiting);
        }
        while let Step::Waiting { mode, problem, code } = &self.step
            && now >= self.allowed_at[*mode as usize]
        {
            self.allowed_at[*mode as usize] = now + mode.gap();
            match Job::new(problem, code, *mode) {
                Ok(job) => {
                    self.effects.push(Effect::RunPython(self.attempt, serde_json::to_string(&job).unwrap_or_default()));
                    self.step = Step::Running { mode: *mode, problem: problem.clone() };
                }
                Err(verdict) => self.finish(verdict),
            }
        }
        std::mem::take(&mut self.effects)
    }

    pub fn next_wake(&self) -> Option<DeviceTime> {
        if let Step::Waiting { mode, .. } = self.step {
            Some(self.allowed_at[mode as usize])
        } else {
            self.verdict_until
        }
    }

    fn finish(&mut self, verdict: Verdict) {
        self.step = Step::Idle;
        self.show(verdict);
        if let Some(problem) = self.queued_submit.take() {
            self.attempt(problem, Mode::Submit);
        }
    }
}

//! From a player's code to a verdict: what to run, and what the runner's report means.

use super::Problem;
use super::data::{Mismatch, as_python, find_mismatch, same_data};
use super::verdict::{Case, Headline, Note, State, Verdict};
use crate::time::Millis;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub const TIME_LIMIT: Millis = 5_000;
/// Stands among the outputs for a test that raised, or gave what isn't plain data. No problem expects it.
const NO_VALUE: &str = r#"{"no value":true}"#;
const MAX_CODE_BYTES: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Run,
    Submit,
}

impl Mode {
    /// The least time from one to the next.
    pub fn gap(self) -> Millis {
        match self {
            Self::Run => 1_000,
            Self::Submit => 1_500,
        }
    }
}

#[derive(Serialize)]
pub struct Job<'a> {
    code: &'a str,
    function: &'a str,
    inputs: &'a [String],
    /// Past these, nothing that the code prints or raises is reported.
    public_tests: usize,
}

impl<'a> Job<'a> {
    pub fn new(problem: &'a Problem, code: &'a str, mode: Mode) -> Result<Self, Verdict> {
        if code.len() > MAX_CODE_BYTES {
            return Err(Verdict::plain(State::Error, Headline::CodeTooLong));
        }
        let public_tests = problem.expected.len();
        let count = if mode == Mode::Run { public_tests } else { usize::MAX };
        Ok(Self {
            code,
            function: &problem.id,
            inputs: &problem.inputs[..count.min(problem.inputs.len())],
            public_tests,
        })
    }
}

/// What the Python runner reports. The player's code could forge it, but the referee still checks the outputs.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Report {
    timed_out: bool,
    crashed: bool,
    /// The crash was at the end of the browser's own stack.
    stack_ended: bool,
    /// Why the code never got as far as a test.
    error: Option<String>,
    prints: String,
    results: Vec<TestResult>,
}

#[derive(Debug, Deserialize)]
struct TestResult {
    /// JSON text, unless the test raised or returned something that isn't plain data.
    value: Option<String>,
    error: Option<String>,
}

impl Report {
    pub fn parse(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or(Self { crashed: true, ..Self::default() })
    }
}

/// The verdict on the public tests and, if they all pass, every output as a JSON list.
pub fn assess(problem: &Problem, report: Report) -> (Verdict, Option<String>) {
    let case = |((result, expected), (call, shown)): ((&TestResult, &String), (String, String))| {
        let value = result.value.as_deref();
        let odd = value.filter(|_| problem.any_order).and_then(|got| find_mismatch(got, expected));
        let note = match odd {
            Some(Mismatch::Missing(item)) => Note::Missing(as_python(item)),
            Some(Mismatch::Extra(item)) => Note::Extra(as_python(item)),
            None => Note::Traceback(result.error.clone().unwrap_or_default()),
        };
        let passed = value.is_some_and(|got| same_data(got, expected, problem.any_order));
        Case { passed, call, expected: shown, got: value.map(as_python), note }
    };
    let cases: Vec<Case> = report.results.iter().zip(&problem.expected).zip(problem.examples()).map(case).collect();
    let (passed, total) = (cases.iter().filter(|case| case.passed).count(), problem.expected.len());
    let tally = Headline::Examples { passed, total };
    let (state, headline) = if report.timed_out {
        (State::Timeout, Headline::TimedOut)
    } else if report.crashed {
        (State::Error, Headline::Crashed { has_stack_ended: report.stack_ended })
    } else if report.error.is_some() {
        (State::Error, Headline::NotRun)
    } else if cases.iter().any(|case| case.got.is_none()) {
        (State::Error, tally)
    } else {
        (if passed == total { State::Passed } else { State::Failed }, tally)
    };
    let value = |result: &TestResult| RawValue::from_string(result.value.clone().unwrap_or(NO_VALUE.into())).ok();
    let values: Vec<Box<RawValue>> = report.results.iter().filter_map(value).collect();
    let outputs = serde_json::to_string(&values).ok().filter(|_| state == State::Passed);
    let traceback = report.error.unwrap_or_default();
    (Verdict { cases, traceback, prints: report.prints, ..Verdict::plain(state, headline) }, outputs)
}

/// The failing test with the shortest input. `expected` is for every test, and `outputs` is as `assess` gave it.
pub fn smallest_failure(problem: &Problem, expected: &[String], outputs: &str) -> Option<Case> {
    let outputs: Vec<&RawValue> = serde_json::from_str(outputs).ok()?;
    let all = Problem { expected: expected.to_vec(), ..problem.clone() };
    let tests = all.examples().zip(expected).zip(outputs.iter().map(|got| got.get()));
    let failures = tests.filter(|((_, expected), got)| !same_data(got, expected, problem.any_order));
    let (((call, expected), _), got) = failures.min_by_key(|(((call, _), _), _)| call.len())?;
    let note = if got == NO_VALUE { Note::NoValue } else { Note::Traceback(String::new()) };
    Some(Case { passed: false, call, expected, got: (got != NO_VALUE).then(|| as_python(got)), note })
}

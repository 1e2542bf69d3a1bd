//! Running and submitting code, with the test standing in for Python and the referee.

use duelz_client::error::ClientError;
use duelz_client::leet99::drafts::{DraftKey, Drafts};
use duelz_client::leet99::workstation::{AttemptId, Effect, Python, Submission, Workstation};
use duelz_client::refusal::Refusal;
use duelz_rules::leet99::Problem;
use duelz_rules::leet99::judge::{Mode, Report};
use duelz_rules::leet99::verdict::Headline;
use duelz_rules::leet99::verdict::State;
use duelz_rules::time::DeviceTime;
use serde_json::json;

fn echo() -> Problem {
    serde_json::from_value(json!({
        "id": "echo", "difficulty": "easy", "title": "Echo", "statement": "", "starter": "def echo(x):", "hints": [],
        "any_order": false, "revision": "r1", "inputs": ["[1]", "[2]"], "expected": ["1"],
    }))
    .unwrap()
}

fn key(owner: &str, task: &str) -> DraftKey {
    DraftKey { owner: owner.into(), task: task.into() }
}

fn with_code(code: &str) -> Workstation {
    let mut workstation = Workstation::default();
    workstation.python = Python::Ready;
    workstation.edit(&mut Drafts::default(), &key("me", "1"), code.into());
    workstation
}

fn started(workstation: &mut Workstation, now: i64) -> AttemptId {
    let [Effect::RunPython(attempt, _)] = workstation.poll(DeviceTime(now))[..] else { panic!("nothing was run") };
    attempt
}

fn returning(values: &[&str]) -> Result<Report, String> {
    let results: Vec<_> = values.iter().map(|value| json!({ "value": value })).collect();
    Ok(Report::parse(&json!({ "results": results }).to_string()))
}

fn headline(workstation: &Workstation) -> Headline {
    workstation.verdict().unwrap().headline.clone()
}

#[test]
fn a_submit_during_a_run_follows_it_and_a_second_one_is_ignored() {
    let mut workstation = with_code("return x");
    workstation.attempt(echo(), Mode::Run);
    let run = started(&mut workstation, 0);
    workstation.attempt(echo(), Mode::Submit);
    assert_eq!(workstation.poll(DeviceTime(10)), []);
    workstation.handle_report(run, returning(&["1"]));

    let submit = started(&mut workstation, 20);
    workstation.attempt(echo(), Mode::Submit);
    workstation.handle_report(submit, returning(&["1", "2"]));
    let sent = Submission { problem: "echo".into(), revision: "r1".into(), outputs: Some("[1,2]".into()) };
    assert_eq!(workstation.poll(DeviceTime(30)), [Effect::Submit(submit, sent)]);
    workstation.handle_judgement(submit, Ok(true), DeviceTime(40));
    assert_eq!(workstation.poll(DeviceTime(9_000)), [Effect::Judged { is_solved: true }]);
}

#[test]
fn each_result_of_a_submit_has_its_verdict_and_the_next_submit_waits_from_then() {
    for (values, judgement, expected, examples) in [
        (["1", "2"], Ok(true), Headline::SolvedInMatch("Echo".into()), 0),
        (["1", "9"], Ok(false), Headline::HiddenTestFailed, 1),
        (["9", "2"], Ok(false), Headline::Examples { passed: 0, total: 1 }, 1),
        (["1", "2"], Err(ClientError::from(Refusal::TooEarly)), Headline::NotSubmitted, 0),
    ] {
        let mut workstation = with_code("return x");
        workstation.attempt(echo(), Mode::Submit);
        let attempt = started(&mut workstation, 0);
        workstation.handle_report(attempt, returning(&values));
        workstation.handle_match_judgement(judgement, DeviceTime(4_000));
        assert_eq!((headline(&workstation), workstation.verdict().unwrap().cases.len()), (expected.clone(), examples));
        assert_eq!(workstation.submit_error.is_some(), expected == Headline::NotSubmitted);

        workstation.poll(DeviceTime(4_000));
        workstation.attempt(echo(), Mode::Submit);
        assert_eq!((workstation.poll(DeviceTime(5_499)), workstation.next_wake()), (vec![], Some(DeviceTime(5_500))));
    }
}

/// Its submit is on its way to the referee, since time 0.
fn submitting() -> Workstation {
    let mut workstation = with_code("return x");
    workstation.attempt(echo(), Mode::Submit);
    let attempt = started(&mut workstation, 0);
    workstation.handle_report(attempt, returning(&["1", "2"]));
    workstation.poll(DeviceTime(0));
    workstation
}

#[test]
fn a_submit_with_no_reply_says_that_it_waits_for_the_network() {
    let mut workstation = submitting();
    assert_eq!((headline(&workstation), workstation.next_wake()), (Headline::Submitting, Some(DeviceTime(1_500))));
    workstation.poll(DeviceTime(1_500));
    assert_eq!(headline(&workstation), Headline::WaitingForNetwork);
    assert_eq!((workstation.verdict().unwrap().state, workstation.next_wake()), (State::Running, None));
}

#[test]
fn under_the_next_problem_a_solve_goes_after_5_s_or_at_the_first_key_and_any_other_verdict_at_once() {
    let judged = |passed| {
        let mut workstation = submitting();
        workstation.handle_match_judgement(passed, DeviceTime(100));
        workstation.clear_old_verdict();
        workstation.poll(DeviceTime(5_099));
        workstation
    };
    let (mut waited, mut typed) = (judged(Ok(true)), judged(Ok(true)));
    assert_eq!((waited.verdict().unwrap().state, waited.next_wake()), (State::Passed, Some(DeviceTime(5_100))));
    waited.poll(DeviceTime(5_100));
    typed.edit(&mut Drafts::default(), &key("me", "2"), "r".into());
    for workstation in [waited, typed, judged(Ok(false)), judged(Err(ClientError::Unreachable))] {
        assert_eq!(workstation.verdict(), None);
    }
}

#[test]
fn an_untouched_starter_and_overlong_code_are_never_run() {
    for (code, expected) in [("def echo(x):\n", Headline::NoBody), (&"#".repeat(50_001), Headline::CodeTooLong)] {
        let mut workstation = with_code(code);
        workstation.attempt(echo(), Mode::Submit);
        assert_eq!((workstation.poll(DeviceTime(0)), headline(&workstation)), (vec![], expected));
    }
}

#[test]
fn the_report_of_a_cancelled_attempt_is_ignored() {
    let mut workstation = with_code("return x");
    workstation.attempt(echo(), Mode::Run);
    let cancelled = started(&mut workstation, 0);
    workstation.reset();
    workstation.attempt(echo(), Mode::Submit);
    started(&mut workstation, 0);
    workstation.handle_report(cancelled, returning(&["1"]));
    assert_eq!((workstation.poll(DeviceTime(0)), workstation.verdict().unwrap().state), (vec![], State::Running));
}

#[test]
fn a_python_that_will_not_restart_ends_the_attempt_and_keeps_the_code() {
    let mut workstation = with_code("return x");
    workstation.attempt(echo(), Mode::Run);
    let attempt = started(&mut workstation, 0);
    workstation.handle_report(attempt, Err("out of memory".into()));
    workstation.attempt(echo(), Mode::Run);
    assert_eq!(workstation.poll(DeviceTime(9_000)), []);
    assert_eq!((&workstation.python, workstation.code()), (&Python::Failed("out of memory".into()), "return x"));
}

#[test]
fn each_of_the_last_four_owners_keeps_the_draft_of_its_latest_task() {
    let (mut workstation, mut drafts) = (Workstation::default(), Drafts::default());
    for (owner, task) in [("a", "1"), ("b", "1"), ("b", "2"), ("c", "1"), ("d", "1"), ("e", "1")] {
        workstation.edit(&mut drafts, &key(owner, task), format!("{owner}{task}"));
    }
    for (owner, task, code) in [("a", "1", "starter"), ("b", "1", "starter"), ("b", "2", "b2"), ("e", "1", "e1")] {
        workstation.open_draft(&drafts, &key(owner, task), "starter");
        assert_eq!(workstation.code(), code);
    }
}

#[test]
fn replaced_drafts_are_kept_up_to_100_and_500_kb() {
    for (bytes, kept) in [(10, 100), (50_000, 10)] {
        let (mut current, mut earlier) = (Drafts::default(), Drafts::default());
        for task in 0..=120 {
            for code in ["first".to_owned(), "#".repeat(bytes)] {
                earlier.keep(current.save(&key("me", &task.to_string()), &code));
            }
        }
        let size_of = |task: usize| earlier.find(&key("me", &task.to_string())).map(str::len);
        assert_eq!([119 - kept, 120 - kept, 119, 120].map(size_of), [None, Some(bytes), Some(bytes), None]);
    }
}

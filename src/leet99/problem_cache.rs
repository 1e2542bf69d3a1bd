//! A match's problems, fetched as they come up.

use crate::supabase;
use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_client::error::ClientError;
use duelz_rules::leet99::Problem;
use gloo_timers::future::TimeoutFuture;
use serde::Deserialize;

const RETRY_MS: u32 = 1_000;

#[derive(Deserialize)]
struct Dealt {
    problem: Problem,
}

/// The wanted problem, or else a random one from outside `seen`.
pub async fn deal(wanted: Option<&str>, seen: &[String]) -> Result<Problem, ClientError> {
    let call = Call::to("deal_leet99_problem").with("wanted", wanted).with("seen", seen.join(","));
    supabase::call_once::<Dealt>(call).await.map(|dealt| dealt.problem)
}

#[derive(Clone, Copy)]
pub struct ProblemCache {
    held: Signal<Vec<Problem>>,
    asked_for: CopyValue<Vec<String>>,
    /// Why a problem is not coming, when waiting won't help.
    pub error: Signal<Option<ClientError>>,
}

impl ProblemCache {
    pub fn new() -> Self {
        Self { held: Signal::new(Vec::new()), asked_for: CopyValue::new(Vec::new()), error: Signal::new(None) }
    }

    /// Draws the caller again once the problem has come.
    pub fn get(self, id: &str) -> Option<Problem> {
        self.fetch(id);
        self.held.read().iter().find(|problem| problem.id == id).cloned()
    }

    pub fn fetch(mut self, id: &str) {
        if self.asked_for.peek().iter().any(|asked| asked == id) {
            return;
        }
        let id = id.to_owned();
        self.asked_for.write().push(id.clone());
        spawn_forever(async move {
            loop {
                let dealt = deal(Some(&id), &[]).await;
                crate::ui::set_if_changed(self.error, dealt.clone().err().filter(|error| !error.is_temporary()));
                match dealt {
                    Ok(problem) => return self.held.push(problem),
                    Err(_) => TimeoutFuture::new(RETRY_MS).await,
                }
            }
        });
    }
}

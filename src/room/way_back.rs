//! Makes the calls, and does the waiting, for `duelz_client::seats::way_back`.

use super::seats::seats;
use crate::browser::task;
use crate::supabase;
use duelz_client::call::{Call, Outcome};
use duelz_client::error::ClientError;
use duelz_client::seats::way_back::{Candidates, WayBack};
use futures_util::future::select;
use gloo_timers::future::TimeoutFuture;
use std::pin::pin;

/// A call may be lost or only slow. So after this long a second goes beside it, and the first outcome counts.
const SECOND_CALL_AFTER_MS: u32 = 2_000;
const SECOND_TIMEOUT_MS: u32 = 6_000;
/// How long another tab has to say that it is playing a seat.
const ANSWER_TIMEOUT_MS: u32 = 1_000;
const ANSWER_CHECK_MS: u32 = 20;

pub async fn find(code: &str, game: &str) -> Result<WayBack, ClientError> {
    Ok(among(candidates(code).await?, game).await)
}

pub async fn candidates(code: &str) -> Result<Candidates, ClientError> {
    let search = seats().search(code);
    let outcome = match search.call() {
        Some(call) => Some(ask_referee(call).await),
        None => None,
    };
    seats().candidates(search, outcome)
}

pub async fn among(candidates: Candidates, game: &str) -> WayBack {
    seats().ask_tabs(&candidates);
    let mut waited = 0;
    loop {
        if let Some(way_back) = seats().choose(&candidates, game, waited >= ANSWER_TIMEOUT_MS) {
            return way_back;
        }
        TimeoutFuture::new(ANSWER_CHECK_MS).await;
        waited += ANSWER_CHECK_MS;
    }
}

async fn ask_referee(call: Call) -> Outcome {
    let mut first = pin!(supabase::send(call.clone()));
    let second = pin!(supabase::send_within(SECOND_TIMEOUT_MS, call));
    match task::within(SECOND_CALL_AFTER_MS, &mut first).await {
        None => select(first, second).await.factor_first().0,
        Some(Err(error)) if error.is_temporary() => second.await,
        Some(outcome) => outcome,
    }
}

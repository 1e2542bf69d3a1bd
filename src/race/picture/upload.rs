//! Storing the chosen picture, while the player may still change or cancel it.

use super::{Choice, Photo, Source};
use crate::supabase::storage;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use std::pin::pin;

const CHECK_MS: u32 = 50;
/// A crop that is being dragged must rest this long, or every step of it would reserve a picture.
const REST_MS: u32 = 400;

impl Choice {
    /// Returns the name by which the referee knows the picture that is chosen at the end. None means that
    /// it failed, which the picker says, that the player cancelled, or that `is_wanted` turned false.
    pub async fn store(mut self, token: &str, is_wanted: impl Fn() -> bool) -> Option<String> {
        self.failure.set(None);
        self.upload.set(Some(0));
        let is_wanted = move || self.upload.peek().is_some() && is_wanted();
        let chosen = move || (self.source.peek().clone(), *self.position.peek());
        let mut stored = None;
        while stored.is_none() && is_wanted() {
            let attempt = chosen();
            let is_current = || is_wanted() && chosen() == attempt;
            let outdated = async {
                while is_current() {
                    TimeoutFuture::new(CHECK_MS).await;
                }
            };
            if let Either::Left((result, _)) = select(pin!(self.send(token, &attempt)), pin!(outdated)).await {
                stored = is_current().then_some(result);
            }
            let mut position = attempt.1;
            while stored.is_none() && position != chosen().1 {
                position = chosen().1;
                TimeoutFuture::new(REST_MS).await;
            }
        }
        self.upload.set(None);
        stored?.map_err(|error| self.failure.set(Some((self.source.cloned(), error)))).ok()
    }

    async fn send(self, token: &str, (source, position): &(Source, f64)) -> Result<String, ClientError> {
        match source {
            Source::Reading(_) => std::future::pending().await,
            Source::Gallery(name) => Ok((*name).to_owned()),
            Source::Current(name) => Ok(name.clone()),
            Source::Unusable(_) => Err(ClientError::NoPicture),
            Source::Photo(photo) => self.send_photo(token, photo, *position).await,
        }
    }

    async fn send_photo(mut self, token: &str, photo: &Photo, position: f64) -> Result<String, ClientError> {
        let mut on_percent = move |percent| {
            if self.upload.peek().is_some() {
                self.upload.set(Some(percent));
            }
        };
        on_percent(0);
        let jpeg = photo.encode(position).await.map_err(ClientError::Picture)?;
        storage::upload(token, &jpeg, on_percent).await
    }
}

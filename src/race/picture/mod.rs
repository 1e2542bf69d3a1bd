//! Choosing a jigsaw's picture and size, and getting the picture to everyone.

mod photo;
mod picker;

pub use picker::Picker;

use crate::supabase::storage;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_client::race::Race;
use duelz_client::room::Game;
use duelz_rules::race::picture::{GALLERY, PictureError};
use duelz_rules::race::{DIFFICULTIES, Size};
use photo::Photo;
use std::rc::Rc;

/// Where a room's picture is fetched from.
pub fn url_of(picture: &str) -> String {
    if picture.contains('/') { storage::absolute(picture) } else { format!("pictures/{picture}.png") }
}

#[derive(Clone)]
enum Source {
    Gallery(&'static str),
    /// Being decoded. The number tells this file from one chosen after it.
    Reading(u32),
    Photo(Rc<Photo>),
    Unusable(PictureError),
    /// The picture that the room already has.
    Current(String),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    source: Signal<Source>,
    /// Of the square, from 0 to 1 along the photo's longer side.
    position: Signal<f64>,
    size: Signal<Size>,
}

impl Choice {
    pub fn new() -> Self {
        Self::starting_with(Source::Gallery(GALLERY[0]), DIFFICULTIES[1].1)
    }

    pub fn changing(picture: &str, size: Size) -> Self {
        Self::starting_with(Source::Current(picture.to_owned()), size)
    }

    fn starting_with(source: Source, size: Size) -> Self {
        Self { source: Signal::new(source), position: Signal::new(0.5), size: Signal::new(size) }
    }

    pub fn size(self) -> Size {
        *self.size.peek()
    }

    pub fn keeps_picture(self) -> bool {
        matches!(*self.source.peek(), Source::Current(_))
    }

    /// Uploads a photo, and returns the name by which the referee knows the picture.
    pub async fn store(self, token: &str) -> Result<String, ClientError> {
        loop {
            let source = self.source.peek().clone();
            match source {
                Source::Reading(_) => gloo_timers::future::TimeoutFuture::new(50).await,
                Source::Gallery(name) => return Ok(name.to_owned()),
                Source::Current(name) => return Ok(name),
                Source::Unusable(_) => return Err(ClientError::Picture("Choose a picture first.".into())),
                Source::Photo(photo) => {
                    let position = *self.position.peek();
                    let jpeg = photo.encode(position).await.map_err(|error| ClientError::Picture(advice(error)))?;
                    return storage::upload(token, jpeg)
                        .await
                        .map_err(|error| error.with_messages(Race::REFUSAL_MESSAGES));
                }
            }
        }
    }
}

fn advice(error: PictureError) -> String {
    format!("{error} Choose another, or a built-in picture.")
}

//! Choosing a jigsaw's picture and size, and getting the picture to everyone.

mod loader;
mod photo;
mod picker;
mod upload;

pub use loader::{shown, use_loader};
pub use picker::Picker;

use crate::browser::address;
use crate::supabase::storage;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_rules::race::picture::{GALLERY, PictureError};
use duelz_rules::race::{DIFFICULTIES, Size};
use photo::Photo;
use std::rc::Rc;

/// Where a room's picture is fetched from.
pub fn url_of(picture: &str) -> String {
    if picture.contains('/') {
        storage::absolute(picture)
    } else {
        address::built_file(&format!("race/pictures/{picture}.png"))
    }
}

#[derive(Clone, PartialEq)]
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
    /// The percentage sent, while the picture is being stored. Clearing it cancels that.
    upload: Signal<Option<u8>>,
    /// Why storing failed, with the picture that it was about. It shows only while that is the chosen one.
    failure: Signal<Option<(Source, ClientError)>>,
}

impl Choice {
    pub fn new() -> Self {
        Self::starting_with(Source::Gallery(GALLERY[0]), DIFFICULTIES[1])
    }

    pub fn changing(picture: &str, size: Size) -> Self {
        Self::starting_with(Source::Current(picture.to_owned()), size)
    }

    fn starting_with(source: Source, size: Size) -> Self {
        Self {
            source: Signal::new(source),
            position: Signal::new(0.5),
            size: Signal::new(size),
            upload: Signal::new(None),
            failure: Signal::new(None),
        }
    }

    pub fn size(self) -> Size {
        *self.size.peek()
    }

    pub fn keeps_picture(self) -> bool {
        matches!(*self.source.peek(), Source::Current(_))
    }
}

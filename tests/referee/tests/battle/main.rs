//! Leet 99's match, rule by rule and as a whole. These need no database.

mod attacks;
mod course;
mod ring;
mod shop;
mod sync;

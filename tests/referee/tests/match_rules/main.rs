//! Leet 99's match, rule by rule and as a whole. These need no database.

mod attacks;
mod learning;
mod news;
mod shop;
mod start_to_end;
mod sync;
mod test_match;

//! A run's plan as it stands in the address: `mix`, `kind=twins`, `level=hard` and `words=es`.

use crate::browser::address;
use crate::duel::options;
use duelz_rules::duel::options::Options;
use duelz_rules::duel::practice::Plan;
use duelz_rules::puzzles::anagram::Words;
use duelz_rules::puzzles::{Level, PuzzleKind};

/// An error is for the player to read.
pub fn from_address(kinds: &[&PuzzleKind]) -> Result<Plan, String> {
    let named = |parameter| address::parameter(parameter).map(|id| id.trim().to_lowercase());
    let level = match named("level") {
        Some(id) => Level::ALL.into_iter().find(|level| level.id() == id),
        None => Some(Level::Normal),
    };
    let level = level.ok_or(t!(practice.unknown_level))?;
    let drill = named("kind");
    let ids: Vec<&str> = kinds.iter().map(|kind| kind.id).collect();
    if drill.as_deref().is_some_and(|id| !ids.contains(&id)) {
        return Err(t!(practice.unknown_kind, kinds = ids.join(", ")));
    }
    let words = named("words").map_or(options::usual().words, |id| Words::named(&id).unwrap_or_default());
    Ok(Plan { options: Options { is_mix: address::parameter("mix").is_some(), level, words }, drill })
}

/// To add to a query string.
pub fn parameters(plan: &Plan) -> String {
    let mut parameters = match &plan.drill {
        Some(kind) => format!("&kind={kind}"),
        None if plan.options.is_mix => "&mix".to_owned(),
        None => String::new(),
    };
    if plan.options.level != Level::Normal {
        parameters += &format!("&level={}", plan.options.level.id());
    }
    if plan.options.words != options::usual().words {
        parameters += &format!("&words={}", plan.options.words.id());
    }
    parameters
}

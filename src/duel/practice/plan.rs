//! A run's plan as it stands in the address: `mix`, `kind=twins` and `level=hard`.

use crate::browser::address;
use duelz_rules::duel::options::Options;
use duelz_rules::duel::practice::Plan;
use duelz_rules::puzzles::{Level, PuzzleKind};

/// An error is for the player to read.
pub fn from_address(kinds: &[&PuzzleKind]) -> Result<Plan, String> {
    let named = |parameter| address::parameter(parameter).map(|id| id.trim().to_lowercase());
    let level = match named("level") {
        Some(id) => Level::ALL.into_iter().find(|level| level.id() == id),
        None => Some(Level::Normal),
    };
    let level = level.ok_or("This link names a level that doesn't exist. The levels are easy, normal and hard.")?;
    let drill = named("kind");
    let ids: Vec<&str> = kinds.iter().map(|kind| kind.id).collect();
    if drill.as_deref().is_some_and(|id| !ids.contains(&id)) {
        return Err(format!("This link names a kind of puzzle that doesn't exist. The kinds are {}.", ids.join(", ")));
    }
    Ok(Plan { options: Options { is_mix: address::parameter("mix").is_some(), level }, drill })
}

/// To add to a query string.
pub fn parameters(plan: &Plan) -> String {
    let kinds = match &plan.drill {
        Some(kind) => format!("&kind={kind}"),
        None if plan.options.is_mix => "&mix".to_owned(),
        None => String::new(),
    };
    match plan.options.level {
        Level::Normal => kinds,
        level => format!("{kinds}&level={}", level.id()),
    }
}

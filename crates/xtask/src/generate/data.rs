//! The statements that load the duel's deck and Leet 99's problems.

use anyhow::{Context, Result};
use duelz_rules::deck;
use std::process::Command;

pub fn duel_deck() -> String {
    format!("delete from private.puzzle_kinds where true;\n\n{}", deck::load_statements().join("\n"))
}

pub fn problems() -> Result<String> {
    let read = crate::output_of(Command::new("node").args(["scripts/problems/read.ts", "supabase/problems"]));
    let mut problems: Vec<serde_json::Value> =
        serde_json::from_str(&read.context("the problem files could not be read")?)?;
    let mut rows = Vec::new();
    for problem in &mut problems {
        // The whole file, with its wrong solution, is for the tests alone.
        problem.as_object_mut().map(|columns| columns.remove("source"));
        problem["is_retired"] = false.into();
        rows.push(problem.to_string().replace('\'', "''"));
    }
    Ok(format!(
        "update private.problems set is_retired = true where true;\n\n\
         insert into private.problems select * from jsonb_populate_recordset(null::private.problems, '[\n{}\n]')\n\
         on conflict (id) do update set\n  \
         (difficulty, title, statement, starter, hints, any_order, inputs, expected, public_tests, is_retired,\n    \
         topics, is_first_step, idea, solution) = (\n    \
         excluded.difficulty, excluded.title, excluded.statement, excluded.starter, excluded.hints,\n    \
         excluded.any_order, excluded.inputs, excluded.expected, excluded.public_tests, false,\n    \
         excluded.topics, excluded.is_first_step, excluded.idea, excluded.solution\n  );\n",
        rows.join(",\n")
    ))
}

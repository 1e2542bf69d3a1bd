//! `./run generate`: the migrations that are written from the rules crate and the problem files.

use anyhow::{Context, Result, bail};
use duelz_rules::duel::{deck, puzzles::KINDS};
use duelz_rules::text;
use duelz_stack::database::migration_files;
use std::fs;
use std::process::Command;
use unicode_segmentation::UnicodeSegmentation;

const HEADER: &str = "-- Written by `./run generate`. Change its source, not this file.\n\n";

#[derive(clap::Args)]
pub struct Options {
    /// Change nothing, and fail if a migration is out of date
    #[arg(long)]
    check: bool,
    /// Replace the last generated migration, which no database may have applied, instead of adding one
    #[arg(long, conflicts_with = "check")]
    rewrite: bool,
}

pub fn generate(options: &Options) -> Result<()> {
    for (topic, sql) in [("characters", characters()), ("duel_deck", duel_deck()), ("leet99_problems", problems()?)] {
        let sql = format!("{HEADER}{sql}");
        let files = migration_files()?;
        let ending = format!("_{topic}.sql");
        let newest = files.iter().rfind(|file| file.to_string_lossy().ends_with(&ending));
        let mut file = newest.with_context(|| format!("no migration ends in {ending}"))?.clone();
        if fs::read_to_string(&file)? == sql {
            continue;
        } else if options.check {
            bail!("{} is out of date. Run: ./run generate", file.display());
        } else if !options.rewrite {
            let last = files.last().and_then(|last| last.file_name()?.to_str()?.split('_').next()?.parse::<u64>().ok());
            file.set_file_name(format!("{}{ending}", last.unwrap_or_default() + 1));
        }
        fs::write(&file, sql)?;
        println!("Wrote {}", file.display());
    }
    Ok(())
}

fn duel_deck() -> String {
    let loads: Vec<String> = KINDS.iter().map(|kind| deck::load_statement(kind)).collect();
    format!("delete from private.puzzle_kinds where true;\n\n{}", loads.join("\n"))
}

fn problems() -> Result<String> {
    let read = crate::output_of(Command::new("node").args(["scripts/problems/read.ts", "supabase/problems"]));
    let mut problems: Vec<serde_json::Value> =
        serde_json::from_str(&read.context("the problem files could not be read")?)?;
    let mut rows = Vec::new();
    for problem in &mut problems {
        // The solutions are for the tests alone.
        problem.as_object_mut().map(|columns| columns.remove("source"));
        problem["is_retired"] = false.into();
        rows.push(problem.to_string().replace('\'', "''"));
    }
    Ok(format!(
        "update private.problems set is_retired = true where true;\n\n\
         insert into private.problems select * from jsonb_populate_recordset(null::private.problems, '[\n{}\n]')\n\
         on conflict (id) do update set\n  \
         (difficulty, title, statement, starter, hints, any_order, inputs, expected, public_tests, is_retired) = (\n    \
         excluded.difficulty, excluded.title, excluded.statement, excluded.starter, excluded.hints,\n    \
         excluded.any_order, excluded.inputs, excluded.expected, excluded.public_tests, false\n  );\n",
        rows.join(",\n")
    ))
}

/// Postgres knows no Unicode properties, so the classes that Rust uses are spelled out for it.
fn characters() -> String {
    let joins = |text: String| text.graphemes(true).nth(1).is_none();
    let extends = class(|c| joins(format!("a{c}")));
    let prepends = class(|c| joins(format!("{c}a")));
    let links = class(|c| joins(format!("क{c}क")) && joins(format!("a{c}")));
    let pictures = class(|c| joins(format!("😀\u{200D}{c}")) && !joins(format!("a{c}")));
    let [leads, jamo] = [r"[\u1100-\u115F\uA960-\uA97F]", r"[\u1160-\u11FF\uD7B0-\uD7FF]"];
    let flag = r"[\U0001F1E6-\U0001F1FF]{2}";
    // Unicode's rule, but for joining a little more freely after a virama or a zero-width joiner.
    let grapheme = format!(
        r"{prepends}*(?:{flag}|{leads}*.)(?:{links}\u200D?[\u0900-\U0001FFFF]|\u200D{pictures}|{extends}|{jamo})*"
    );
    let (wide, narrow): (String, String) =
        all().map(|c| (c, text::narrow(c))).filter(|(wide, narrow)| wide != narrow).unzip();

    let patterns = [
        ("unwanted", class(text::is_unwanted)),
        ("space", class(char::is_whitespace)),
        ("invisible", class(|c| !text::is_visible(c))),
        ("grapheme", grapheme),
    ];
    let mut sql = String::new();
    for (name, pattern) in patterns {
        sql += &format!(
            "create or replace function private.{name}_pattern() returns text\nlanguage sql immutable\nreturn '{pattern}';\n\n"
        );
    }
    sql + &format!(
        "create or replace function private.narrow(typed text) returns text\nlanguage sql immutable\n\
         return translate(typed,\n  '{wide}',\n  '{}');\n\nrevoke all on all routines in schema private from public;\n",
        narrow.replace('\'', "''")
    )
}

/// Postgres text can't hold NUL, and the planes left out hold only ideographs or nothing.
fn all() -> impl Iterator<Item = char> {
    ('\u{1}'..='\u{1FFFF}').chain('\u{E0000}'..='\u{E0FFF}')
}

fn class(is_member: impl Fn(char) -> bool) -> String {
    let mut ranges: Vec<(u32, u32)> = Vec::new();
    for code in all().filter(|&c| is_member(c)).map(u32::from) {
        match ranges.last_mut() {
            Some((_, last)) if *last + 1 == code => *last = code,
            _ => ranges.push((code, code)),
        }
    }
    let escape = |code: u32| if code > 0xFFFF { format!(r"\U{code:08X}") } else { format!(r"\u{code:04X}") };
    let spell = |&(first, last): &(u32, u32)| {
        if first == last { escape(first) } else { format!("{}-{}", escape(first), escape(last)) }
    };
    format!("[{}]", ranges.iter().map(spell).collect::<String>())
}

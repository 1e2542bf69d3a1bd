//! Plain data as JSON text, compared outside the player's interpreter.
//!
//! The runner has already written tuples as lists and whole floats as integers. An expected integer
//! must match exactly, at any size. An expected float matches within a tolerance.

use serde_json::value::RawValue;
use std::collections::BTreeMap;

const TOLERANCE: f64 = 1e-6;

fn items(json: &str) -> Option<Vec<&str>> {
    Some(serde_json::from_str::<Vec<&RawValue>>(json).ok()?.into_iter().map(RawValue::get).collect())
}

fn entries(json: &str) -> Option<BTreeMap<String, &RawValue>> {
    serde_json::from_str(json).ok()
}

/// `any_order` frees the order of the outermost list only.
pub fn same_data(got: &str, expected: &str, any_order: bool) -> bool {
    let (got, expected) = (got.trim(), expected.trim());
    match expected.bytes().next() {
        Some(b'[') => items(got).zip(items(expected)).is_some_and(|(mine, theirs)| {
            let in_order = || mine.iter().zip(&theirs).all(|(got, expected)| same_data(got, expected, false));
            mine.len() == theirs.len() && if any_order { find_mismatch(got, expected).is_none() } else { in_order() }
        }),
        Some(b'{') => entries(got).zip(entries(expected)).is_some_and(|(mine, theirs)| {
            let mut values = mine.values().zip(theirs.values());
            mine.keys().eq(theirs.keys()) && values.all(|(got, expected)| same_data(got.get(), expected.get(), false))
        }),
        Some(b'"') => {
            let [got, expected] = [got, expected].map(|text| serde_json::from_str::<String>(text).ok());
            got.is_some() && got == expected
        }
        _ => match (got.parse::<f64>(), expected.parse::<f64>()) {
            (Ok(mine), Ok(theirs)) if expected.contains(['.', 'e']) => {
                (mine - theirs).abs() <= TOLERANCE * theirs.abs().max(1.0)
            }
            _ => got == expected,
        },
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Mismatch<'a> {
    Missing(&'a str),
    Extra(&'a str),
}

/// What keeps two lists from holding the same items, duplicates counted.
pub fn find_mismatch<'a>(got: &'a str, expected: &'a str) -> Option<Mismatch<'a>> {
    let mut unmatched = items(got)?;
    for wanted in items(expected)? {
        let Some(index) = unmatched.iter().position(|item| same_data(item, wanted, false)) else {
            return Some(Mismatch::Missing(wanted));
        };
        unmatched.remove(index);
    }
    unmatched.first().map(|item| Mismatch::Extra(item))
}

/// JSON is a Python literal but for three words.
pub fn as_python(json: &str) -> String {
    let (mut python, mut rest) = (String::new(), json);
    while let Some((code, after)) = rest.split_once('"') {
        let mut is_escaped = false;
        let end = after.find(|c| {
            let is_end = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        });
        let (string, after) = after.split_at(end.map_or(after.len(), |end| end + 1));
        python.extend([&python_keywords(code), "\"", string]);
        rest = after;
    }
    python + &python_keywords(rest)
}

fn python_keywords(code: &str) -> String {
    code.replace("null", "None").replace("true", "True").replace("false", "False")
}

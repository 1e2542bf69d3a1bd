//! Postgres knows no Unicode properties, so the character classes that Rust uses are spelled out for it.

use duelz_rules::text;
use unicode_segmentation::UnicodeSegmentation;

pub fn functions() -> String {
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
            "create function private.{name}_pattern() returns text\nlanguage sql immutable\nreturn '{pattern}';\n\n"
        );
    }
    sql + &format!(
        "create function private.narrow(typed text) returns text\nlanguage sql immutable\n\
         return translate(typed,\n  '{wide}',\n  '{}');\n",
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

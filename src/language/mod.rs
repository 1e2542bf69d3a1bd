//! The reader's language. Every sentence is in assets/languages, and src/page/catalogue.ts looks it up.

#[allow(non_camel_case_types, non_upper_case_globals, reason = "They are spelt as in the catalogue.")]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

use dioxus::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::wasm_bindgen;

/// `t!(common.close)` is a `&str`, and `t!(round.starts_in, seconds = 3)` is a `String`. A placeholder that is named
/// `count` also chooses the plural form.
macro_rules! t {
    ($section:ident . $key:ident) => {
        $crate::language::sentence($crate::language::keys::$section::$key)
    };
    ($section:ident . $key:ident, $($values:tt)+) => {
        filled!(as_text, $section.$key, $($values)+)
    };
}

/// The same as an element. A value may be an element too, and a string keeps its own direction, as a name must.
macro_rules! markup {
    ($section:ident . $key:ident, $($values:tt)+) => {
        filled!(as_element, $section.$key, $($values)+)
    };
}

macro_rules! filled {
    ($fill:ident, $section:ident . $key:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        use $crate::language::keys::$section::$key as Entry;
        $crate::language::$fill(Entry::KEY, &Entry { $($name: value!($name $(, $value)?)),+ }.values())
    }};
}

macro_rules! value {
    ($name:ident) => {
        $crate::language::Value::from($name)
    };
    ($name:ident, $value:expr) => {
        $crate::language::Value::from($value)
    };
}

// After the macros, which they use.
pub mod errors;
pub mod terms;

#[wasm_bindgen(js_namespace = duelzLanguage)]
extern "C" {
    /// As in `?lang=es`.
    pub fn tag() -> String;

    /// Of every language that is offered.
    pub fn tags() -> Vec<String>;

    /// In its own script.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(tag: &str) -> String;

    fn entry(key: &str, count: Option<f64>) -> String;

    pub fn number(value: f64, decimals: u32) -> String;

    pub fn percent(value: usize) -> String;

    pub fn list(items: Vec<String>) -> String;
}

/// What fills a placeholder.
pub enum Value {
    Text(String),
    Number(f64),
    Element(Element),
}

macro_rules! values_from {
    ($variant:ident: $($type:ty),+ => |$value:ident| $converted:expr) => {
        $(impl From<$type> for Value {
            fn from($value: $type) -> Self {
                Self::$variant($converted)
            }
        })+
    };
}

values_from!(Number: u8, u16, u32, usize, i64 => |number| number as f64);
values_from!(Text: &str, &String => |text| text.to_owned());
values_from!(Text: String => |text| text);
values_from!(Element: Element => |element| element);

thread_local! {
    /// A page keeps its language for life, so each sentence is fetched from JavaScript once.
    static SENTENCES: RefCell<BTreeMap<&'static str, &'static str>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn sentence(key: &'static str) -> &'static str {
    SENTENCES.with_borrow_mut(|known| *known.entry(key).or_insert_with(|| entry(key, None).leak()))
}

/// Gives each stretch of the sentence, and then the value that follows it. Values are never searched for placeholders.
fn for_each_part(key: &str, values: &[(&str, Value)], mut take: impl FnMut(&str, Option<&Value>)) {
    let value_of = |wanted: &str| values.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value);
    let count = if let Some(Value::Number(count)) = value_of("count") { Some(*count) } else { None };
    let sentence = entry(key, count);
    let mut rest = sentence.as_str();
    while let Some((words, after)) = rest.split_once("{{")
        && let Some((name, after)) = after.split_once("}}")
    {
        take(words, value_of(name));
        rest = after;
    }
    take(rest, None);
}

pub fn as_text(key: &str, values: &[(&str, Value)]) -> String {
    let mut text = String::new();
    for_each_part(key, values, |words, value| {
        text += words;
        match value {
            Some(Value::Text(value)) => text += value,
            Some(Value::Number(value)) => text += &number(*value, 0),
            Some(Value::Element(_)) | None => {}
        }
    });
    text
}

pub fn as_element(key: &str, values: &[(&str, Value)]) -> Element {
    let mut parts = Vec::new();
    for_each_part(key, values, |words, value| {
        let value = match value {
            Some(Value::Text(value)) => rsx! { bdi { "{value}" } },
            Some(Value::Number(value)) => rsx! { {number(*value, 0)} },
            Some(Value::Element(value)) => value.clone(),
            None => VNode::empty(),
        };
        parts.push(rsx! { "{words}" {value} });
    });
    rsx! { {parts.into_iter()} }
}

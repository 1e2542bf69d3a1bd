//! Which shortcut a key press is, on any keyboard layout.

/// The fields of a browser's `keydown`.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// What the layout makes of the key.
    pub key: &'a str,
    /// The key's place, named after a US keyboard.
    pub code: &'a str,
    pub alt: bool,
    pub control: bool,
    pub shift: bool,
    pub meta: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// In capitals.
    Letter(char),
    /// It chooses in an open menu.
    Digit(char),
}

/// On a Mac, Option with a letter types a character, so there the shortcuts take Control and Shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Mac,
    Other,
}

/// Greek is the first script in Unicode after Latin.
const FIRST_NON_LATIN: char = '\u{370}';

fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}

impl Keyboard {
    /// As `aria-keyshortcuts` spells it.
    pub fn name_of(self, letter: char) -> String {
        format!("{}{letter}", if self == Self::Mac { "Control+Shift+" } else { "Alt+" })
    }

    pub fn label_of(self, letter: char) -> String {
        if self == Self::Mac { format!("⌃⇧{letter}") } else { self.name_of(letter) }
    }

    pub fn shortcut(self, press: KeyPress) -> Option<Shortcut> {
        let typed = only_char(press.key);
        let place = |prefix| press.code.strip_prefix(prefix).and_then(only_char);
        if !(press.alt || press.control || press.meta) {
            // A French keyboard has its digits on Shift.
            return typed.filter(char::is_ascii_digit).or(place("Digit")).or(place("Numpad")).map(Shortcut::Digit);
        }
        let is_held = match self {
            Self::Mac => press.control && press.shift && !press.alt,
            // On Windows, Control with Alt is AltGr, which types a character.
            Self::Other => press.alt && !press.control,
        };
        let letter = match typed.filter(|_| is_held && !press.meta)? {
            latin if latin.is_ascii_alphabetic() => latin.to_ascii_uppercase(),
            // Keyboards of other scripts have the US letters printed on them too.
            other if other >= FIRST_NON_LATIN => place("Key")?,
            _ => return None,
        };
        Some(Shortcut::Letter(letter))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alt<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
        KeyPress { key, code, alt: true, ..KeyPress::default() }
    }

    #[test]
    fn a_shortcut_follows_the_layouts_letter_or_else_the_keys_place() {
        for (press, letter) in [
            (alt("r", "KeyS"), Some('R')),
            (alt("S", "Semicolon"), Some('S')),
            (alt("к", "KeyR"), Some('R')),
            (alt("ß", "KeyS"), None),
            (alt("Dead", "KeyN"), None),
            (KeyPress { control: true, ..alt("s", "KeyS") }, None),
            (KeyPress { meta: true, ..alt("s", "KeyS") }, None),
        ] {
            assert_eq!(Keyboard::Other.shortcut(press), letter.map(Shortcut::Letter), "{press:?}");
        }
    }

    #[test]
    fn on_a_mac_option_types_and_control_with_shift_acts() {
        for (key, code) in [("Dead", "KeyN"), ("®", "KeyR"), ("ß", "KeyS"), ("∫", "KeyB"), ("†", "KeyT")] {
            assert_eq!(Keyboard::Mac.shortcut(alt(key, code)), None);
        }
        let control = KeyPress { key: "R", code: "KeyS", control: true, ..KeyPress::default() };
        assert_eq!(Keyboard::Mac.shortcut(control), None, "Vim's redo");
        assert_eq!(Keyboard::Mac.shortcut(KeyPress { shift: true, ..control }), Some(Shortcut::Letter('R')));
    }

    #[test]
    fn a_digit_is_the_one_typed_or_else_the_one_printed_on_the_key() {
        for (key, code, digit) in
            [("3", "Digit3", '3'), ("&", "Digit1", '1'), ("5", "Digit7", '5'), ("End", "Numpad1", '1')]
        {
            let press = KeyPress { key, code, ..KeyPress::default() };
            assert_eq!(Keyboard::Other.shortcut(press), Some(Shortcut::Digit(digit)));
        }
    }
}

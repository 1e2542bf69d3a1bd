//! The small figures of Twins and Balance, which differ in shape and never only in colour.

use dioxus::prelude::*;

/// Each with its name, as a path in a box of 24 by 24.
pub const OUTLINES: [(&str, &str); 5] = [
    ("circle", "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z"),
    ("square", "M3 3h18v18H3z"),
    ("triangle", "M12 1.5 23.2 21H.8z"),
    ("diamond", "M12 .8 23.2 12 12 23.2.8 12z"),
    ("hexagon", "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12z"),
];
const TRIANGLE: usize = 2;

const MARKS: [(&str, &str); 6] = [
    ("", ""),
    (" with a dot", "M12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z"),
    (" with a level bar", "M8.5 12h7"),
    (" with an upright bar", "M12 8.5v7"),
    (" with a plus", "M8.5 12h7M12 8.5v7"),
    (" with a ring", "M12 8.8a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4z"),
];

#[derive(Clone, Copy)]
pub struct Figure {
    pub outline: usize,
    pub mark: usize,
    pub is_solid: bool,
}

impl Figure {
    pub fn name(self) -> String {
        let fill = if self.is_solid { "solid" } else { "hollow" };
        format!("{fill} {}{}", OUTLINES[self.outline].0, MARKS[self.mark].0)
    }

    pub fn draw(self) -> Element {
        rsx! {
            svg { class: if self.is_solid { "figure solid" } else { "figure" }, view_box: "0 0 24 24",
                path { d: OUTLINES[self.outline].1 }
                // A triangle's middle is below that of its box.
                path { d: MARKS[self.mark].1, transform: if self.outline == TRIANGLE { "translate(0 2.4)" } }
            }
        }
    }
}

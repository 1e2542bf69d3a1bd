//! The small figures of Twins and Balance, which differ in shape and never only in colour.

use dioxus::prelude::*;

/// A circle, a square, a triangle, a diamond and a hexagon, each as a path in a box of 24 by 24.
pub const OUTLINES: [&str; 5] = [
    "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
    "M3 3h18v18H3z",
    "M12 1.5 23.2 21H.8z",
    "M12 .8 23.2 12 12 23.2.8 12z",
    "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12z",
];
const TRIANGLE: usize = 2;

const MARKS: [&str; 6] = [
    "",
    "M12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z",
    "M8.5 12h7",
    "M12 8.5v7",
    "M8.5 12h7M12 8.5v7",
    "M12 8.8a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4z",
];

pub fn outline_name(outline: usize) -> &'static str {
    [t!(figures.circle), t!(figures.square), t!(figures.triangle), t!(figures.diamond), t!(figures.hexagon)][outline]
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub outline: usize,
    pub mark: usize,
    pub is_solid: bool,
}

impl Figure {
    /// A list of its features, so that none has to agree with another.
    pub fn name(self) -> String {
        let fill = if self.is_solid { t!(figures.solid) } else { t!(figures.hollow) };
        let marks =
            [t!(figures.dot), t!(figures.level_bar), t!(figures.upright_bar), t!(figures.plus), t!(figures.ring)];
        let mut features = vec![outline_name(self.outline), fill];
        features.extend(self.mark.checked_sub(1).map(|mark| marks[mark]));
        features.join(", ")
    }

    pub fn draw(self) -> Element {
        rsx! {
            svg { class: if self.is_solid { "figure solid" } else { "figure" }, view_box: "0 0 24 24",
                path { d: OUTLINES[self.outline] }
                // A triangle's middle is below that of its box.
                path { d: MARKS[self.mark], transform: if self.outline == TRIANGLE { "translate(0 2.4)" } }
            }
        }
    }
}

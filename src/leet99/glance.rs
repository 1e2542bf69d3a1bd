//! The game in three small pictures, for someone who has never seen it.

use dioxus::prelude::*;

/// For each, three SVG paths that are drawn in the dim, the accent and the danger colour.
const STEPS: [[&str; 3]; 3] = [
    ["M20 8h26M16 20h34M16 32h10m4 0h8", "M4 8h12M50 30l6 6 12-14", ""],
    [
        "M24 4h8v8h-8zM42 4h8v8h-8zM6 4h8v8H6zM42 28h8v8h-8zM60 28h8v8h-8zM24 28h8v8h-8z",
        "M6 28h8v8H6zM18 26l5-2m4-1.5l5-2m4-1.5l5-2m4-1.5l10-4",
        "M60 4h8v8h-8z",
    ],
    ["M16 14h40", "M16 21h40M16 28h40M16 35h40", "M6 5h8m5 0h8m5 0h8m5 0h8m5 0h8"],
];

pub fn glance() -> Element {
    rsx! {
        ol { class: "glance",
            for (caption, outlines) in [t!(leet99.solve_python), t!(leet99.attack_rivals), t!(leet99.outlast_them)].into_iter().zip(STEPS) {
                li {
                    svg { view_box: "0 0 72 40", "aria-hidden": "true",
                        for outline in outlines {
                            path { d: outline }
                        }
                    }
                    span { translate: "yes", {caption} }
                }
            }
        }
    }
}

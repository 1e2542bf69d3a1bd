//! Prints what `./run generate` would add to the deck for the tests' fourth kind of puzzle.

#[path = "../../../fourth-puzzle/generator.rs"]
mod generator;

fn main() {
    print!("{}", duelz_rules::deck::load_statement(&generator::KIND));
}

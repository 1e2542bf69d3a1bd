use crate::{assert_bands, assert_solves, cards};
use duelz_rules::puzzles::Level;
use std::collections::BTreeSet;

/// Multiples of the four weights, and whether their sum is above zero or merely not below it.
type Bound = ([i64; 4], bool);

fn outweighs(heavy: &str, light: &str, is_strict: bool) -> Bound {
    let more = |figure: char| heavy.matches(figure).count() as i64 - light.matches(figure).count() as i64;
    (['A', 'B', 'C', 'D'].map(more), is_strict)
}

fn read(prompt: &str) -> BTreeSet<Bound> {
    let mut bounds = BTreeSet::from(["A", "B", "C", "D"].map(|figure| outweighs(figure, "", true)));
    for scale in prompt.split(' ') {
        let (left, right) = scale.split_once(['<', '>', '~']).unwrap();
        if !scale.contains('<') {
            bounds.insert(outweighs(left, right, scale.contains('>')));
        }
        if !scale.contains('>') {
            bounds.insert(outweighs(right, left, scale.contains('<')));
        }
    }
    bounds
}

/// Fourier–Motzkin elimination, which is exact: it covers all real weights, where a search would cover a few.
fn is_possible(mut bounds: BTreeSet<Bound>) -> bool {
    for figure in 0..4 {
        let mut rest: BTreeSet<Bound> = bounds.iter().copied().filter(|bound| bound.0[figure] == 0).collect();
        for (lower, is_lower_strict) in bounds.iter().filter(|bound| bound.0[figure] > 0) {
            for (upper, is_upper_strict) in bounds.iter().filter(|bound| bound.0[figure] < 0) {
                let sum = [0, 1, 2, 3].map(|other| upper[other] * lower[figure] - lower[other] * upper[figure]);
                rest.insert((sum, *is_lower_strict || *is_upper_strict));
            }
        }
        bounds = rest;
    }
    !bounds.contains(&([0; 4], true))
}

fn must_be_lighter(prompt: &str, light: &str, heavy: &str) -> bool {
    let mut bounds = read(prompt);
    bounds.insert(outweighs(light, heavy, false));
    !is_possible(bounds)
}

/// Nothing, unless some weights fit the scales and all that do are in one order, with no ties.
fn solve(prompt: &str) -> Vec<String> {
    let figures: Vec<&str> = ["A", "B", "C", "D"].into_iter().filter(|figure| prompt.contains(figure)).collect();
    let mut order = figures.clone();
    order.sort_by_cached_key(|heavy| figures.iter().filter(|light| must_be_lighter(prompt, light, heavy)).count());
    let is_forced = order.windows(2).all(|pair| must_be_lighter(prompt, pair[0], pair[1]));
    if is_forced && is_possible(read(prompt)) { vec![order.concat()] } else { vec![] }
}

#[test]
fn the_scales_allow_one_order_only() {
    assert_solves("balance", solve);
}

#[test]
fn the_solver_refuses_scales_that_allow_no_order_or_several() {
    for prompt in ["A<B B<C C<A", "A<B B<C B<D", "A<B B<C C~D", "A<B CC~D AB>C"] {
        assert!(solve(prompt).is_empty(), "{prompt}");
    }
}

#[test]
fn harder_scales_hold_more_figures() {
    assert_bands("balance", |prompt| prompt.matches(char::is_alphabetic).count(), [6..=6, 8..=10, 11..=13]);
}

#[test]
fn only_hard_has_a_step_that_no_one_scale_shows() {
    for level in Level::ALL {
        for card in cards("balance", level) {
            let figure = |place: usize| &card.answers[0][place..=place];
            let is_shown = |&step: &usize| {
                card.prompt.split(' ').any(|scale| must_be_lighter(scale, figure(step), figure(step + 1)))
            };
            assert_eq!((0..3).filter(is_shown).count(), if level == Level::Hard { 2 } else { 3 }, "{card:?}");
        }
    }
}

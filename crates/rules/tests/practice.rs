//! Practice, alone and against each bot.

use duelz_rules::Rng;
use duelz_rules::duel::bot::Level;
use duelz_rules::duel::challenge::Challenge;
use duelz_rules::duel::options::Options;
use duelz_rules::duel::phase::phase;
use duelz_rules::duel::practice::{Plan, Practice, Rival};
use duelz_rules::duel::scoring::{series_wins, total};
use duelz_rules::duel::snapshot::{RoundResult, Side};
use duelz_rules::puzzles::anagram::{Words, bank, fits};
use duelz_rules::puzzles::{self, KINDS, LEVELLED};
use duelz_rules::round::answer::normalise;
use duelz_rules::round::{Attempt, Phase};
use duelz_rules::time::{Millis, ServerTime};
use rand::SeedableRng;

fn opens_at(run: &Practice) -> ServerTime {
    run.snapshot().round.as_ref().unwrap().opens_at()
}

/// Three sums, each of which Ann got right with this much time left.
fn against_ann(time_left: [Option<Millis>; 3]) -> Practice {
    let round = |left: Option<Millis>| RoundResult {
        kind: "arithmetic".into(),
        solution: "85".into(),
        prompt: "47 + 38".into(),
        answers: vec!["85".into()],
        attempts: vec![left.map(|left| Attempt::new("85".into(), true, left))],
    };
    Practice::accept(
        &Challenge { names: vec!["Ann".into()], rounds: time_left.map(round).into(), options: Options::default() },
        KINDS,
        ServerTime(0),
    )
}

fn run_out_the_clock(run: &mut Practice) {
    while let Some(round) = run.snapshot().round.clone() {
        run.advance(round.locks_at());
    }
}

#[test]
fn a_solo_run_scores_a_right_a_wrong_and_a_missing_answer() {
    let start = || Practice::start(&Plan::default(), KINDS, None, &mut Rng::seed_from_u64(1), ServerTime(0));
    let (mut run, mut rehearsal) = (start(), start());
    run_out_the_clock(&mut rehearsal);
    let right = rehearsal.snapshot().results[0].solution.to_lowercase();

    run.submit(&right, opens_at(&run) + -1).unwrap();
    assert!(run.snapshot().results.is_empty(), "an early answer is ignored");
    run.submit(&right, opens_at(&run) + 7_500).unwrap();
    run.submit("wrong", opens_at(&run)).unwrap();
    let end = opens_at(&run) + 30_000;
    run.advance(end);

    let scores: Vec<_> = run.snapshot().results.iter().map(|round| round.score(Side::First)).collect();
    assert_eq!(scores, [210, 0, 0]);
    assert_eq!(phase(run.snapshot(), end + 3_000), Phase::Final);
}

#[test]
fn a_rival_answers_at_their_time_and_is_waited_for_only_briefly() {
    let mut run = against_ann([Some(25_000), Some(10_000), None]);
    let state_at = |run: &mut Practice, at| {
        run.advance(at);
        (run.snapshot().players[1].answered, run.snapshot().results.len())
    };
    let start = opens_at(&run);
    assert_eq!([4_999, 5_000].map(|at| state_at(&mut run, start + at)), [(false, 0), (true, 0)]);
    run.submit("85", start + 6_000).unwrap();
    assert_eq!(state_at(&mut run, start + 6_000), (false, 1));

    let start = opens_at(&run);
    run.submit("84", start + 2_000).unwrap();
    run.submit("85", start + 2_100).unwrap();
    assert_eq!([3_499, 3_500].map(|at| state_at(&mut run, start + at).1), [1, 2]);

    let start = opens_at(&run);
    run.submit("85", start + 29_500).unwrap();
    assert_eq!(state_at(&mut run, start + 30_000).1, 3, "the wait never outlasts the round");
    assert_eq!([Side::First, Side::Second].map(|side| total(&run.snapshot().results, side)), [220 + 100, 225 + 150]);
}

#[test]
fn playing_again_keeps_a_bot_and_its_series_but_not_a_friend() {
    let rng = &mut Rng::seed_from_u64(2);
    let mut run = Practice::start(&Plan::default(), KINDS, Some(Level::Hard), rng, ServerTime(0));
    for _ in 0..2 {
        run_out_the_clock(&mut run);
        run = run.again(&Plan::default(), KINDS, rng, ServerTime(0));
    }
    assert_eq!([Side::First, Side::Second].map(|side| series_wins(run.snapshot(), side)), [0, 2]);
    assert_eq!(run.rival(), Rival::Bot(Level::Hard));
    assert_eq!(against_ann([None; 3]).again(&Plan::default(), KINDS, rng, ServerTime(0)).rival(), Rival::Nobody);
}

#[test]
fn each_level_outscores_the_one_below_and_all_make_mistakes() {
    const CARDS: u32 = 2_000;
    let rng = &mut Rng::seed_from_u64(3);
    let mean_totals = Level::ALL.map(|level| {
        let mut points = 0;
        for kind in KINDS {
            let mut mistakes = 0;
            for _ in 0..CARDS {
                let answers = (kind.generate)(rng).answers;
                let Some(attempt) = level.attempt(kind.id, puzzles::Level::Normal, &answers, rng) else { continue };
                assert!((1_000..30_000).contains(&attempt.time_taken()), "{attempt:?}");
                assert_eq!(attempt.correct, answers.contains(&attempt.answer));
                assert_eq!(attempt.answer, normalise(&attempt.answer).unwrap_or_default());
                mistakes += u32::from(!attempt.correct);
                points += u32::from(attempt.score);
            }
            assert!((CARDS / 100..CARDS / 2).contains(&mistakes), "{level:?} at {}: {mistakes}", kind.id);
        }
        points * 3 / (CARDS * KINDS.len() as u32)
    });
    assert!(mean_totals.windows(2).all(|pair| pair[0] + 100 < pair[1]), "{mean_totals:?}");
    println!("{mean_totals:?}");
}

#[test]
fn a_mix_has_no_anagram_and_no_kind_from_the_run_before() {
    let rng = &mut Rng::seed_from_u64(4);
    let plan = Plan { options: Options { is_mix: true, ..Options::default() }, drill: None };
    let mut run = Practice::start(&plan, KINDS, None, rng, ServerTime(0));
    for _ in 0..200 {
        let next = run.again(&plan, KINDS, rng, ServerTime(0));
        assert!(next.snapshot().kinds.iter().all(|kind| kind != "anagram" && !run.snapshot().kinds.contains(kind)));
        run = next;
    }
}

#[test]
fn every_kind_can_be_drilled_at_every_level_and_better_bots_score_more() {
    for ((kind, _), level) in LEVELLED.iter().flat_map(|kind| puzzles::Level::ALL.map(|level| (kind, level))) {
        let plan = Plan { options: Options { level, ..Options::default() }, drill: Some(kind.id.into()) };
        let mut run = Practice::start(&plan, KINDS, None, &mut Rng::seed_from_u64(5), ServerTime(0));
        run_out_the_clock(&mut run);
        assert_eq!(run.snapshot().kinds, [kind.id; 3]);
        let totals = Level::ALL.map(|bot| run.usual_total(bot));
        assert!(0 < totals[0] && totals[0] < totals[1] && totals[1] < totals[2], "{} {level:?}: {totals:?}", kind.id);
    }
}

#[test]
fn a_run_deals_the_chosen_words_and_takes_them_with_accents() {
    let plan = Plan { options: Options { words: Words::Es, ..Options::default() }, drill: Some("anagram".into()) };
    let mut run = Practice::start(&plan, KINDS, None, &mut Rng::seed_from_u64(1), ServerTime(0));
    let round = run.snapshot().round.clone().unwrap();
    let is_its_word = |word: &&str| fits(round.prompt.as_ref().unwrap(), &word.to_uppercase());
    let word = bank(6, Words::Es).split_whitespace().find(is_its_word).unwrap();
    let accented = word.replace('a', "á").replace('e', "é").replace('o', "ó");
    assert_ne!(accented, word);
    run.submit(&accented, round.starts_at).unwrap();
    assert!(run.snapshot().results[0].attempt(Side::First).unwrap().correct);
}

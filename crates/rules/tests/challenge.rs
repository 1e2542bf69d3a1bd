//! Challenge links: what goes in comes out, and anything else is refused.

use duelz_rules::Rng;
use duelz_rules::deck;
use duelz_rules::duel::challenge::{Challenge, LinkError, read, write};
use duelz_rules::duel::options::Options;
use duelz_rules::duel::snapshot::{RoundResult, Side};
use duelz_rules::name::Name;
use duelz_rules::puzzles::anagram::Words;
use duelz_rules::puzzles::{Card, KINDS, Level, fits, with_levelled};
use duelz_rules::round::Attempt;
use duelz_rules::text::grapheme_starts;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

const FAMILY: &str = "👨‍👩‍👧‍👦";

fn round(kind: &str, prompt: &str, answers: &str, attempts: Vec<Option<Attempt>>) -> RoundResult {
    let answers: Vec<String> = answers.split(' ').map(str::to_owned).collect();
    RoundResult { kind: kind.into(), solution: answers[0].clone(), prompt: prompt.into(), answers, attempts }
}

fn link(Challenge { names, rounds, options }: &Challenge) -> Option<String> {
    let players: Vec<_> = [Side::First, Side::Second].into_iter().zip(names.iter().map(String::as_str)).collect();
    write(rounds, *options, &players, grapheme_starts)
}

fn sample() -> Challenge {
    let rounds = vec![
        round(
            "anagram",
            "NEGADR",
            "GARDEN DANGER GANDER RANGED",
            vec![Some(Attempt::new("DANGER".into(), true, 22_500))],
        ),
        round("arithmetic", "96 − 29", "67", vec![Some(Attempt::new("77".into(), false, 25_001))]),
        round("sequence", "19375", "19375", vec![None]),
    ];
    Challenge { names: vec!["Zoë <b>".into()], rounds, options: Options::default() }
}

fn drawn(seed: u64, names: Vec<String>) -> Challenge {
    let rng = &mut Rng::seed_from_u64(seed);
    let mut kinds = KINDS.to_vec();
    kinds.shuffle(rng);
    let rounds = kinds.iter().take(3).map(|kind| {
        let Card { prompt, answers } = (kind.generate)(rng);
        let attempts = names.iter().map(|_| match rng.random_range(0..4) {
            0 => None,
            1 => Some(Attempt::new("WRÖNG".into(), false, rng.random_range(0..=30_000))),
            _ => Some(Attempt::new(answers.choose(rng)?.clone(), true, rng.random_range(0..=30_000))),
        });
        round(kind.id, &prompt, &answers.join(" "), attempts.collect())
    });
    Challenge { rounds: rounds.collect(), names, options: Options::default() }
}

fn names() -> impl Strategy<Value = Vec<String>> {
    let typed = prop_oneof!["\\PC{1,20}", "[a-z <>&]{1,20}", (1..=20usize).prop_map(|count| FAMILY.repeat(count))];
    let name = typed.prop_filter_map("not a name", |typed| Some(Name::parse(&typed).ok()?.as_str().to_owned()));
    prop::collection::vec(name, 1..=2)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_link_gives_back_what_went_in(seed: u64, names in names()) {
        let sent = drawn(seed, names);
        let fragment = link(&sent).unwrap();
        prop_assert!(fragment.len() < 299 && fragment.ends_with(|c: char| c.is_ascii_alphanumeric()), "{fragment}");
        let received = read(&fragment, KINDS).unwrap();
        prop_assert_eq!(&received.rounds, &sent.rounds);
        prop_assert_eq!(received.names.len(), sent.names.len());
        for (shown, name) in received.names.iter().zip(&sent.names) {
            let is_start = |start: &str| name.starts_with(start) && grapheme_starts(name).contains(&start.len());
            prop_assert!(shown == name || name.len() > 20 && shown.strip_suffix('…').is_some_and(is_start), "{shown}");
        }
    }

    #[test]
    fn every_truncation_and_every_changed_character_is_refused(seed: u64, names in names()) {
        let fragment = link(&drawn(seed, names)).unwrap();
        for cut in 0..fragment.len() {
            let (start, end) = (&fragment[..cut], &fragment[cut + 1..]);
            let other = if &fragment[cut..=cut] == "A" { "Q" } else { "A" };
            for damaged in [start, end, &format!("{start}{end}"), &format!("{start}{other}{end}")] {
                prop_assert_eq!(read(damaged, KINDS), Err(LinkError::Damaged), "{}", damaged);
            }
        }
    }

    #[test]
    fn any_text_is_refused(text: String) {
        prop_assert_eq!(read(&text, KINDS), Err(LinkError::Damaged));
    }
}

/// Links that people have sent. Add to these, and never edit one.
#[test]
fn a_link_of_format_1_opens_whole() {
    let fragment = "OfjwMyGXMbs3sGI0GbG9NyJeaz3h2PfQDhartox8UP3OyCqibBDQ59Sl3i2VMmAM6HFHP3fWnkw_Z6MtYBlFhmghTOAnKxorbLSQkAZB-B4M\
                    JWmdoCLJkkox4nzjFS_dZO9DU88-1nOH5AEbRCRNjoEwGEI";
    for ending in ["", ".", ")", "_", "%E3%80%82"] {
        assert_eq!(read(&format!("{fragment}{ending}"), KINDS), Ok(sample()));
    }
}

#[test]
fn the_longest_cards_names_and_wrong_answers_still_fit() {
    let wrong = Some(Attempt::new("W".repeat(64), false, 1));
    let longest = KINDS.iter().take(3).map(|kind| {
        let length = |card: &Card| card.prompt.len() + card.answers.join(" ").len();
        let card = deck::cards(kind).into_iter().max_by_key(length).unwrap();
        round(kind.id, &card.prompt, &card.answers.join(" "), vec![wrong.clone(); 2])
    });
    let fragment =
        link(&Challenge { names: vec![FAMILY.repeat(20); 2], rounds: longest.collect(), ..sample() }).unwrap();
    assert!(fragment.len() < 299);
    assert_eq!(read(&fragment, KINDS).unwrap().rounds[0].attempt(Side::Second).unwrap().answer, "WWWWWW…");
}

#[test]
fn every_card_of_the_deck_fits_its_kind() {
    for kind in KINDS {
        assert_eq!(deck::cards(kind).iter().find(|card| !fits(kind.id, &card.prompt, &card.answers)), None);
    }
}

#[test]
fn a_puzzle_that_does_not_fit_its_kind_is_refused() {
    for (kind, prompt, answers) in [
        ("anagram", "NEGAD", "ANGED"),
        ("anagram", "NEGADR", "GARDEN GARDEE"),
        ("anagram", "negadr", "garden"),
        ("anagram", "ÉÉÉ", "ÉÉÉ"),
        ("anagram", "GARDEN", "GARDEN"),
        ("arithmetic", "47 + 38", "86"),
        ("arithmetic", "47 + 38", "085"),
        ("arithmetic", "0 ÷ 0", "1"),
        ("arithmetic", "99999 × 99999", "1"),
        ("arithmetic", "<b>1</b>", "1"),
        ("sequence", "11234", "11234"),
        ("sequence", "10234", "10234"),
        ("sequence", "123456", "123456"),
        ("sequence", "19375", "57391"),
        ("sequence", "", ""),
    ] {
        let mut forged = sample();
        forged.rounds[1] = round(kind, prompt, answers, vec![None]);
        assert_eq!(read(&link(&forged).unwrap(), KINDS), Err(LinkError::UnfitPuzzle), "{prompt}");
    }
}

#[test]
fn an_unknown_kind_asks_for_a_newer_page() {
    let mut later = sample();
    later.rounds[0].kind = "of a later release".into();
    assert_eq!(read(&link(&later).unwrap(), KINDS), Err(LinkError::Newer));
}

#[test]
fn a_name_is_cleaned_and_a_missing_one_is_filled_in() {
    for (name, shown) in [("", ""), ("Your friend", ""), ("\u{202E}Ann\n", "Ann")] {
        let fragment = link(&Challenge { names: vec![name.into()], ..sample() }).unwrap();
        assert_eq!(read(&fragment, KINDS).unwrap().names, [shown]);
    }
}

#[test]
fn rounds_without_their_puzzles_make_no_link() {
    let mut from_release_1 = sample();
    from_release_1.rounds[0].answers.clear();
    assert_eq!(link(&from_release_1), None);
}

#[test]
fn three_of_the_longest_cards_of_any_kind_and_level_fit_500_characters() {
    let kinds = with_levelled(KINDS);
    for (kind, level) in kinds.iter().flat_map(|kind| Level::ALL.map(|level| (kind, level))) {
        let length = |card: &Card| card.prompt.len() + card.answers.join(" ").len();
        let card = deck::cards_at(kind, level).into_iter().max_by_key(length).unwrap();
        let attempts = vec![Some(Attempt::new("ABCDEFGHI".into(), false, 1)); 2];
        let rounds = vec![round(kind.id, &card.prompt, &card.answers.join(" "), attempts); 3];
        let sent = Challenge {
            names: vec![FAMILY.repeat(20); 2],
            rounds,
            options: Options { is_mix: true, level, words: Words::De },
        };
        let fragment = link(&sent).unwrap();
        let received = read(&fragment, &kinds).unwrap();
        assert!(fragment.len() <= 500, "{}", kind.id);
        assert_eq!((received.rounds, received.options), (sent.rounds, sent.options));
    }
}

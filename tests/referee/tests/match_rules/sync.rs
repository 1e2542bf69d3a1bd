//! However the log reaches a client, it settles the same match.

use duelz_rules::Rng;
use duelz_rules::leet99::log::{Entry, Log, Mark};
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::standings::standings;
use duelz_rules::time::ServerTime;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use referee_tests::matches::{play_at_random, random_setup};

/// The log in batches, each with the mark that a referee would give after it.
fn batches<'a>(log: &'a [Entry], rng: &mut Rng) -> Vec<(&'a [Entry], Mark)> {
    let (mut batches, mut from) = (Vec::new(), 0);
    while from < log.len() {
        let to = log.len().min(from + rng.random_range(1..20));
        let at = log.get(to).map_or(ServerTime(600_000), |next| next.at + -rng.random_range(1..500));
        batches.push((&log[from..to], Mark { at, entries: to as u32 }));
        from = to;
    }
    batches
}

#[test]
fn any_order_with_repeats_gaps_and_reloads_reaches_the_same_standings_and_takes_nothing_back() {
    for seed in 0..60 {
        let (setup, mut rng) = (random_setup(seed), Rng::seed_from_u64(seed.into()));
        let (entries, truth) = play_at_random(&setup);
        let in_order = batches(&entries, &mut rng);
        let mut deliveries = [in_order.clone(), batches(&entries, &mut rng)].concat();
        deliveries.shuffle(&mut rng);
        deliveries.truncate(rng.random_range(1..=deliveries.len()));

        let mut log = Log::default();
        // The second pass is the fetch of whatever is missing.
        for (count, &(batch, mark)) in deliveries.iter().chain(&in_order).enumerate() {
            if count < deliveries.len() && rng.random_ratio(1, 30) {
                log = Log::default();
            }
            log.take((batch[0].number == 1).then_some(&setup), batch, mark);
            assert!(log.settled().is_none_or(|state| truth.events.starts_with(&state.events)), "seed {seed}");
        }
        assert_eq!((standings(log.settled().unwrap()), log.gap()), (standings(&truth), None), "seed {seed}");
        assert_eq!(**log.settled().unwrap(), truth, "seed {seed}");
    }
}

#[test]
fn a_mark_counts_only_once_all_its_entries_are_held() {
    let setup = random_setup(1);
    let (entries, _) = play_at_random(&setup);
    let (mut log, at) = (Log::default(), entries[2].at + -1);
    log.take(Some(&setup), &entries[1..2], Mark { at, entries: 2 });
    assert_eq!((log.settled().unwrap().now, log.gap()), (0, Some(at)));
    log.take(None, &entries[..1], Mark::default());
    assert_eq!((log.settled().unwrap().now, log.gap()), (at.0, None));
}

#[test]
fn a_match_that_nobody_watched_ends_as_one_followed_second_by_second() {
    for seed in 0..10 {
        let mut followed = MatchState::new(random_setup(seed)).unwrap();
        let mut slept = followed.clone();
        (0..=600).for_each(|second| followed.advance_to(second * 1_000));
        slept.advance_to(86_400_000);
        assert!(slept.is_over && slept == followed, "seed {seed}");
    }
}

//! What a player is told during a match.

use crate::test_match::{ANN, BOB, TestMatch};
use duelz_client::leet99::MatchView;
use duelz_client::leet99::news::{News, last_free_places};
use duelz_rules::leet99::Difficulty::Easy;
use duelz_rules::ranking::PlayerIndex;
use std::rc::Rc;

fn news_for(me: PlayerIndex, test_match: &TestMatch) -> Option<News> {
    let state = Rc::new(test_match.0.clone());
    MatchView { elapsed: state.now, settled: state.clone(), predicted: state, me: Some(me) }
        .news()
        .map(|(_, news)| news)
}

#[test]
fn the_last_50_10_and_2_players_are_announced() {
    let mut test_match = TestMatch::of(99);
    let mut announced = Vec::new();
    for player in 1..98 {
        test_match.log(PlayerIndex(player), "forfeit", "");
        announced.extend(news_for(ANN, &test_match).map(|news| (news, test_match.0.alive())));
    }
    announced.dedup_by_key(|(news, _)| *news);
    assert_eq!(announced, [50, 10, 2].map(|left| (News::PlayersLeft(left), left)));
    test_match.wait(7_000);
    assert_eq!(news_for(ANN, &test_match), None);
}

#[test]
fn a_stack_warns_for_its_last_two_places_and_its_attacker_hears_of_the_knockout() {
    let mut test_match = TestMatch::of(4);
    test_match.log(ANN, "aim", "top_score");
    test_match[BOB].score = 1_000;
    let mut drop_garbage = || {
        test_match[ANN].streak = 0;
        test_match.solve(ANN, Easy);
        (last_free_places(&test_match.0, BOB), news_for(ANN, &test_match), news_for(BOB, &test_match))
    };
    for warning in [None, None, None, None, None, Some(2), Some(1), Some(0)] {
        assert_eq!(drop_garbage(), (warning, Some(News::Dealt), Some(News::Suffered)));
    }
    assert_eq!(drop_garbage().1, Some(News::Knockout));
}

//! A match between people whose every move the test makes.

use duelz_rules::group::SeatNumber;
use duelz_rules::leet99::Difficulty;
use duelz_rules::leet99::attacks_and_items::{Attack, Item};
use duelz_rules::leet99::log::Entry;
use duelz_rules::leet99::match_state::{EventKind, MatchState};
use duelz_rules::leet99::player::Player;
use duelz_rules::leet99::setup::Settings;
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::{Millis, ServerTime};
use referee_tests::matches::{DEFAULTS, setup};

pub const ANN: PlayerIndex = PlayerIndex(0);
pub const BOB: PlayerIndex = PlayerIndex(1);

pub struct TestMatch(pub MatchState);

impl std::ops::Index<PlayerIndex> for TestMatch {
    type Output = Player;
    fn index(&self, player: PlayerIndex) -> &Player {
        &self.0.players[player]
    }
}

impl std::ops::IndexMut<PlayerIndex> for TestMatch {
    fn index_mut(&mut self, player: PlayerIndex) -> &mut Player {
        &mut self.0.players[player]
    }
}

impl TestMatch {
    pub fn of(people: u32) -> Self {
        Self::with(1, people, DEFAULTS)
    }

    pub fn with(seed: u32, people: u32, settings: Settings) -> Self {
        Self(MatchState::new(setup(seed, people, settings)).unwrap())
    }

    pub fn wait(&mut self, span: Millis) {
        self.0.advance_to(self.0.now + span);
    }

    pub fn log(&mut self, player: PlayerIndex, action: &str, detail: &str) {
        let (at, seat) = (ServerTime(self.0.now), SeatNumber(player.0 as u32 + 1));
        self.0.apply(&Entry { number: 1, at, seat, action: action.into(), detail: detail.into() });
    }

    pub fn submit(&mut self, player: PlayerIndex, action: &str) {
        self.log(player, action, &self.0.open_problem(player).id.clone());
    }

    /// Solves the open problem as if it were that difficult. Returns the attack and its target.
    pub fn solve(&mut self, player: PlayerIndex, difficulty: Difficulty) -> Option<(Attack, PlayerIndex)> {
        let before = self.0.events.len();
        self[player].open.difficulty = difficulty;
        self.submit(player, "solve");
        self.0.events[before..].iter().find_map(|event| match event.kind {
            EventKind::Attacked { attack, target, .. } => Some((attack, target)),
            _ => None,
        })
    }

    /// Ann's next attack is a Memory Leak.
    pub fn leak(&mut self) {
        self[ANN].streak = 2;
        assert_eq!(self.solve(ANN, Difficulty::Easy).unwrap().0, Attack::MemoryLeak);
    }

    /// Returns the points that it took.
    pub fn buy(&mut self, player: PlayerIndex, item: Item) -> u32 {
        let before = self[player].score;
        self.log(player, "buy", item.id());
        before - self[player].score
    }

    pub fn wait_for_arrival(&self, player: PlayerIndex) -> Millis {
        self[player].next_arrival - self.0.now
    }
}

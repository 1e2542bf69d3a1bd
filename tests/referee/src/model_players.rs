//! Models of people at Leet 99, against which its pacing is tuned. Their times are estimates: nobody has been timed.

use crate::matches::{DEFAULTS, setup};
use duelz_rules::Rng;
use duelz_rules::group::SeatNumber;
use duelz_rules::leet99::log::Entry;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::setup::{BotLevel, Settings};
use duelz_rules::leet99::standings::place_of;
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::{Millis, ServerTime};
use rand::{RngExt, SeedableRng};

const ME: PlayerIndex = PlayerIndex(0);

/// Seconds for a garbage, an easy, a medium and a hard problem.
pub type Model = [Millis; 4];

pub const STRONG: Model = [15, 35, 80, 150];
pub const COMPETENT: Model = [25, 60, 130, 240];
pub const BEGINNER: Model = [45, 110, 260, 600];

pub struct Figures {
    pub place: usize,
    pub solves: usize,
    pub seconds_alive: usize,
    pub reach_the_end: usize,
    /// The most knockouts in any 60 s.
    pub worst_minute: usize,
}

/// One match of "Play against bots". The model's times vary by 40% either way. Like a bot it fails a fifth of
/// its submits, tries again in a third of the time, targets at random and never shops.
pub fn play_against_bots(model: Model, level: BotLevel, seed: u32) -> Figures {
    let mut state =
        MatchState::new(setup(seed, 1, Settings { bots: 98, bot_level: level, pace: level.pace(), ..DEFAULTS }))
            .unwrap();
    let (mut rng, mut has_failed) = (Rng::seed_from_u64(!u64::from(seed)), false);
    while !state.is_over && state.players[ME].is_alive() {
        let open = state.open_problem(ME);
        let time = model[open.difficulty as usize] * rng.random_range(600..=1_400) / if has_failed { 3 } else { 1 };
        has_failed = rng.random_ratio(1, 5);
        let (action, detail) = (if has_failed { "fail" } else { "solve" }.into(), open.id.clone());
        state.apply(&Entry { number: 1, at: ServerTime(state.now + time), seat: SeatNumber(1), action, detail });
    }
    state.advance_to(Millis::MAX);
    let knockouts: Vec<Millis> = state.players.iter().filter_map(|player| Some(player.out?.0)).collect();
    let in_minute_from = |&start: &Millis| knockouts.iter().filter(|at| (start..start + 60_000).contains(at)).count();
    Figures {
        place: place_of(&state, ME),
        solves: state.players[ME].solved as usize,
        seconds_alive: state.players[ME].out.map_or(state.now, |(at, _)| at) as usize / 1000,
        reach_the_end: state.alive(),
        worst_minute: knockouts.iter().map(in_minute_from).max().unwrap_or(0),
    }
}

//! Made-up Leet 99 matches, with no referee: seeded setups, and logs of people who play at random.

use duelz_rules::Rng;
use duelz_rules::group::SeatNumber;
use duelz_rules::leet99::Difficulty;
use duelz_rules::leet99::attacks_and_items::{Item, Targeting};
use duelz_rules::leet99::log::Entry;
use duelz_rules::leet99::match_state::{EventKind, MatchState};
use duelz_rules::leet99::setup::{
    BotLevel, ListedProblem, MINUTES, Mix, Pace, RULES_VERSION, STACK_LIMITS, Settings, Setup,
};
use duelz_rules::leet99::standings::standings;
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::ServerTime;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

pub const DEFAULTS: Settings = Settings {
    is_same_for_all: false,
    is_peaceful: false,
    is_picked: false,
    shows_code: false,
    minutes: 10,
    mix: Mix::Moderate,
    is_intense: false,
    stack_limit: 10,
    bots: 0,
    pace: Pace::Steady,
    bot_level: BotLevel::Standard,
};

/// The match starts at time 0, and person N has seat N + 1.
pub fn setup(seed: u32, people: u32, settings: Settings) -> Setup {
    let pool = |(difficulty, count): (Difficulty, u32)| {
        (0..count).map(move |number| ListedProblem {
            id: format!("{}_{number}", difficulty.id()),
            title: "A problem".into(),
            is_first_step: difficulty == Difficulty::Easy && number % 3 == 0,
            difficulty,
        })
    };
    Setup {
        rules: RULES_VERSION,
        seed,
        starts_at: ServerTime(0),
        settings,
        people: (1..=people).map(|seat| (SeatNumber(seat), format!("P{seat}"))).collect(),
        problems: Difficulty::ALL.into_iter().zip([15, 45, 40, 20]).flat_map(pool).collect(),
    }
}

pub fn random_setup(seed: u32) -> Setup {
    let mut rng = Rng::seed_from_u64(seed.into());
    let settings = Settings {
        minutes: *MINUTES.choose(&mut rng).unwrap(),
        mix: *Mix::ALL.choose(&mut rng).unwrap(),
        is_intense: rng.random(),
        stack_limit: rng.random_range(STACK_LIMITS),
        bots: rng.random_range(1..=98),
        pace: *Pace::ALL.choose(&mut rng).unwrap(),
        bot_level: *BotLevel::ALL.choose(&mut rng).unwrap(),
        is_same_for_all: seed % 4 == 3,
        ..DEFAULTS
    };
    setup(seed, rng.random_range(1..=30), settings)
}

/// Each person acts about every 20 s, sometimes against the rules. Returns the log and the ending.
pub fn play_at_random(setup: &Setup) -> (Vec<Entry>, MatchState) {
    let (mut rng, mut state) = (Rng::seed_from_u64(setup.seed.into()), MatchState::new(setup.clone()).unwrap());
    let (mut log, mut time) = (Vec::new(), 0);
    while !state.is_over {
        // One in ten shares its millisecond with the entry before.
        time += i64::from(rng.random_ratio(9, 10)) * rng.random_range(0..44_000 / setup.people.len() as i64);
        let player = PlayerIndex(rng.random_range(0..setup.people.len()));
        let open = state.open_problem(player).id.as_str();
        let (action, detail) = match rng.random_range(0..200) {
            0 => ("forfeit", ""),
            1..10 => ("solve", "easy_0"),
            10..30 => ("aim", Targeting::ALL.choose(&mut rng).unwrap().id()),
            30..70 => ("buy", Item::ALL.choose(&mut rng).unwrap().id()),
            70..110 => ("fail", open),
            _ => ("solve", open),
        };
        let (number, at, seat) = (log.len() as u32 + 1, setup.starts_at + time, setup.people[player].0);
        log.push(Entry { number, at, seat, action: action.into(), detail: detail.into() });
        state.apply(&log[log.len() - 1]);
    }
    (log, state)
}

/// For 99 Standard bots at the Frantic pace: when the first went out, how many were out by minute 7, and
/// how many reached the end.
pub fn pacing(seed: u32) -> (i64, usize, usize) {
    let mut state = MatchState::new(setup(seed, 0, Settings { bots: 99, pace: Pace::Frantic, ..DEFAULTS })).unwrap();
    state.advance_to(7 * 60_000);
    let out_by_seven = 99 - state.alive();
    state.advance_to(i64::MAX);
    let first_out = state.players.iter().filter_map(|player| player.out).min().map_or(state.now, |(at, _)| at);
    (first_out, out_by_seven, state.alive())
}

/// A row for each player: place, name, score, problems solved, and when they went out.
pub fn standings_table(state: &MatchState) -> Value {
    let rows = standings(state).into_iter().map(|standing| {
        let (player, name) = (&state.players[standing.player], state.setup.name_of(standing.player));
        json!([standing.place, name, player.score, player.solved, player.out.map(|(at, _)| at)])
    });
    rows.collect()
}

/// In a match of two people, where the first solves four problems at once.
pub fn first_attacks(seed: u32) -> Vec<String> {
    let mut state = MatchState::new(setup(seed, 2, DEFAULTS)).unwrap();
    for number in 1..=4 {
        let detail = state.open_problem(PlayerIndex(0)).id.clone();
        state.apply(&Entry { number, at: ServerTime(0), seat: SeatNumber(1), action: "solve".into(), detail });
    }
    let name = |kind| if let EventKind::Attacked { attack, .. } = kind { Some(format!("{attack:?}")) } else { None };
    state.events.iter().filter_map(|event| name(event.kind)).collect()
}

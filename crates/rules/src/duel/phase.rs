//! Which screen a duel is on: a function of its snapshot and the time, and of nothing else.

use super::snapshot::Snapshot;
use crate::round::{Phase, Timeline};
use crate::time::{Millis, ServerTime};

pub(super) const LAST_RESULT_TIME: Millis = 3_000;

fn timeline(duel: &Snapshot) -> Timeline<'_> {
    Timeline {
        round: duel.round.as_ref(),
        rounds_over: duel.results.len() as u8,
        last_result_until: duel.settled_at.map(|settled| settled + LAST_RESULT_TIME),
    }
}

pub fn phase(duel: &Snapshot, now: ServerTime) -> Phase {
    timeline(duel).phase(now)
}

/// The next instant at which the screen may differ with no news from the referee.
pub fn next_tick(duel: &Snapshot, now: ServerTime) -> Option<ServerTime> {
    timeline(duel).next_tick(now)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::countdown::CountdownStep;
    use crate::duel::snapshot::RoundResult;
    use crate::round::{Round, RoundClock, Stage, Urgency};

    const START: ServerTime = ServerTime(100_000);

    fn duel(finished_rounds: u8, playback_ms: Millis) -> Snapshot {
        let result = RoundResult::default();
        let number = finished_rounds + 1;
        let round = Round {
            number,
            kind: "any".into(),
            starts_at: START,
            playback_ms,
            time_ms: 30_000,
            prompt: Some("?".into()),
        };
        Snapshot {
            round: (number <= 3).then_some(round),
            results: vec![result; finished_rounds.into()],
            settled_at: (finished_rounds > 0).then_some(START + -10_000),
            ..Snapshot::default()
        }
    }

    fn round(number: u8, stage: Stage) -> Phase {
        Phase::Round { number, stage }
    }

    #[test]
    fn waking_only_at_ticks_shows_each_phase_on_its_instant() {
        let at = |now| {
            let mut duel = duel(0, 4_000);
            duel.round.as_mut().unwrap().prompt.take_if(|_| now < START + -1_500);
            phase(&duel, now)
        };
        let duel = duel(0, 4_000);
        let mut now = START + -4_987;
        let mut seen = vec![(now - START, at(now))];
        while let Some(tick) = next_tick(&duel, now) {
            if at(tick) != at(now) {
                assert_eq!(at(tick + -1), at(now));
                seen.push((tick - START, at(tick)));
            }
            now = tick;
        }
        let expected = [
            (-4_987, Phase::Countdown(CountdownStep::GetReady)),
            (-3_500, Phase::Countdown(CountdownStep::Three)),
            (-2_500, Phase::Countdown(CountdownStep::Two)),
            (-1_500, Phase::Countdown(CountdownStep::One)),
            (-500, Phase::Countdown(CountdownStep::Go)),
            (0, round(1, Stage::Playback)),
            (4_000, round(1, Stage::Open)),
            (34_000, round(1, Stage::TimeUp)),
        ];
        assert_eq!(seen, expected);
    }

    #[test]
    fn a_result_stays_until_the_next_round_starts() {
        assert_eq!(phase(&duel(1, 0), START + -1), round(1, Stage::Result));
        assert_eq!(phase(&duel(1, 0), START), round(2, Stage::Open));
    }

    #[test]
    fn a_round_without_its_puzzle_holds_the_screen_before_it() {
        for (finished_rounds, held) in [(0, Phase::Countdown(CountdownStep::One)), (1, round(1, Stage::Result))] {
            let mut duel = duel(finished_rounds, 0);
            duel.round.as_mut().unwrap().prompt = None;
            assert_eq!(phase(&duel, START + 2_000), held);
        }
    }

    #[test]
    fn the_last_result_stays_three_seconds() {
        assert_eq!(phase(&duel(3, 0), START + -7_001), round(3, Stage::Result));
        assert_eq!(phase(&duel(3, 0), START + -7_000), Phase::Final);
        assert_eq!(next_tick(&duel(3, 0), START + -9_000), Some(START + -7_000));
    }

    #[test]
    fn the_timer_waits_for_playback_then_turns_gold_and_red() {
        let at = |elapsed| RoundClock::at(duel(0, 4_000).round.as_ref(), START + elapsed);
        assert_eq!(at(3_999).remaining, 30_000);
        assert_eq!(at(23_999).urgency(), Urgency::Calm);
        assert_eq!(at(24_000).urgency(), Urgency::Hurry);
        assert_eq!(at(29_000).urgency(), Urgency::LastSeconds);
        assert_eq!(at(99_000).remaining, 0);
    }
}

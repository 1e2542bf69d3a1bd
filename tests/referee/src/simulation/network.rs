//! One phone's link to the backend, and what goes wrong on it.

use duelz_rules::Rng;
use rand::RngExt;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conditions {
    /// Quick links and attentive players, as in the load benchmark.
    Good,
    /// The same, but the referee may be so slow that answers are late.
    Overloaded,
    /// Round trips of up to a second and broken sockets, but no call is lost. Timing must be exact.
    Laggy,
    /// Everything at once: losses, repeats, outages, restarts, sleeps and closed pages.
    Faulty,
}

impl Conditions {
    pub fn loses_nothing(self) -> bool {
        matches!(self, Self::Good | Self::Laggy)
    }

    pub fn has_idle_people(self) -> bool {
        matches!(self, Self::Laggy | Self::Faulty)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum SocketHealth {
    Working,
    Refused,
    /// Open, but nothing passes after this time.
    SilentFrom(i64),
    /// Broadcasts are lost, repeated and reordered.
    Garbled,
}

pub struct Link {
    conditions: Conditions,
    one_way: i64,
    jitter: i64,
    loss_percent: u32,
    outages: Vec<Range<i64>>,
    socket: SocketHealth,
}

fn outages(start: i64, rng: &mut Rng) -> Vec<Range<i64>> {
    let outage = |rng: &mut Rng| {
        let from = start + rng.random_range(0..60_000);
        from..from + rng.random_range(500..40_000)
    };
    (0..[0, 0, 1, 2][rng.random_range(0..4)]).map(|_| outage(rng)).collect()
}

impl Link {
    /// A restart of the backend, or a shared Wi-Fi that drops for up to 10 minutes, cuts the whole room off.
    pub fn for_room(phones: usize, conditions: Conditions, start: i64, rng: &mut Rng) -> Vec<Self> {
        let mut restarts = outages(start, rng);
        let from = start + rng.random_range(0..60_000);
        restarts.extend(rng.random_ratio(1, 4).then(|| from..from + rng.random_range(40_000..=600_000)));
        let new = |_| {
            let silence = SocketHealth::SilentFrom(start + rng.random_range(0..30_000));
            let socket =
                [SocketHealth::Working, SocketHealth::Refused, silence, SocketHealth::Garbled][rng.random_range(0..4)];
            let one_way = rng.random_range(2..450);
            let laggy =
                Self { conditions, one_way, jitter: one_way / 10, loss_percent: 0, outages: Vec::new(), socket };
            match conditions {
                Conditions::Good | Conditions::Overloaded => {
                    Self { one_way: 10, jitter: 1, socket: SocketHealth::Working, ..laggy }
                }
                Conditions::Laggy => laggy,
                Conditions::Faulty => Self {
                    one_way: one_way * [1, 1, 1, 4][rng.random_range(0..4)],
                    jitter: one_way,
                    loss_percent: rng.random_range(0..30),
                    outages: [restarts.clone(), outages(start, rng)].concat(),
                    ..laggy
                },
            }
        };
        (0..phones).map(new).collect()
    }

    /// How far a recorded time may be from the true one. None where no promise is made.
    pub fn timing_tolerance(&self) -> Option<i64> {
        (self.conditions == Conditions::Laggy).then_some(self.jitter + 5)
    }

    pub fn refuses_socket(&self) -> bool {
        self.socket == SocketHealth::Refused
    }

    /// When each copy of a request or a reply arrives: never, once or twice.
    pub fn call_delays(&self, now: i64, rng: &mut Rng) -> Vec<i64> {
        let happens = |rng: &mut Rng| rng.random_ratio(self.loss_percent, 100);
        if self.is_out(now) || happens(rng) {
            return Vec::new();
        }
        let mut delays = vec![self.one_way + rng.random_range(-self.jitter..=self.jitter)];
        if happens(rng) {
            delays.push(rng.random_range(0..20_000));
        }
        delays
    }

    pub fn frame_delay(&self, now: i64) -> Option<i64> {
        let is_silent = matches!(self.socket, SocketHealth::SilentFrom(from) if now >= from);
        (!is_silent && !self.is_out(now)).then_some(self.one_way)
    }

    pub fn broadcast_delays(&self, now: i64, rng: &mut Rng) -> Vec<i64> {
        match self.frame_delay(now) {
            Some(delay) if self.socket == SocketHealth::Garbled => {
                (0..rng.random_range(0..3)).map(|_| delay + rng.random_range(0..8_000)).collect()
            }
            delay => delay.into_iter().collect(),
        }
    }

    fn is_out(&self, now: i64) -> bool {
        self.outages.iter().any(|outage| outage.contains(&now))
    }
}

//! Instants on the two clocks. They are separate types so that they can't be mixed up.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

pub type Millis = i64;

/// Milliseconds since 1970 by the database's clock, which times everything in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ServerTime(pub i64);

/// Milliseconds on a device's monotonic clock. Its origin is arbitrary and it may pause in sleep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DeviceTime(pub i64);

macro_rules! instant_arithmetic {
    ($instant:ident) => {
        impl Add<Millis> for $instant {
            type Output = Self;
            fn add(self, span: Millis) -> Self {
                Self(self.0.saturating_add(span))
            }
        }

        impl Sub for $instant {
            type Output = Millis;
            fn sub(self, earlier: Self) -> Millis {
                self.0.saturating_sub(earlier.0)
            }
        }
    };
}

instant_arithmetic!(ServerTime);
instant_arithmetic!(DeviceTime);

/// As on a stopwatch: "2:07".
pub fn minutes_and_seconds(span: Millis) -> String {
    let seconds = span.max(0) / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

//! How the tray keeps moving after a swipe. Distances are in pixels, and times in milliseconds.

/// Roughly how far back the finger's speed is averaged.
const SMOOTHING: f64 = 15.0;
/// A finger that rests this long before it lifts meant to stop.
const MAX_REST: f64 = 100.0;
/// A glide covers as much ground as this long at its first speed. Phones' own lists use 325 to 500.
const SLOWING: f64 = 400.0;
const MIN_SPEED: f64 = 0.03;
/// Above this, a tap is meant to stop the tray and not to choose a piece.
const BLURRING_SPEED: f64 = 0.3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Glide {
    speed: f64,
}

impl Glide {
    pub fn follow(&mut self, distance: f64, time: f64) {
        self.speed = (self.speed * SMOOTHING + distance) / (SMOOTHING + time.max(0.0));
    }

    pub fn release(&mut self, rest: f64) {
        if rest > MAX_REST {
            self.speed = 0.0;
        }
    }

    /// The distance covered in that time, or None once it has stopped.
    pub fn advance(&mut self, time: f64) -> Option<f64> {
        self.speed /= 1.0 + time / SLOWING;
        (self.speed.abs() > MIN_SPEED).then_some(self.speed * time)
    }

    pub fn is_fast(self) -> bool {
        self.speed.abs() > BLURRING_SPEED
    }
}

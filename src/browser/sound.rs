//! Short sounds and vibration. The sounds are synthesised, so there is nothing to download.

use super::storage::{Storage, Store};
use super::{await_promise, call_if_present, document, is_visible, optional, window};
use gloo_events::EventListener;
use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

const MUTED: &str = "duelz.muted";
const NOTE_GAP: f64 = 0.085;
const NOTE_LENGTH: f64 = 0.22;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Notes in hertz, played in turn, and milliseconds of vibration.
#[derive(Clone, Copy, PartialEq)]
pub struct Sound(&'static [u16], u8);

impl Sound {
    pub const TICK: Self = Self(&[440], 0);
    pub const GO: Self = Self(&[880], 40);
    pub const ARRIVAL: Self = Self(&[523, 784], 30);
    pub const RIGHT: Self = Self(&[659, 988], 25);
    pub const WRONG: Self = Self(&[220, 175], 90);
    pub const HIT: Self = Self(&[147, 110], 90);
    pub const ALARM: Self = Self(&[880, 622, 880, 622], 200);
    pub const KNOCKOUT: Self = Self(&[392, 784, 1175], 40);
    pub const ANNOUNCEMENT: Self = Self(&[330, 330, 494], 40);
    pub const PASSED: Self = Self(&[392, 311], 40);
    pub const WIN: Self = Self(&[523, 659, 784, 1047], 120);
    pub const LOSS: Self = Self(&[392, 330, 262], 60);

    /// A pentatonic scale, so that any run of steps sounds like a tune.
    pub fn step(index: usize) -> Self {
        const SCALE: &[u16] = &[262, 294, 330, 392, 440, 523, 587, 659, 784];
        Self(std::slice::from_ref(&SCALE[index % SCALE.len()]), 0)
    }

    pub fn with_buzz(self) -> Self {
        Self(self.0, 15)
    }

    pub fn play(self) {
        if is_muted() || !is_visible() {
            return;
        }
        // Before the first tap there is no audio, and a browser would refuse to vibrate.
        let Some(audio) = AUDIO.with(|audio| audio.get().cloned()).flatten() else { return };
        if self.1 > 0 {
            call_if_present(&window().navigator(), "vibrate", &self.1.into());
        }
        // WebKit starts no audio in a new page before a tap there, and would then play all that it had missed.
        if audio.state() != AudioContextState::Running && !has_recent_gesture() {
            return;
        }
        for (index, &hertz) in self.0.iter().enumerate() {
            let _ = play_note(&audio, hertz, audio.current_time() + index as f64 * NOTE_GAP);
        }
    }
}

pub fn is_muted() -> bool {
    Store::Browser.get(MUTED).is_some()
}

pub fn set_muted(muted: bool) {
    if muted { Store::Browser.set(MUTED, "true") } else { Store::Browser.remove(MUTED) }
}

/// Browsers start audio, and restart it after an interruption, only within a gesture. Some also count the
/// tap that led here from another page of the site.
pub fn unlock_on_gestures() {
    // A drag makes no click.
    for gesture in ["click", "submit", "pointerup", "keyup"] {
        EventListener::new(&document(), gesture, |_| unlock()).forget();
    }
    let activation = optional(&window().navigator(), "userActivation");
    if activation.and_then(|activation| optional(&activation, "hasBeenActive")).is_some_and(|has| has.is_truthy()) {
        unlock();
    }
}

fn has_recent_gesture() -> bool {
    let activation = optional(&window().navigator(), "userActivation");
    activation.and_then(|activation| optional(&activation, "isActive")).is_none_or(|is_active| is_active.is_truthy())
}

fn unlock() {
    let audio = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone());
    if let Some(resuming) = audio.and_then(|audio| audio.resume().ok()) {
        wasm_bindgen_futures::spawn_local(async { drop(await_promise(resuming.into()).await) });
    }
}

fn play_note(audio: &AudioContext, hertz: u16, start: f64) -> Result<(), JsValue> {
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(hertz.into());
    volume.gain().set_value_at_time(0.16, start)?.exponential_ramp_to_value_at_time(0.001, start + NOTE_LENGTH)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + NOTE_LENGTH)
}

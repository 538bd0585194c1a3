//! Synthesises the samples that cover a score's notes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::instrument::{Instrument, Voice};
use crate::notation::Note;
use crate::score::Score;
use crate::signal::{Wave, hertz, interval};

/// XM's C-5 plays at speed 0.51. Any slower, and eight bits of speed are too coarse to be in tune.
const SLOWEST_XM_NOTE: u8 = 61;
const SLOWEST_RATE: f64 = 2.0 * 8363.0;
/// The player rounds speeds down, by 1 to 9 cents, so samples are made this many semitones sharp.
const ROUNDING_ALLOWANCE: f64 = 0.055;

/// One sample, and the pitches it serves.
pub struct Zone {
    pub instrument: &'static Instrument,
    pitches: RangeInclusive<u8>,
    /// What XM adds to a note to find its playback speed.
    pub relative_note: i8,
    pub wave: Wave,
}

pub fn xm_note(pitch: u8) -> u8 {
    pitch - 11
}

/// In semitones: how far above the slowest speed a zone starts, and how wide it is. Zones start at multiples of their
/// width in every tune, so that the cartridge holds each note once.
fn lift_and_width(voice: &Voice) -> (u8, u8) {
    match voice {
        // A low rate shows most in a pure tone.
        Voice::Held(_) | Voice::Tuned(_) => (6, 6),
        Voice::Plucked(_) | Voice::Strummed(_) => (3, 6),
        Voice::Drum(..) => (12, 1),
    }
}

impl Zone {
    fn new(instrument: &'static Instrument, lowest: u8, highest: u8) -> Self {
        let (lift, _) = lift_and_width(&instrument.voice);
        // Made for the middle of the zone, so that neither end is stretched far.
        let to_middle = f64::from(highest - lowest) / 2.0;
        let rate = SLOWEST_RATE * interval(f64::from(lift) + to_middle);
        let wave = instrument.play(hertz(f64::from(lowest) + to_middle + ROUNDING_ALLOWANCE), rate);
        let relative_note = (SLOWEST_XM_NOTE + lift) as i8 - xm_note(lowest) as i8;
        Self { instrument, pitches: lowest..=highest, relative_note, wave }
    }

    pub fn plays(&self, note: Note) -> bool {
        self.instrument.name == note.instrument.name && self.pitches.contains(&note.pitch)
    }
}

pub fn zones(score: &Score) -> Vec<Zone> {
    let mut used = BTreeMap::new();
    for Note { instrument, pitch, .. } in score.notes() {
        let (_, width) = lift_and_width(&instrument.voice);
        let lowest = pitch - pitch % width;
        used.entry((instrument.name, lowest))
            .or_insert_with(|| Zone::new(instrument, lowest, lowest + width - 1));
    }
    used.into_values().collect()
}

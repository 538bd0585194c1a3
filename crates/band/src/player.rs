//! Plays a module with the cartridge's own tracker and mixer.

use std::path::Path;

use agb_tracker::{Track, TrackerInner};
use anyhow::Result;
use mixer::Mixer;

use crate::signal::{self, MIXER_RATE};

/// mGBA records the mixer's 128 as three quarters of full scale.
const RECORDED_FULL_SCALE: f64 = 128.0 / 0.75;

/// How long the tune takes to reach the end of its order list.
pub fn frames(track: &Track) -> usize {
    let rows: usize = track.patterns_to_play.iter().map(|&pattern| track.patterns[pattern].length).sum();
    rows * track.ticks_per_step as usize
}

/// The mixer's output, in its own units: it clips at 128.
pub struct Recording(pub Vec<f64>);

impl Recording {
    /// Plays a module once through.
    pub fn of(xm: &[u8]) -> Result<Self> {
        let mut tracks = [tunes::read(xm)?];
        tunes::resample_notes(&mut tracks);
        Ok(Self::of_frames(&tracks[0], frames(&tracks[0])))
    }

    pub fn of_frames(track: &Track, frames: usize) -> Self {
        let mut tracker = TrackerInner::new(track);
        let mut mixer = Mixer::new();
        let mut output = Vec::new();
        for _ in 0..frames {
            tracker.step(&mut mixer.music);
            output.extend(mixer::samples(mixer.frame()).map(f64::from));
        }
        Self(output)
    }

    /// Writes a WAV file, as loud as an emulator's recording.
    pub fn save(&self, path: &Path) -> Result<()> {
        let mut writer = hound::WavWriter::create(path, signal::wav_format(16))?;
        for sample in &self.0 {
            writer.write_sample((sample / RECORDED_FULL_SCALE * 32768.0) as i16)?;
        }
        Ok(writer.finalize()?)
    }

    /// Leaves out the silence that ends a sting.
    fn sounding(&self) -> &[f64] {
        &self.0[..self.0.iter().rposition(|&sample| sample != 0.0).map_or(0, |last| last + 1)]
    }

    pub fn seconds(&self) -> f64 {
        self.sounding().len() as f64 / MIXER_RATE
    }

    pub fn peak(&self) -> f64 {
        signal::peak(&self.0)
    }

    pub fn rms(&self) -> f64 {
        signal::rms(self.sounding())
    }

    pub fn dbfs(&self) -> f64 {
        20.0 * libm::log10(self.rms() / RECORDED_FULL_SCALE)
    }
}

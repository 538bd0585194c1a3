//! The small parts that every sound is built from.

use std::f64::consts::{PI, TAU};

/// Samples a second that the mixer puts out.
pub const MIXER_RATE: f64 = mixer::RATE as f64;

/// Higher partials turn to fizz in a mixer that does not interpolate.
pub const HIGHEST_PARTIAL: f64 = 5500.0;

pub struct Wave {
    pub samples: Vec<f64>,
    /// Where playing goes on after the last sample, if it does.
    pub loop_start: Option<usize>,
}

pub fn wav_format(bits_per_sample: u16) -> hound::WavSpec {
    hound::WavSpec {
        channels: 1,
        sample_rate: MIXER_RATE as u32,
        bits_per_sample,
        sample_format: hound::SampleFormat::Int,
    }
}

pub fn sine(cycles: f64) -> f64 {
    libm::sin(TAU * cycles)
}

/// Falls from 1 to about a third in `lifetime`.
pub fn decay(time: f64, lifetime: f64) -> f64 {
    libm::exp(-time / lifetime)
}

/// Rises smoothly from 0 to 1 in `duration`, and stays there.
pub fn rise(time: f64, duration: f64) -> f64 {
    let part = (time / duration).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// The ratio between two frequencies this far apart.
pub fn interval(semitones: f64) -> f64 {
    libm::exp2(semitones / 12.0)
}

pub fn hertz(midi_note: f64) -> f64 {
    440.0 * interval(midi_note - 69.0)
}

/// How much a wooden body with these (frequency, boost) resonances strengthens a partial.
pub fn body_gain(resonances: &[(f64, f64)], frequency: f64) -> f64 {
    let boost = |&(centre, boost): &(f64, f64)| {
        let distance = 4.0 * (frequency - centre) / centre;
        boost / (1.0 + distance * distance)
    };
    1.0 + resonances.iter().map(boost).sum::<f64>()
}

/// Samples a function of time.
pub fn sampled(seconds: f64, rate: f64, mut sound: impl FnMut(f64) -> f64) -> Vec<f64> {
    (0..(seconds * rate) as usize).map(|index| sound(index as f64 / rate)).collect()
}

pub fn mix_into(mix: &mut Vec<f64>, start: usize, sound: &[f64], gain: f64) {
    mix.resize(mix.len().max(start + sound.len()), 0.0);
    for (sum, sample) in mix[start..].iter_mut().zip(sound) {
        *sum += gain * sample;
    }
}

/// Brings the last `part` of a sound down to zero.
pub fn fade_out(samples: &mut [f64], part: f64) {
    let duration = samples.len() as f64 * part;
    for (from_end, sample) in samples.iter_mut().rev().enumerate() {
        *sample *= rise(from_end as f64, duration);
    }
}

/// Rounds off a sound's peaks, and scales it to a peak of 1. More `drive` adds more overtones.
pub fn saturated(samples: &[f64], drive: f64) -> Vec<f64> {
    let gain = drive / peak(samples);
    samples.iter().map(|sample| libm::tanh(gain * sample) / libm::tanh(drive)).collect()
}

pub fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn rms(samples: &[f64]) -> f64 {
    (samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64).sqrt()
}

/// White noise from a fixed seed, so that the files never change by themselves.
pub struct Noise(u32);

impl Default for Noise {
    fn default() -> Self {
        Self(0x9e37_79b9)
    }
}

impl Noise {
    pub fn sample(&mut self) -> f64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        f64::from(self.0 as i32) / f64::from(i32::MAX)
    }
}

/// A state-variable filter, which stays stable while its centre moves.
#[derive(Default)]
pub struct BandPass {
    band: f64,
    low: f64,
}

impl BandPass {
    /// `centre` is in cycles per sample. A higher `sharpness` rings longer.
    pub fn filter(&mut self, input: f64, centre: f64, sharpness: f64) -> f64 {
        let step = libm::tan(PI * centre.min(0.45));
        let band = (self.band + step * (input - self.low)) / (1.0 + step * (step + 1.0 / sharpness));
        self.low += 2.0 * step * band;
        self.band = 2.0 * band - self.band;
        band / sharpness
    }
}

//! Makes sound effects from a recipe, in which each is a stack of layers.

use std::io::Cursor;

use anyhow::{Context, Result, bail, ensure};

use crate::instrument::Instrument;
use crate::signal::*;
use crate::source::{Source, number};

/// Three effects this high still fit on top of the loudest music.
pub const HIGHEST_PEAK: f64 = 21.0;
/// How hard peaks are rounded off, to get more loudness under that ceiling.
const DRIVE: f64 = 1.9;

pub struct Effect {
    pub name: String,
    /// In mixer units, at full volume.
    pub peak: f64,
    line: usize,
    mix: Vec<f64>,
}

pub fn parse(source: &Source) -> Result<Vec<Effect>> {
    let mut effects = Vec::new();
    for (line, words) in source.lines() {
        read_line(&mut effects, line, &words).map_err(|cause| source.error(line, cause))?;
    }
    match effects.iter().find(|effect| peak(&effect.mix) == 0.0) {
        Some(silent) => Err(source.error(silent.line, "the effect has no layers")),
        None => Ok(effects),
    }
}

fn read_line(effects: &mut Vec<Effect>, line: usize, words: &[&str]) -> Result<()> {
    match *words {
        ["effect", name, peak] => {
            ensure!(name.chars().all(|c| c.is_alphanumeric() || c == '_'), "`{name}` cannot name a file");
            ensure!(effects.iter().all(|effect| effect.name != name), "there is already an effect `{name}`");
            let peak = number(peak, 1.0..=HIGHEST_PEAK)?;
            effects.push(Effect { name: name.to_owned(), peak, line, mix: Vec::new() });
        }
        [sound, start, length, gain, pitch] => {
            let effect = effects.last_mut().context("a layer belongs to an `effect`")?;
            let start = number(start, 0.0..=3000.0)? / 1000.0;
            let layer = layer(sound, number(length, 5.0..=3000.0)? / 1000.0, pitch)?;
            let gain = number(gain, 0.01..=1.0)? / peak(&layer);
            mix_into(&mut effect.mix, (start * MIXER_RATE) as usize, &layer, gain);
        }
        _ => bail!("expected `effect NAME PEAK` or `SOUND START LENGTH GAIN HERTZ`"),
    }
    Ok(())
}

fn layer(sound: &str, seconds: f64, pitch: &str) -> Result<Vec<f64>> {
    let (from, to) = pitch.split_once('>').unwrap_or((pitch, pitch));
    let (from, to) = (number(from, 20.0..=5000.0)?, number(to, 20.0..=5000.0)?);
    let mut samples = if let Some(instrument) = Instrument::named(sound) {
        ensure!(from == to, "the {sound} cannot glide");
        instrument.play(from, MIXER_RATE).samples
    } else {
        glide(sound, seconds, from, to)?
    };
    samples.truncate((seconds * MIXER_RATE) as usize);
    fade_out(&mut samples, 0.5);
    Ok(samples)
}

/// The sounds that are not instruments, and whose pitch can move.
fn glide(sound: &str, seconds: f64, from: f64, to: f64) -> Result<Vec<f64>> {
    let (mut noise, mut low, mut high) = (Noise::default(), BandPass::default(), BandPass::default());
    let mut voice: Box<dyn FnMut(Moment) -> f64> = match sound {
        "tone" => Box::new(|now| (sine(now.phase) + 0.25 * sine(2.0 * now.phase)) * decay(now.part, 0.6)),
        "twang" => Box::new(|now| {
            let brightness = 0.45 * decay(now.part, 0.35);
            sine(now.phase + brightness * sine(now.phase)) * decay(now.part, 0.45)
        }),
        "air" => Box::new(|now| low.filter(noise.sample(), now.step, 2.5)),
        "rustle" => Box::new(|now| {
            let flutter = 0.6 + 0.4 * sine(27.0 * now.time + 0.3 * sine(11.0 * now.time));
            low.filter(noise.sample(), now.step, 1.5) * flutter * flutter
        }),
        // Wood sticks and slips once a cycle, and each slip rings two of its resonances.
        "creak" => Box::new(|now| {
            let slip = if now.phase.fract() <= now.step { 1.0 + 0.4 * noise.sample() } else { 0.0 };
            low.filter(slip, 620.0 / MIXER_RATE, 24.0) + 0.6 * high.filter(slip, 1370.0 / MIXER_RATE, 30.0)
        }),
        _ => bail!("no sound is called `{sound}`"),
    };
    let mut phase = 0.0;
    Ok(sampled(seconds, MIXER_RATE, |time| {
        let part = time / seconds;
        let step = from * libm::pow(to / from, part) / MIXER_RATE;
        phase += step;
        voice(Moment { time, part, phase, step }) * rise(time, 0.001)
    }))
}

struct Moment {
    time: f64,
    /// How much of the layer has passed, from 0 to 1.
    part: f64,
    /// Cycles so far.
    phase: f64,
    /// Cycles per sample.
    step: f64,
}

impl Effect {
    /// Eight bits, as the mixer plays them.
    pub fn to_wav(&self) -> Result<Vec<u8>> {
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, wav_format(8))?;
        // The mixer halves a voice at full volume.
        let gain = 2.0 * self.peak;
        for sample in saturated(&self.mix, DRIVE) {
            writer.write_sample((gain * sample).round() as i8)?;
        }
        // A WAV chunk must have an even length.
        if !self.mix.len().is_multiple_of(2) {
            writer.write_sample(0_i8)?;
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }
}

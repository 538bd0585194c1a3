//! A sound effect, as the signed bytes that the mixer plays.

use std::path::Path;

use hound::{SampleFormat, WavReader};

use crate::Error;

/// Takes any depth and any number of channels, but only `rate` samples a second.
pub fn read(path: &Path, rate: u32) -> Result<Vec<u8>, Error> {
    let unreadable = |why| Error::cannot("read", path, why);
    let mut reader = WavReader::open(path).map_err(unreadable)?;
    let format = reader.spec();
    if format.sample_rate != rate {
        let cause = format!("it has {} samples a second; save it with {rate}", format.sample_rate);
        return Err(Error::in_file(path, cause));
    }
    let full_scale = 2_f64.powi(i32::from(format.bits_per_sample) - 1);
    let samples: Result<Vec<f64>, _> = match format.sample_format {
        SampleFormat::Float => reader.samples::<f32>().map(|sample| sample.map(f64::from)).collect(),
        SampleFormat::Int => reader
            .samples::<i32>()
            .map(|sample| sample.map(|sample| f64::from(sample) / full_scale))
            .collect(),
    };
    let byte = |channels: &[f64]| {
        let mean = channels.iter().sum::<f64>() / channels.len() as f64;
        ((128.0 * mean).round() as i8).cast_unsigned()
    };
    Ok(samples.map_err(unreadable)?.chunks(format.channels.into()).map(byte).collect())
}

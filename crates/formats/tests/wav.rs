use std::path::Path;

use boughfall_formats::wav;
use hound::{SampleFormat, WavSpec, WavWriter};

const RATE: u32 = 32_768;
const HEIGHTS: [i8; 6] = [0, 1, -1, 42, 127, -128];

fn write(path: &Path, format: WavSpec) {
    let mut writer = WavWriter::create(path, format).unwrap();
    for height in HEIGHTS.into_iter().flat_map(|height| vec![height; format.channels.into()]) {
        match format.sample_format {
            SampleFormat::Float => writer.write_sample(f32::from(height) / 128.0),
            SampleFormat::Int => writer.write_sample(i32::from(height) << (format.bits_per_sample - 8)),
        }
        .unwrap();
    }
    writer.finalize().unwrap();
}

#[test]
fn every_depth_reads_the_same_in_mono_and_stereo() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let depths = [8, 16, 24, 32].map(|bits| (bits, SampleFormat::Int));
    for (bits_per_sample, sample_format) in depths.into_iter().chain([(32, SampleFormat::Float)]) {
        for channels in [1, 2] {
            let format = WavSpec { channels, sample_rate: RATE, bits_per_sample, sample_format };
            write(file.path(), format);
            assert_eq!(wav::read(file.path(), RATE).unwrap(), HEIGHTS.map(i8::cast_unsigned), "{format:?}");
        }
    }
}

#[test]
fn another_rate_a_cut_file_and_another_format_are_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let cause = |rate| wav::read(file.path(), rate).unwrap_err().cause;
    let format =
        WavSpec { channels: 1, sample_rate: 44_100, bits_per_sample: 16, sample_format: SampleFormat::Int };
    write(file.path(), format);
    assert_eq!(cause(RATE), "it has 44100 samples a second; save it with 32768");
    file.as_file().set_len(48).unwrap();
    assert!(cause(44_100).starts_with("cannot read it"));
    std::fs::write(file.path(), "OggS and so on").unwrap();
    assert!(cause(RATE).contains("RIFF"));
}

//! Measures the files in `sfx/`, as the cartridge would play them.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use agb_tracker::Track;
use xmrs::module::Module;
use xmrs::xm::xmmodule::XmModule;

use crate::instrument::Instrument;
use crate::player::{self, Recording};
use crate::signal::{MIXER_RATE, hertz, peak, sine};
use crate::{effect, folder, score::Score, source::Source};

pub fn sfx() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../sfx")
}

/// As the cartridge plays them.
pub fn tunes() -> impl Iterator<Item = (String, Module, Track)> {
    let paths = folder::files_in(&sfx().join("tunes"), "xm").unwrap();
    tunes::as_on_the_cartridge(&paths).unwrap().into_iter().zip(paths).map(|(track, path)| {
        let module = XmModule::load(&fs::read(&path).unwrap()).unwrap().to_module();
        (path.file_stem().unwrap().display().to_string(), module, track)
    })
}

#[test]
fn the_notes_of_all_tunes_fit_their_room_and_nearly_all_play_straight() {
    let tracks: Vec<_> = tunes().map(|(name, _, track)| (name, track)).collect();
    let notes: BTreeSet<_> =
        tracks.iter().flat_map(|(_, track)| track.samples.iter().map(|it| &it.data)).collect();
    assert!(notes.iter().map(|data| data.len()).sum::<usize>() <= tunes::NOTE_BYTES);
    for (name, track) in &tracks {
        let notes = || track.pattern_data.iter().filter(|slot| slot.sample != 0);
        let percent = 100 * notes().filter(|slot| slot.speed == 1.into()).count() / notes().count();
        println!("{name}: {percent}% of the notes play straight");
        assert!(percent >= 90, "{name}: {percent}%");
    }
}

#[test]
fn files_match_their_masters() {
    for asset in folder::tunes(&sfx()).unwrap().iter().chain(&folder::effects(&sfx()).unwrap()) {
        assert!(asset.is_up_to_date(), "{} is stale: run ./dev sfx", asset.path.display());
    }
}

#[test]
fn tunes_are_equally_loud_and_leave_room_for_effects() {
    for (name, _, track) in tunes() {
        let recording = Recording::of_frames(&track, player::frames(&track));
        assert_eq!(track.num_channels, 4, "{name}");
        assert!((recording.dbfs() + 26.0).abs() < 0.5, "{name}: {} dBFS", recording.dbfs());
        assert!(1.5 * recording.peak() + 3.0 * effect::HIGHEST_PEAK <= 127.0, "{name}: {}", recording.peak());
    }
}

#[test]
fn tunes_loop_smoothly_and_stings_fall_silent() {
    for (name, _, track) in tunes() {
        let frames = player::frames(&track);
        let recording = Recording::of_frames(&track, frames + 120);
        // The tracker's first row is one frame short.
        let seam = mixer::samples_in(frames - 1);
        if peak(&recording.0[seam..]) == 0.0 {
            assert!((2.0..=3.0).contains(&recording.seconds()), "{name}: {} s", recording.seconds());
        } else {
            let jump = (recording.0[seam] - recording.0[seam - 1]).abs();
            println!("{name}: a jump of {jump} at the seam");
            assert!(jump <= 4.0, "{name}: a jump of {jump} at the seam");
            assert!(recording.seconds() >= 50.0, "{name} is too short");
        }
    }
}

#[test]
fn held_notes_loop_without_a_step() {
    for name in ["flute", "fiddle"] {
        let wave = Instrument::named(name).unwrap().play(523.0, 25_000.0);
        let start = wave.loop_start.unwrap();
        // The loop's start must follow its end as it follows the attack.
        assert!((wave.samples[start - 1] - wave.samples.last().unwrap()).abs() < 0.001, "{name}");
    }
}

/// How strongly a sample holds a frequency, given in cycles per sample.
fn strength(data: &[u8], frequency: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &byte) in data.iter().enumerate().step_by(3) {
        let windowed = f64::from(byte as i8) * sine(0.5 * index as f64 / data.len() as f64);
        real += windowed * sine(frequency * index as f64 + 0.25);
        imaginary += windowed * sine(frequency * index as f64);
    }
    real.hypot(imaginary)
}

#[test]
fn every_note_is_in_tune_and_at_a_cheap_speed() {
    for (name, module, track) in tunes() {
        let mut heard = BTreeSet::new();
        let mut worst = 0;
        for (written, played) in module.pattern.iter().flatten().flatten().zip(track.pattern_data.iter()) {
            if played.sample == 0 || !heard.insert((played.sample, played.speed)) {
                continue;
            }
            let speed = f64::from(played.speed.to_raw()) / 256.0;
            assert!((0.5..=1.5).contains(&speed), "{name}: {written:?} plays at {speed}");
            let index = usize::from(played.sample) - 1;
            if Instrument::named(&module.instrument[usize::from(written.instrument) - 1].name)
                .is_some_and(Instrument::is_drum)
            {
                continue;
            }
            let pitch = f64::from(u8::from(written.note) + 11);
            let strength_at = |cents: i32| {
                let frequency = hertz(pitch + f64::from(cents) / 100.0) / (MIXER_RATE * speed);
                strength(&track.samples[index].data, frequency) as u64
            };
            let cents = (-40..=40).max_by_key(|&cents| strength_at(cents)).unwrap();
            assert!(cents.abs() <= 10, "{name}: {written:?} is {cents} cents out");
            worst = worst.max(cents.abs());
        }
        println!("{name}: within {worst} cents");
    }
}

#[test]
fn effects_start_at_once_and_end_at_zero() {
    for path in folder::files_in(&sfx().join("effects"), "wav").unwrap() {
        let mut reader = hound::WavReader::open(&path).unwrap();
        let samples: Vec<f64> = reader.samples::<i8>().map(|sample| sample.unwrap().into()).collect();
        assert!(peak(&samples[..mixer::samples_in(1)]) > 0.25 * peak(&samples), "{path:?} starts late");
        assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0), "{path:?}");
    }
}

#[test]
fn mistakes_name_their_line() {
    for (mistake, message) in [
        ("1 @flute c5:4 | d5:3", "bar 2 has 3 rows, not 4"),
        ("1 @kazoo c5:4", "no instrument is called `kazoo`"),
        ("1 @flute h5:4", "`h5` is not a note, a chord or a drum"),
        ("5 r:4", "`5` is not a number from 1 to 4"),
        ("order B", "there is no section `B`"),
    ] {
        let text = format!("pace 8\nbar 4\norder A\nsection A\n2 C:4\n{mistake}");
        let error = Score::parse(&Source { name: "x.score".into(), text }).err().unwrap();
        assert_eq!(error.to_string(), format!("x.score:6: {message}"));
    }
}

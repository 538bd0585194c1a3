//! Measures `sfx/tunes/accompaniment.txt` against the tunes, as the cartridge would play them.

use std::fs;

use agb_tracker::{Track, TrackerInner};
use mixer::{Accompanist, Mixer, Voice};

use crate::checks::{sfx, tunes};
use crate::player::{self, Recording};
use crate::source::Source;

/// Each tune that has a part, with its bars as they are written.
fn parts() -> Vec<(String, Track, Vec<String>)> {
    let source = Source::read(&sfx().join("tunes/accompaniment.txt")).unwrap();
    let with_bars = |(name, _, track): (String, _, Track)| {
        let (_, words) = source.lines().find(|(_, words)| words[0] == name)?;
        Some((name, track, words[1..].iter().map(|&bar| bar.to_owned()).collect()))
    };
    let parts: Vec<_> = tunes().filter_map(with_bars).collect();
    assert_eq!(parts.len(), source.lines().count(), "a line names no tune, or repeats one");
    parts
}

fn stroke(level: u8) -> Vec<u8> {
    formats::wav::read(&sfx().join(format!("effects/along_{level}.wav")), mixer::RATE).unwrap()
}

/// The percussion alone, for as long as the tune lasts.
fn percussion(track: &Track, bars: &[String], level: u8) -> Recording {
    let (part, strokes) = (bars.concat().into_bytes(), [1, 2, 3, 4].map(stroke));
    let (mut accompanist, mut mixer) = (Accompanist::new(track, &part), Mixer::new());
    let mut output = Vec::new();
    for _ in 0..player::frames(track) {
        if let Some(sign) = accompanist.step().filter(|sign| (b'1'..=b'0' + level).contains(sign)) {
            mixer.strike(Voice::of(strokes[usize::from(sign - b'1')].clone()));
        }
        output.extend(mixer::samples(mixer.frame()).map(f64::from));
    }
    Recording(output)
}

/// Stands in for the mixer, and counts the notes that the tracker starts.
struct NoteCounter(usize);

impl agb_tracker::Mixer for NoteCounter {
    type ChannelId = ();
    type SoundChannel = Voice;

    fn channel(&mut self, _: &()) -> Option<&mut Voice> {
        None
    }

    fn play_sound(&mut self, _: Voice) -> Option<()> {
        self.0 += 1;
        None
    }
}

#[test]
fn the_accompanist_is_on_the_trackers_row_twice_through_every_tune() {
    let row_numbers: Vec<_> = (0..=u8::MAX).collect();
    for (name, _, track) in tunes() {
        let order = track.patterns_to_play.iter().chain(&track.patterns_to_play[track.repeat..]);
        let written = order.map(|&index| &track.patterns[index]).flat_map(|pattern| {
            let rows = track.pattern_data[pattern.start_position..].chunks(track.num_channels);
            let notes = rows.map(|slots| slots.iter().filter(|slot| slot.sample != 0).count());
            (0..=u8::MAX).zip(notes).take(pattern.length)
        });
        let (mut tracker, mut accompanist) =
            (TrackerInner::new(&track), Accompanist::new(&track, &row_numbers));
        let mut step = || {
            let mut counter = NoteCounter(0);
            tracker.step(&mut counter);
            (accompanist.step(), counter.0)
        };
        step();
        for (row, notes) in written.skip(1) {
            let next = std::iter::repeat_with(&mut step).find(|&happened| happened != (None, 0));
            assert_eq!(next, Some((Some(row), notes)), "{name}");
        }
    }
}

#[test]
fn each_part_has_the_bars_of_its_score() {
    for (name, _, bars) in parts() {
        // A tune from another tool has none.
        let Ok(score) = fs::read_to_string(sfx().join(format!("tunes/{name}.score"))) else { continue };
        for bar in bars {
            assert!(score.contains(&format!("\nbar {}\n", bar.len())), "{name}: `{bar}` is not a bar long");
        }
    }
}

#[test]
fn each_level_is_heard_over_the_last_and_stays_behind_the_tune() {
    for (name, track, bars) in parts() {
        let tune = Recording::of_frames(&track, player::frames(&track));
        let shares = [1, 2, 3, 4].map(|level| percussion(&track, &bars, level).rms() / tune.rms());
        println!("{name}: {shares:.2?} of the tune's loudness");
        assert!(
            shares[0] > 0.1 && shares[3] < 0.6 && shares.is_sorted_by(|a, b| a < b),
            "{name}: {shares:?}"
        );
    }
}

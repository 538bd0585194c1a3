//! Which notes get a sample of their own. Tunes that hold the same sample share its notes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use agb_tracker_interop::{PatternEffect, PatternSlot, Sample, Track};

use crate::resampling::{STRAIGHT, Wave};

/// The room that the cartridge has for notes.
pub const NOTE_BYTES: usize = 3_300_000;

/// An index into the distinct waves, and a speed.
type Note = (usize, u16);

/// [`resample_notes_within`] the cartridge's room.
pub fn resample_notes(tracks: &mut [Track]) {
    resample_notes_within(NOTE_BYTES, tracks);
}

/// Gives samples of their own to the notes that sound for longest, as far as so many bytes reach, and to at least one
/// note of each sample. Any other is played from the nearest that has one. A tune that bends its notes stays as it is.
pub fn resample_notes_within(bytes: usize, tracks: &mut [Track]) {
    let mut waves = Vec::new();
    let mut tracks: Vec<_> = (tracks.iter_mut().filter(|track| track.pattern_data.iter().all(is_steady)))
        .map(|track| {
            (track.samples.iter().map(|sample| index_of(wave(sample), &mut waves)).collect::<Vec<_>>(), track)
        })
        .collect();
    let mut shares = BTreeMap::new();
    for (its_waves, track) in &tracks {
        add_shares(track, its_waves, &mut shares);
    }
    let chosen = choose(shares, &waves, bytes);
    let made = chosen.into_iter().map(|(wave, speed)| ((wave, speed), waves[wave].at(speed))).collect();
    for (its_waves, track) in &mut tracks {
        rewrite(track, its_waves, &made);
    }
}

/// Whether it leaves the pitch and the place of a note alone.
fn is_steady(slot: &PatternSlot) -> bool {
    use PatternEffect::{FineVolumeSlide, None, NoteCut, Panning, Stop, Volume, VolumeSlide};
    let is_steady = |effect: &PatternEffect| {
        matches!(
            effect,
            None | Stop | Panning(_) | Volume(_) | VolumeSlide(..) | FineVolumeSlide(_) | NoteCut(_)
        )
    };
    (slot.sample == 0) == (slot.speed == 0.into()) && is_steady(&slot.effect1) && is_steady(&slot.effect2)
}

fn wave(sample: &Sample) -> Wave {
    let start = sample.restart_point as usize;
    Wave {
        data: sample.data.to_vec(),
        loop_start: (sample.should_loop && start < sample.data.len()).then_some(start),
    }
}

fn index_of<T: PartialEq>(item: T, known: &mut Vec<T>) -> usize {
    known.iter().position(|it| *it == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}

fn note_of(slot: &PatternSlot, waves: &[usize]) -> Option<Note> {
    Some((waves[usize::from(slot.sample).checked_sub(1)?], slot.speed.to_raw()))
}

/// For each note, the greatest share of any tune's rows in which it is the latest of a channel, in millionths.
fn add_shares(track: &Track, waves: &[usize], shares: &mut BTreeMap<Note, usize>) {
    let mut rows: BTreeMap<_, usize> =
        track.pattern_data.iter().filter_map(|slot| Some((note_of(slot, waves)?, 0))).collect();
    let (mut sounding, mut all_rows) = (vec![None; track.num_channels], 0);
    for pattern in track.patterns_to_play.iter().map(|&index| &track.patterns[index]) {
        for row in
            track.pattern_data[pattern.start_position..].chunks(track.num_channels).take(pattern.length)
        {
            sounding.iter_mut().zip(row).for_each(|(note, slot)| *note = note_of(slot, waves).or(*note));
            sounding.iter().flatten().for_each(|&note| *rows.entry(note).or_default() += 1);
            all_rows += 1;
        }
    }
    for (note, its_rows) in rows {
        let share = shares.entry(note).or_default();
        *share = (its_rows * 1_000_000 / all_rows.max(1)).max(*share);
    }
}

fn choose(shares: BTreeMap<Note, usize>, waves: &[Wave], mut room: usize) -> BTreeSet<Note> {
    let bytes = |(wave, speed): Note| waves[wave].length_at(speed);
    let mut notes: Vec<_> = shares.into_iter().collect();
    notes.sort_by_key(|&(note, share)| Reverse(share * 1024 / bytes(note).max(1)));
    let mut has_one = BTreeSet::new();
    let (firsts, others): (Vec<_>, Vec<_>) =
        notes.into_iter().map(|(note, _)| note).partition(|&(wave, _)| has_one.insert(wave));
    room = room.saturating_sub(firsts.iter().map(|&note| bytes(note)).sum());
    let fitting =
        others.into_iter().filter(|&note| room.checked_sub(bytes(note)).map(|left| room = left).is_some());
    firsts.into_iter().chain(fitting).collect()
}

fn rewrite(track: &mut Track, waves: &[usize], made: &BTreeMap<Note, Wave>) {
    let mut used = Vec::new();
    for slot in track.pattern_data.to_mut() {
        let Some((wave, speed)) = note_of(slot, waves) else { continue };
        let kin = made.range((wave, 0)..=(wave, u16::MAX)).map(|(note, _)| note.1);
        let nearest = kin.min_by_key(|other| other.abs_diff(speed)).expect("each wave has a note");
        slot.sample = 1 + index_of((usize::from(slot.sample) - 1, nearest), &mut used) as u16;
        let left = (u32::from(speed) * u32::from(STRAIGHT) + u32::from(nearest / 2)) / u32::from(nearest);
        slot.speed = agb_fixnum::Num::from_raw(left.min(u16::MAX.into()) as u16);
    }
    let sample = |(old, speed): (usize, u16)| {
        let Wave { data, loop_start } = made[&(waves[old], speed)].clone();
        let (should_loop, restart_point) = (loop_start.is_some(), loop_start.unwrap_or(0) as u32);
        Sample { data: data.into(), should_loop, restart_point, ..track.samples[old].clone() }
    };
    track.samples = used.into_iter().map(sample).collect();
}

//! Turns a score into an XM module of the standard loudness.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, ensure};
use xmrs::{prelude::*, xm::xmmodule::XmModule};

use crate::notation::{Event, FULL_VOLUME};
use crate::player::Recording;
use crate::sampler::{self, Zone};
use crate::score::{CHANNELS, Score, Section};
use crate::signal::peak;

/// In mixer units. An emulator records this as about -26 dBFS.
const TARGET_RMS: f64 = 8.4;
/// One under the limit, since a rare note is not resampled on the cartridge as it is here.
const HIGHEST_PEAK: f64 = 41.0;
const SHARPEST_SEAM: f64 = 3.0;
/// That of the samples. It is the same in every tune, so that they can share them, and enough for the sparsest.
const SAMPLE_GAIN: f64 = 25.0;
/// At this tempo a tick is one frame, so all rows are equally long.
const TICK_PER_FRAME_BPM: u16 = 150;
const XM_ORDER_TABLE: usize = 256;
const XM_TITLE_LETTERS: usize = 20;
const SET_VOLUME: u8 = 0x10;
const VOLUME_SLIDE: u8 = 0xA;
const FASTEST_SLIDE: u8 = 15;

pub fn write(score: &Score) -> Result<Vec<u8>> {
    let zones = sampler::zones(score);
    let trial = Recording::of(&to_xm(&at_volume(score, &zones, FULL_VOLUME))?)?;
    ensure!(trial.peak() > 0.0, "the tune is silent");
    let volume = (f64::from(FULL_VOLUME) * TARGET_RMS / trial.rms()).round() as u8;
    ensure!(volume <= FULL_VOLUME, "the tune is too sparse to be as loud as the others");
    let mut module = at_volume(score, &zones, volume);
    loop {
        let xm = to_xm(&module)?;
        let recording = Recording::of(&xm)?;
        if !soften_peaks(&mut module, &recording) && !soften_seam(&mut module, &recording) {
            return Ok(xm);
        }
    }
}

/// Makes the notes that sound together in any peak that is too high one step softer. Says whether there was one.
fn soften_peaks(module: &mut Module, recording: &Recording) -> bool {
    let rows =
        module.pattern_order.iter().flat_map(|&at| (0..module.pattern[at].len()).map(move |row| (at, row)));
    let (mut sounding, mut too_loud) = ([None; CHANNELS], BTreeSet::new());
    for (count, (at, row)) in rows.enumerate() {
        for (channel, _) in
            module.pattern[at][row].iter().enumerate().filter(|(_, slot)| slot.instrument != 0)
        {
            sounding[channel] = Some((at, row, channel));
        }
        if peak(&recording.0[start_of_row(count, module)..start_of_row(count + 1, module)]) > HIGHEST_PEAK {
            too_loud.extend(sounding.into_iter().flatten());
        }
    }
    for &(at, row, channel) in &too_loud {
        let volume = &mut module.pattern[at][row][channel].volume;
        *volume = SET_VOLUME.max(*volume - 1);
    }
    !too_loud.is_empty()
}

/// Fades the last row one step faster, if the tune comes round with a click. Says whether it has.
fn soften_seam(module: &mut Module, recording: &Recording) -> bool {
    let rows: usize = module.pattern_order.iter().map(|&at| module.pattern[at].len()).sum();
    let seam = start_of_row(rows, module);
    if (recording.0[seam] - recording.0[seam - 1]).abs() <= SHARPEST_SEAM {
        return false;
    }
    let last_row = module.pattern_order.last().and_then(|&at| module.pattern[at].last_mut());
    let mut has_softened = false;
    for slot in last_row.into_iter().flatten() {
        if slot.effect_type == VOLUME_SLIDE && slot.effect_parameter < FASTEST_SLIDE {
            slot.effect_parameter += 1;
            has_softened = true;
        }
    }
    has_softened
}

/// In a recording. The tracker's first row is one frame short.
fn start_of_row(count: usize, module: &Module) -> usize {
    mixer::samples_in((count * usize::from(module.default_tempo)).saturating_sub(1))
}

/// What a score's volumes and fades come to in a module.
#[derive(Clone, Copy)]
struct Dynamics {
    /// That of a note at its loudest, up to [`FULL_VOLUME`].
    volume: u8,
    frames_per_row: u8,
}

fn at_volume(score: &Score, zones: &[Zone], volume: u8) -> Module {
    let dynamics = Dynamics { volume, frames_per_row: score.frames_per_row };
    Module {
        name: score.title.chars().filter(char::is_ascii).take(XM_TITLE_LETTERS).collect(),
        restart_position: score.restart,
        default_tempo: score.frames_per_row.into(),
        default_bpm: TICK_PER_FRAME_BPM,
        pattern_order: score.order.clone(),
        pattern: score.sections.iter().map(|section| pattern(section, zones, dynamics)).collect(),
        instrument: zones.iter().map(instrument).collect(),
        ..Module::default()
    }
}

fn to_xm(module: &Module) -> Result<Vec<u8>> {
    let mut xm = XmModule::from_module(module);
    // xmrs writes a short table, which not every tracker reads.
    xm.pattern_order.resize(XM_ORDER_TABLE, 0);
    xm.save().map_err(|error| anyhow!("cannot write the module: {error}"))
}

fn pattern(section: &Section, zones: &[Zone], dynamics: Dynamics) -> Pattern {
    let mut rows = vec![vec![PatternSlot::default(); CHANNELS]; section.rows()];
    for (channel, part) in section.parts.iter().enumerate() {
        let mut column: Vec<_> = part.events.iter().flat_map(|event| slots(event, zones, dynamics)).collect();
        if column.is_empty() {
            column = slots(&Event { note: None, rows: rows.len() }, zones, dynamics);
        }
        for (row, slot) in rows.iter_mut().zip(column.iter().cycle()) {
            row[channel] = *slot;
        }
    }
    rows
}

fn slots(event: &Event, zones: &[Zone], dynamics: Dynamics) -> Vec<PatternSlot> {
    let mut slots = vec![PatternSlot::default(); event.rows];
    let Some(note) = event.note else {
        slide_down(&mut slots[0], FASTEST_SLIDE);
        return slots;
    };
    let zone = zones.iter().position(|zone| zone.plays(note)).expect("every note has a zone");
    slots[0].note = Note::try_from(sampler::xm_note(note.pitch)).expect("the notation stays in XM's range");
    slots[0].instrument = zone as u8 + 1;
    let volume = (f64::from(note.volume) * f64::from(dynamics.volume) / f64::from(FULL_VOLUME)).round() as u8;
    slots[0].volume = SET_VOLUME + volume;
    if !note.instrument.is_drum() {
        // The next note cuts this one dead. Fading to about half first softens the click.
        slide_down(&mut slots[event.rows - 1], (volume / 2).div_ceil(dynamics.frames_per_row));
    }
    slots
}

fn slide_down(slot: &mut PatternSlot, per_tick: u8) {
    slot.effect_type = VOLUME_SLIDE;
    slot.effect_parameter = per_tick;
}

fn instrument(zone: &Zone) -> Instrument {
    let (name, wave) = (zone.instrument.name, &zone.wave);
    assert!(peak(&wave.samples) * SAMPLE_GAIN <= 127.0, "the {name} would clip");
    let sample = Sample {
        name: name.to_owned(),
        loop_start: wave.loop_start.unwrap_or(0) as u32,
        loop_length: wave.loop_start.map_or(0, |start| wave.samples.len() - start) as u32,
        volume: 1.0,
        finetune: 0.0,
        flags: if wave.loop_start.is_some() { LoopType::Forward } else { LoopType::No },
        panning: 0.5,
        relative_note: zone.relative_note,
        data: SampleDataType::Mono8(
            wave.samples.iter().map(|sample| (sample * SAMPLE_GAIN).round() as i8).collect(),
        ),
    };
    let instr_type = InstrumentType::Default(InstrDefault { sample: vec![sample], ..Default::default() });
    Instrument { name: name.to_owned(), instr_type, muted: false }
}

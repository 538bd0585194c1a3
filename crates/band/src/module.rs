//! Turns a score into an XM module of the standard loudness.

use anyhow::{Result, anyhow, ensure};
use xmrs::{prelude::*, xm::xmmodule::XmModule};

use crate::notation::Event;
use crate::player::Recording;
use crate::sampler::{self, Zone};
use crate::score::{CHANNELS, Score, Section};
use crate::signal::peak;

/// In mixer units. An emulator records this as about -26 dBFS.
const TARGET_RMS: f64 = 8.4;
/// Near the final gain, so that the trial has much the same rounding noise.
const TRIAL_GAIN: f64 = 14.0;
/// At this tempo a tick is one frame, so all rows are equally long.
const TICK_PER_FRAME_BPM: u16 = 150;
const XM_ORDER_TABLE: usize = 256;
const XM_TITLE_LETTERS: usize = 20;
const SET_VOLUME: u8 = 0x10;
const VOLUME_SLIDE: u8 = 0xA;
const FASTEST_SLIDE: u8 = 15;

pub fn write(score: &Score) -> Result<Vec<u8>> {
    let zones = sampler::zones(score);
    let trial = Recording::of(&write_at_gain(score, &zones, TRIAL_GAIN)?)?;
    ensure!(trial.peak() > 0.0, "the tune is silent");
    write_at_gain(score, &zones, TRIAL_GAIN * TARGET_RMS / trial.rms())
}

/// The gain goes into the samples, which leaves all the mixer's volume steps to the notes.
fn write_at_gain(score: &Score, zones: &[Zone], gain: f64) -> Result<Vec<u8>> {
    let module = Module {
        name: score.title.chars().filter(char::is_ascii).take(XM_TITLE_LETTERS).collect(),
        restart_position: score.restart,
        default_tempo: score.frames_per_row.into(),
        default_bpm: TICK_PER_FRAME_BPM,
        pattern_order: score.order.clone(),
        pattern: score.sections.iter().map(|section| pattern(section, zones, score.frames_per_row)).collect(),
        instrument: zones.iter().map(|zone| instrument(zone, gain)).collect::<Result<_>>()?,
        ..Module::default()
    };
    let mut xm = XmModule::from_module(&module);
    // xmrs writes a short table, which not every tracker reads.
    xm.pattern_order.resize(XM_ORDER_TABLE, 0);
    xm.save().map_err(|error| anyhow!("cannot write the module: {error}"))
}

fn pattern(section: &Section, zones: &[Zone], frames_per_row: u8) -> Pattern {
    let mut rows = vec![vec![PatternSlot::default(); CHANNELS]; section.rows()];
    for (channel, part) in section.parts.iter().enumerate() {
        let mut column: Vec<_> =
            part.events.iter().flat_map(|event| slots(event, zones, frames_per_row)).collect();
        if column.is_empty() {
            column = slots(&Event { note: None, rows: rows.len() }, zones, frames_per_row);
        }
        for (row, slot) in rows.iter_mut().zip(column.iter().cycle()) {
            row[channel] = *slot;
        }
    }
    rows
}

fn slots(event: &Event, zones: &[Zone], frames_per_row: u8) -> Vec<PatternSlot> {
    let mut slots = vec![PatternSlot::default(); event.rows];
    let Some(note) = event.note else {
        slide_down(&mut slots[0], FASTEST_SLIDE);
        return slots;
    };
    let zone = zones.iter().position(|zone| zone.plays(note)).expect("every note has a zone");
    slots[0].note = Note::try_from(sampler::xm_note(note.pitch)).expect("the notation stays in XM's range");
    slots[0].instrument = zone as u8 + 1;
    slots[0].volume = SET_VOLUME + note.volume;
    if !note.instrument.is_drum() {
        // The next note cuts this one dead. Fading to about half first softens the click.
        slide_down(&mut slots[event.rows - 1], (note.volume / 2).div_ceil(frames_per_row));
    }
    slots
}

fn slide_down(slot: &mut PatternSlot, per_tick: u8) {
    slot.effect_type = VOLUME_SLIDE;
    slot.effect_parameter = per_tick;
}

fn instrument(zone: &Zone, gain: f64) -> Result<Instrument> {
    let (name, wave) = (zone.instrument.name, &zone.wave);
    ensure!(peak(&wave.samples) * gain <= 127.0, "the tune is too sparse: the {name} would clip");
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
            wave.samples.iter().map(|sample| (sample * gain).round() as i8).collect(),
        ),
    };
    let instr_type = InstrumentType::Default(InstrDefault { sample: vec![sample], ..Default::default() });
    Ok(Instrument { name: name.to_owned(), instr_type, muted: false })
}

//! Reads the bars of one channel.

use anyhow::{Context, Result, bail, ensure};

use crate::instrument::{Instrument, Voice};
use crate::source::number;

pub const FULL_VOLUME: u8 = 64;
/// A quarter of full volume.
const SOFTER: u8 = 16;
/// Chords have their roots in the octave from this MIDI note.
const LOWEST_ROOT: i32 = 48;

#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    /// A MIDI note: 60 is `c4`, middle C.
    pub pitch: u8,
    pub volume: u8,
}

#[derive(Clone, Copy)]
pub struct Event {
    /// `None` is a rest.
    pub note: Option<Note>,
    pub rows: usize,
}

/// One channel of one section.
#[derive(Clone, Default)]
pub struct Part {
    pub events: Vec<Event>,
    /// The instrument and the length hold until the score names others.
    instrument: Option<&'static Instrument>,
    length: Option<usize>,
}

impl Part {
    pub fn rows(&self) -> usize {
        self.events.iter().map(|event| event.rows).sum()
    }

    pub fn add_bars(&mut self, words: &[&str], rows_per_bar: usize) -> Result<()> {
        for (index, bar) in words.split(|&word| word == "|").enumerate() {
            let start = self.rows();
            bar.iter().try_for_each(|word| self.add(word))?;
            let rows = self.rows() - start;
            ensure!(rows == rows_per_bar, "bar {} has {rows} rows, not {rows_per_bar}", index + 1);
        }
        Ok(())
    }

    fn add(&mut self, word: &str) -> Result<()> {
        if let Some(name) = word.strip_prefix('@') {
            let instrument = Instrument::named(name).filter(|instrument| !instrument.is_drum());
            self.instrument = Some(instrument.with_context(|| format!("no instrument is called `{name}`"))?);
            return Ok(());
        }
        let mut sound = word;
        if let Some((name, length)) = word.split_once(':') {
            self.length = Some(number(length, 1..=64)?);
            sound = name;
        }
        let rows = self.length.with_context(|| format!("the first note needs a length, as in `{word}:4`"))?;
        match sound {
            "-" => self.events.last_mut().context("`-` has no note to hold")?.rows += rows,
            "r" => self.events.push(Event { note: None, rows }),
            _ => self.events.push(Event { note: Some(self.note(sound)?), rows }),
        }
        Ok(())
    }

    fn note(&self, word: &str) -> Result<Note> {
        let name = word.trim_end_matches('?');
        let softenings = word.len() - name.len();
        ensure!(softenings <= 2, "`{word}` is too soft: two `?` at most");
        let volume = FULL_VOLUME - SOFTER * softenings as u8;

        if let Some(drum @ Instrument { voice: Voice::Drum(_, pitch), .. }) = Instrument::named(name) {
            return Ok(Note { instrument: drum, pitch: *pitch, volume });
        }
        let (semitone, suffix) =
            split_letter(name).with_context(|| format!("`{word}` is not a note, a chord or a drum"))?;
        let (instrument, pitch) = if name.starts_with(char::is_uppercase) {
            (chord(suffix)?, LOWEST_ROOT + semitone.rem_euclid(12))
        } else {
            let octave =
                number(suffix, 2..=6).with_context(|| format!("`{word}` needs an octave from 2 to 6"))?;
            let instrument = self.instrument.context("name an instrument first, as in `@flute`")?;
            (instrument, 12 * (octave + 1) + semitone)
        };
        Ok(Note { instrument, pitch: pitch as u8, volume })
    }
}

/// Splits `f#5` into its semitones above C and what follows.
fn split_letter(name: &str) -> Option<(i32, &str)> {
    let (letter, rest) = name.split_at_checked(1)?;
    let natural = "c.d.ef.g.a.b".find(&letter.to_lowercase()).filter(|_| letter != ".")? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", suffix)) => (natural + 1, suffix),
        Some(("b", suffix)) => (natural - 1, suffix),
        _ => (natural, rest),
    })
}

fn chord(suffix: &str) -> Result<&'static Instrument> {
    let name = match suffix {
        "" => "major",
        "m" => "minor",
        "7" => "seventh",
        _ => bail!("a chord ends in `m`, `7` or nothing, not `{suffix}`"),
    };
    Ok(Instrument::named(name).expect("the band has every kind of chord"))
}

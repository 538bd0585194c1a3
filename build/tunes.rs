//! `sfx/tunes/name.xm` becomes `tunes::NAME`. It is what `agb_tracker::include_xm!` would give, but that the notes are
//! resampled, and each is in the ROM once for all tunes.

use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use formats::folder::has_extension;
use quote::ToTokens;
use tunes::Track;

use super::folder::{entries, name_of};

/// The notes are written to files in `out`.
pub fn compile(folder: &Path, out: &Path) -> Result<String> {
    let paths = entries(folder, |path| has_extension(path, "xm"))?;
    let tracks = tunes::as_on_the_cartridge(&paths)?;
    let mut code = String::from(
        "pub mod tunes {\nuse alloc::borrow::Cow;\nuse agb_tracker::__private::{Num, agb_tracker_interop::*};\n",
    );
    let (mut notes, mut slots) = (HashMap::new(), HashMap::new());
    for (path, track) in paths.iter().zip(&tracks) {
        let mut samples = String::new();
        for sample in track.samples.iter() {
            let (note, is_new) = number(&mut notes, &*sample.data);
            if is_new {
                let file = out.join(format!("note_{note}.bin"));
                fs::write(&file, &sample.data)?;
                writeln!(code, "static NOTE_{note}: &[u8] = &super::Aligned(*include_bytes!({file:?})).0;")?;
            }
            write!(
                samples,
                "Sample {{ data: Cow::Borrowed(NOTE_{note}), should_loop: {}, restart_point: {}, \
                 volume: Num::from_raw({}), volume_envelope: {:?}, fadeout: Num::from_raw({}) }},",
                sample.should_loop,
                sample.restart_point,
                sample.volume.to_raw(),
                sample.volume_envelope,
                sample.fadeout.to_raw(),
            )?;
        }
        // Most slots are alike, and a name for each kind spares the compiler much reading.
        let mut rows = String::new();
        for slot in track.pattern_data.iter() {
            let (kind, is_new) = number(&mut slots, format!("{slot:?}"));
            if is_new {
                writeln!(code, "const SLOT_{kind}: PatternSlot = {};", slot.to_token_stream())?;
            }
            write!(rows, "SLOT_{kind},")?;
        }
        code += &track_code(&name_of(path).to_uppercase(), track, &samples, &rows);
    }
    Ok(code + "}\n")
}

/// Its number among those that are known, and whether it has only now become one.
fn number<T: Eq + std::hash::Hash>(known: &mut HashMap<T, usize>, item: T) -> (usize, bool) {
    let next = known.len();
    let number = *known.entry(item).or_insert(next);
    (number, number == next)
}

fn track_code(name: &str, track: &Track, samples: &str, rows: &str) -> String {
    let Track { envelopes, patterns, patterns_to_play, num_channels, ticks_per_step, repeat, .. } = track;
    format!(
        "pub static {name}: Track = {{
            static SAMPLES: &[Sample] = &[{samples}];
            static ENVELOPES: &[Envelope] = &[{}];
            Track {{
                samples: Cow::Borrowed(SAMPLES),
                envelopes: Cow::Borrowed(ENVELOPES),
                pattern_data: Cow::Borrowed(&[{rows}]),
                patterns: Cow::Borrowed(&[{}]),
                patterns_to_play: Cow::Borrowed(&{patterns_to_play:?}),
                frames_per_tick: Num::from_raw({}),
                num_channels: {num_channels},
                ticks_per_step: {ticks_per_step},
                repeat: {repeat},
            }}
        }};\n",
        list(envelopes),
        list(patterns),
        track.frames_per_tick.to_raw(),
    )
}

fn list(items: &[impl ToTokens]) -> String {
    items.iter().map(|item| item.to_token_stream().to_string() + ",").collect()
}

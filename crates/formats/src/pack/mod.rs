//! Folders of levels, and the ROM that they are added to. See `docs/makers/packs.md` and `docs/packs.md`.

mod folder;
mod level;
mod rom;
mod title;

pub use folder::PackFolder;
pub use level::{parse_level, read_level};
pub use rom::{Origin, Rom};
pub use title::FILE_NAME as TITLE_FILE;

use crate::Error;

/// All that is wrong with some files, so that one run can name it all.
#[derive(Debug, Default)]
pub struct Findings {
    /// While there is one, no ROM may be written.
    pub refusals: Vec<Error>,
    /// Faults that stop nothing, such as a round without a proof.
    pub warnings: Vec<Error>,
}

impl Findings {
    /// Keeps a refusal for later.
    pub fn accept<T>(&mut self, outcome: Result<T, Error>) -> Option<T> {
        outcome.map_err(|refusal| self.refusals.push(refusal)).ok()
    }
}

/// Emulators and flash cartridges search the whole ROM for these, to learn which save chip it needs.
fn refuse_chip_markers(bytes: &[u8]) -> Result<(), String> {
    let is_there = |marker: &&str| bytes.windows(marker.len()).any(|text| text == marker.as_bytes());
    ["EEPROM_", "FLASH_", "FLASH512_", "FLASH1M_"].into_iter().find(is_there).map_or(Ok(()), |marker| {
        Err(format!("an emulator would take `{marker}` for a kind of save chip: write it in small letters"))
    })
}

//! A built ROM, and the packs that follow its program.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use logic::level::{LevelKind, MAX_LEVELS, MAX_PACKS, MAX_SETS, Pack};

use super::{Findings, PackFolder};
use crate::Error;

const TITLE: (usize, &[u8]) = (0xA0, b"BOUGHFALL");
/// `crates/gba/src/start.rs` puts this after the header. It is followed by the appendix's offset and its length.
const LABEL: (usize, &[u8]) = (0xCC, b"APPENDIX");
const OFFSET: usize = LABEL.0 + LABEL.1.len();
const LENGTH: usize = OFFSET + 4;

/// How a pack came to be in a [`Rom`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was there already.
    Kept,
    /// No earlier pack had its name.
    Added,
    /// It has taken the place of one with the same name.
    Replaced,
}

/// A program and its packs. Packs can be added and removed, and the program stays as it was built.
#[derive(Clone)]
pub struct Rom {
    program: Vec<u8>,
    packs: Vec<(Vec<u32>, Origin)>,
}

impl Rom {
    /// All that the console can address.
    pub const MAX_BYTES: usize = 32 << 20;

    /// Whether a file that starts so is a ROM of any Boughfall.
    pub fn is_ours(start: &[u8]) -> bool {
        has(start, TITLE)
    }

    /// A damaged pack is left out, with a warning. `path` is only for messages.
    pub fn read_from(file: impl Read, path: &Path, warnings: &mut Vec<Error>) -> Result<Self, Error> {
        let mut program = Vec::new();
        let read = file.take(Self::MAX_BYTES as u64 + 1).read_to_end(&mut program);
        read.map_err(|why| Error::cannot("read", path, why))?;
        let appendix = split_off_appendix(&mut program).map_err(|cause| Error::in_file(path, cause))?;
        let mut rom = Self { program, packs: Vec::new() };
        rom.set_appendix(&appendix, path, warnings);
        Ok(rom)
    }

    /// Takes these packs in place of its own. They are as [`Self::appendix`] gives them, of any build.
    pub fn set_appendix(&mut self, appendix: &[u8], path: &Path, warnings: &mut Vec<Error>) {
        self.packs.clear();
        for pack in Pack::all_in(&words(appendix)) {
            match pack {
                Ok(pack) => self.packs.push((pack.words().into(), Origin::Kept)),
                Err(damaged) => {
                    let cause = format!("its pack {:?} is damaged, and is left out", damaged.name);
                    warnings.push(Error::in_file(path, cause));
                }
            }
        }
    }

    /// Opens a file for [`Self::read_from`].
    pub fn read(path: &Path, warnings: &mut Vec<Error>) -> Result<Self, Error> {
        Self::read_from(File::open(path).map_err(|why| Error::cannot("read", path, why))?, path, warnings)
    }

    /// In the order of the console's list.
    pub fn packs(&self) -> impl Iterator<Item = (Pack<'_>, Origin)> {
        self.packs.iter().map(|(words, origin)| (Pack::trusted(words), *origin))
    }

    /// A line for each pack: its name, what it holds, and how it came to be there.
    pub fn listing(&self) -> impl Iterator<Item = String> {
        self.packs().map(|(pack, origin)| {
            let [rounds, riddles, sets, parcels, vats] = LevelKind::ALL.map(|kind| pack.count_of(kind));
            let origin = match origin {
                Origin::Kept => " (kept)",
                Origin::Added => "",
                Origin::Replaced => " (replaced)",
            };
            let name = pack.name();
            format!(
                "{name}: rounds={rounds} riddles={riddles} sets={sets} parcels={parcels} vats={vats}{origin}"
            )
        })
    }

    /// Takes out the pack with exactly this name, if there is one.
    pub fn remove(&mut self, name: &str) {
        self.packs.retain(|(words, _)| Pack::trusted(words).name() != name);
    }

    /// Each takes the place of a pack with its name, in any letter case, or else comes last. After a refusal the ROM
    /// must not be written.
    pub fn add(&mut self, folders: &[PackFolder], findings: &mut Findings) {
        for (index, folder) in folders.iter().enumerate() {
            let (name, words) = (folder.pack().name(), folder.pack().words().into());
            let has_name = |pack: Pack| pack.name().eq_ignore_ascii_case(name);
            if let Some(twin) = folders[..index].iter().find(|earlier| has_name(earlier.pack())) {
                let cause =
                    format!("{} is also named {name:?}: change one in its pack.txt", twin.path.display());
                findings.refusals.push(Error::in_file(&folder.path, cause));
            }
            match self.packs.iter_mut().find(|(old, _)| has_name(Pack::trusted(old))) {
                Some(old) => *old = (words, Origin::Replaced),
                None => self.packs.push((words, Origin::Added)),
            }
        }
        if let (Some(last), Err(cause)) = (folders.last(), self.check_limits()) {
            findings.refusals.push(Error::in_file(&last.path, cause));
        }
    }

    /// Within the first three, the packs take a few megabytes at most. So only an odd program meets the last.
    fn check_limits(&self) -> Result<(), String> {
        let sum = |count: fn(Pack) -> usize| self.packs().map(|(pack, _)| count(pack)).sum();
        let limits = [
            ("packs", self.packs.len(), MAX_PACKS),
            ("levels", sum(|pack| pack.len()), MAX_LEVELS),
            ("figure sets", sum(|pack| pack.count_of(LevelKind::Set)), MAX_SETS),
            ("bytes", self.program.len() + sum(|pack| size_of_val(pack.words())), Self::MAX_BYTES),
        ];
        limits.into_iter().find(|(_, count, most)| count > most).map_or(Ok(()), |(what, count, most)| {
            Err(format!("the ROM would be given {count} {what}, and it holds {most}"))
        })
    }

    /// The packs, as they follow the program.
    pub fn appendix(&self) -> Vec<u8> {
        self.packs.iter().flat_map(|(words, _)| bytemuck::cast_slice(words)).copied().collect()
    }

    /// The whole `.gba` file, with the length of the packs written after its header.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [&self.program[..], &self.appendix()].concat();
        let length = (bytes.len() - self.program.len()) as u32;
        bytes[LENGTH..LENGTH + 4].copy_from_slice(&length.to_le_bytes());
        bytes
    }
}

/// Leaves the program alone in `rom`.
fn split_off_appendix(rom: &mut Vec<u8>) -> Result<Vec<u8>, &'static str> {
    const CUT_SHORT: &str = "the ROM is cut short: copy or download it again";
    if !Rom::is_ours(rom) || rom.len() > Rom::MAX_BYTES {
        return Err("this is not a Boughfall ROM: give the .gba file first, and then the folders");
    }
    let number = |at: usize| Some(u32::from_le_bytes(*rom.get(at..)?.first_chunk()?) as usize);
    let (offset, length) = number(OFFSET).zip(number(LENGTH)).ok_or(CUT_SHORT)?;
    if !has(rom, LABEL) {
        return Err("this Boughfall is from before packs: use the ROM that came with this tool");
    }
    if !(LENGTH + 4..=rom.len()).contains(&offset) {
        return Err(CUT_SHORT);
    }
    let mut appendix = rom.split_off(offset);
    // The program's own levels are packs too, and show which version it reads.
    if !Pack::all_in(&words(rom)).any(|pack| pack.is_ok()) {
        return Err("this Boughfall reads another version of packs: use the tool that came with it");
    }
    // Flashing tools fill a ROM up, and patchers add code of their own.
    if appendix.split_off(length.min(appendix.len())).iter().any(|byte| ![0x00, 0xFF].contains(byte)) {
        return Err("something else has been added to its end: pack a fresh ROM, and patch it afterwards");
    }
    Ok(appendix)
}

fn has(rom: &[u8], (at, text): (usize, &[u8])) -> bool {
    rom.get(at..).is_some_and(|rest| rest.starts_with(text))
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytemuck::pod_collect_to_vec(bytes)
}

//! A save file of either format and any chip, read and written by the console's own code. The tool and the browser
//! page share it.
//!
//! ```
//! use std::path::Path;
//!
//! use boughfall_save_file::SaveFile;
//! use logic::profile::WorkshopRound;
//!
//! let file = formats::round::parse_level("name: Low Branch\nwidth: 8\nsag: 6\n...AA...", "low.round")?;
//! let path = Path::new("boughfall.sav");
//! let mut save = SaveFile::blank(path);
//! save.put(save.free_slot()?, WorkshopRound::new(&file.level(), false))?;
//!
//! let read_again = SaveFile::read_from(&save.to_bytes()[..], path)?;
//! let names: Vec<_> = read_again.slots().filter_map(|held| Some(held.round()?.name())).collect();
//! assert_eq!(names, ["Low Branch"]);
//! # Ok::<(), formats::Error>(())
//! ```

#![warn(missing_docs)]

pub mod shipped;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use formats::Error;
use logic::level::LevelId;
use logic::profile::{Profile, RecordKind, SlotTrouble, WorkshopRound};
use logic::save::{self as format_1, Made, SAVE_BYTES, WORKSHOP_SLOTS};
use save::{Chip, ChipKind, Model, Step, Store};
use shipped::SHIPPED;

/// As large as a ROM can be. Emulators pad a save to far less, and a device may never end.
const MAX_MEGABYTES: usize = 32;
/// Room for what an emulator adds to the end of a save, such as the state of a clock.
const MAX_TRAILER_BYTES: usize = 512;
/// What memory holds before it is written, and what emulators fill up a short file with.
const ERASED: u8 = 0xFF;

/// Emulators may take a file of up to this size for an EEPROM's.
const LARGEST_EEPROM: usize = 8 * 1024;

/// What a slot holds.
#[derive(Clone, Copy)]
pub enum Held<'a> {
    /// The slot is free, though a draft may be meant for it.
    Nothing,
    /// A whole round, cleared or not.
    Round(&'a WorkshopRound),
    /// A record that can no longer be read.
    Damaged,
    /// A later version's record, which must be left as it is.
    Newer,
}

impl<'a> Held<'a> {
    /// In a word, unless it is empty.
    pub fn state(self) -> Option<&'static str> {
        match self {
            Self::Nothing => None,
            Self::Round(made) => Some(if made.cleared { "cleared" } else { "uncleared" }),
            Self::Damaged => Some("damaged"),
            Self::Newer => Some("newer"),
        }
    }

    /// Nothing for a slot that is empty or cannot be read.
    pub fn round(self) -> Option<&'a WorkshopRound> {
        if let Self::Round(made) = self { Some(made) } else { None }
    }
}

/// How a save is laid out. `docs/saves.md` describes both formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Nothing has been saved yet. The first write makes it format 2.
    Blank,
    /// As release 0.1.0 writes it.
    One,
    /// Also while the migration is under way.
    Two,
}

/// A save in memory. Changes reach no file: [`Self::to_bytes`] gives what to write.
pub struct SaveFile<'a> {
    path: &'a Path,
    /// The file as it was read, of any size.
    bytes: Vec<u8>,
    format: Format,
    chip: Model,
    profile: Profile,
    has_changed: bool,
}

impl<'a> SaveFile<'a> {
    /// Opens a file for [`Self::read_from`].
    pub fn read(path: &'a Path) -> Result<Self, Error> {
        Self::read_from(File::open(path).map_err(|why| Error::cannot("read", path, why))?, path)
    }

    /// Reads a file that is open already. `path` is only for messages.
    pub fn read_from(file: impl Read, path: &'a Path) -> Result<Self, Error> {
        const MAX_BYTES: usize = MAX_MEGABYTES << 20;
        let refusal = |reason: &str| Error::in_file(path, format!("it is not a Boughfall save: {reason}"));
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|why| Error::cannot("read", path, why))?;
        if bytes.len() > MAX_BYTES {
            return Err(refusal(&format!("it is larger than {MAX_MEGABYTES} MB")));
        }
        let mut chip = chip_for(&bytes);
        let format = if !Store::open(&mut chip).is_new() {
            Format::Two
        } else if format_1::has_any_record(&first_32_kb(&chip)) {
            Format::One
        } else if is_blank(&bytes) {
            // The game writes nothing until there is something to keep.
            Format::Blank
        } else {
            return Err(refusal("it holds none of the game's records"));
        };
        Ok(Self::load(path, bytes, format, chip))
    }

    /// What an empty file at `path` would be.
    pub fn blank(path: &'a Path) -> Self {
        Self::load(path, Vec::new(), Format::Blank, chip_for(&[]))
    }

    fn load(path: &'a Path, bytes: Vec<u8>, format: Format, mut chip: Model) -> Self {
        let mut profile = Profile::default();
        profile.load(&mut chip, SHIPPED.stored_sets);
        Self { path, bytes, format, chip, profile, has_changed: false }
    }

    /// As it was read, unless it has been [migrated](Self::migrate) since.
    pub fn format(&self) -> Format {
        self.format
    }

    /// All that it holds, as the game would load it.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Does now what the game would do in its first seconds, so that the save is in format 2.
    pub fn migrate(&mut self) {
        while self.profile.step(&mut self.chip) != Step::Idle {}
        if self.is_format_1() {
            (self.format, self.has_changed) = (Format::Two, true);
        }
    }

    /// As 32 KB of SRAM holds it, whichever chip it came from.
    pub fn into_sram(mut self) -> Vec<u8> {
        if self.chip.kind() == ChipKind::Sram {
            return self.chip.image().into();
        }
        // Only the store's own pages can be moved.
        self.migrate();
        Store::open(&mut self.chip).image_for_sram(&mut self.chip)
    }

    /// The Workshop's, from the first, with the empty ones.
    pub fn slots(&self) -> impl Iterator<Item = Held<'_>> {
        self.profile.workshop.iter().enumerate().map(|(index, made)| {
            match (&**made, self.profile.workshop_trouble(index)) {
                (Some(made), _) => Held::Round(made),
                (None, None) => Held::Nothing,
                (None, Some(SlotTrouble::Newer)) => Held::Newer,
                (None, Some(_)) => Held::Damaged,
            }
        })
    }

    /// Whether the game had saved nothing in it when it was read.
    pub fn is_blank(&self) -> bool {
        self.format == Format::Blank
    }

    /// Whether it is still as release 0.1.0 reads it, which has no place for twists or a maker.
    pub fn is_format_1(&self) -> bool {
        self.format == Format::One
    }

    /// Since it was read.
    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// Whether a full save has given one up, to make room for what was written.
    pub fn has_lost_a_replay(&self) -> bool {
        self.profile.troubles().not_kept.contains(&RecordKind::Replay)
    }

    /// The first slot whose round plays as this level.
    pub fn find(&self, id: LevelId) -> Option<(usize, WorkshopRound)> {
        let mut rounds =
            self.slots().enumerate().filter_map(|(index, held)| Some((index, held.round()?.clone())));
        rounds.find(|(_, round)| LevelId::of_round_level(&round.level()) == id)
    }

    /// Writes a round into a slot, from 0. A save of format 1 stays so, for the release that wrote it.
    ///
    /// # Panics
    /// If the save is of format 1, and that cannot hold the round.
    pub fn put(&mut self, index: usize, round: WorkshopRound) -> Result<(), Error> {
        let made = round.in_format_1();
        // Not by `put_round`: a draft for this slot stays.
        *self.profile.workshop[index].edit() = Some(round);
        self.has_changed = true;
        if self.is_format_1() {
            self.put_in_format_1(index, made.expect("format 1 can hold the round"));
            return Ok(());
        }
        while self.profile.has_unwritten_changes() {
            self.profile.step(&mut self.chip);
        }
        let troubles = self.profile.troubles();
        if troubles.cannot_write || troubles.not_kept.contains(&RecordKind::WorkshopRound) {
            return Err(Error::in_file(self.path, "the save is full: delete a Workshop round in the game"));
        }
        Ok(())
    }

    fn put_in_format_1(&mut self, index: usize, made: Made) {
        let (mut memory, slot) = (first_32_kb(&self.chip), format_1::Slot::Workshop(index as u8));
        let mut store = format_1::Store::default();
        store.open(&memory);
        store.load::<Option<Made>>(&memory, slot, |_| true);
        store.begin(slot, &Some(made));
        while store.is_busy() {
            store.step(&mut memory);
        }
        self.chip.write(0, &memory);
    }

    /// Of the size that the file had, unless that is too short for what it now holds.
    pub fn to_bytes(&self) -> Vec<u8> {
        let image = self.chip.image();
        let (stored, missing) = image.split_at(self.bytes.len().min(image.len()));
        if self.bytes.len() > LARGEST_EEPROM && missing.iter().all(|&byte| byte == ERASED) {
            [stored, &self.bytes[stored.len()..]].concat()
        } else {
            image.into()
        }
    }

    /// Not the one that a draft is meant for: keeping the draft would write over the new round.
    pub fn free_slot(&self) -> Result<usize, Error> {
        let drafted = self.profile.draft.as_ref().map(|draft| usize::from(draft.slot));
        let empty: Vec<_> =
            (0..).zip(self.slots()).filter(|(_, it)| it.state().is_none()).map(|(at, _)| at).collect();
        empty.iter().copied().find(|&index| Some(index) != drafted).ok_or_else(|| {
            let cause = match empty.first() {
                Some(index) => format!("the Workshop is full: its last slot, {}, has a draft", index + 1),
                None => format!("the Workshop's {WORKSHOP_SLOTS} slots are full: empty one in the game"),
            };
            Error::in_file(self.path, cause)
        })
    }
}

/// A file's size does not tell its chip, since emulators pad SRAM. It is flash only if a record lies past the
/// first 32 KB. Otherwise nothing is written there either, so that it goes on opening as both.
fn chip_for(bytes: &[u8]) -> Model {
    let mut flash = Model::with_image(ChipKind::Flash64, bytes);
    if Store::open(&mut flash).fits_sram() { Model::with_image(ChipKind::Sram, bytes) } else { flash }
}

fn first_32_kb(chip: &Model) -> [u8; SAVE_BYTES] {
    *chip.image().first_chunk().expect("no chip is smaller")
}

/// The padding counts too: a disc image, or another game's larger save, may be blank for its first 32 KB.
fn is_blank(bytes: &[u8]) -> bool {
    let before_trailer = bytes.len().saturating_sub(MAX_TRAILER_BYTES).max(SAVE_BYTES);
    bytes.iter().take(before_trailer).all(|byte| [0, ERASED].contains(byte))
}

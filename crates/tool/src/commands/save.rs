use std::path::{Path, PathBuf};

use formats::{Error, round, text};
use logic::profile::WorkshopRound;
use logic::save::WORKSHOP_SLOTS;

use crate::report::Report;
use crate::rewrite::LockedFile;
use crate::save_file::{Held, SaveFile, summary};

/// Show a save file, or list, import or export its Workshop's rounds
#[derive(clap::Subcommand)]
pub enum Save {
    /// Print all that it holds, as one JSON object
    Show {
        /// A save file, from an emulator or a flash cart
        sav: PathBuf,
    },
    /// Print a line for each slot that is not empty
    List {
        /// A save file, from an emulator or a flash cart
        sav: PathBuf,
    },
    /// Put a round in the first free slot, and print that slot's number
    Import {
        /// A save file, from an emulator or a flash cart
        sav: PathBuf,
        /// A round file. If its proof wins, it counts as cleared
        round: PathBuf,
    },
    /// Print the round in a slot
    Export {
        /// A save file, from an emulator or a flash cart
        sav: PathBuf,
        /// From 1 to 16
        #[arg(allow_negative_numbers = true)]
        slot: i64,
    },
}

impl Save {
    pub fn run(&self, report: &mut Report) {
        let outcome = match self {
            Self::Show { sav } => SaveFile::read(sav).map(|save| format!("{:#}\n", summary(&save))),
            Self::List { sav } => list(sav),
            Self::Import { sav, round } => import(sav, round, report),
            Self::Export { sav, slot } => export(sav, *slot),
        };
        report.add(outcome);
    }
}

fn list(path: &Path) -> Result<String, Error> {
    let line = |(number, held): (usize, Held)| {
        let name = held.round().map(|made| format!(" {}", made.name())).unwrap_or_default();
        Some(format!("{number} {}{name}\n", held.state()?))
    };
    Ok((1..).zip(SaveFile::read(path)?.slots()).filter_map(line).collect())
}

fn import(path: &Path, round: &Path, report: &Report) -> Result<String, Error> {
    // The round may come through a slow pipe, which must not hold up other imports.
    let file = text::read(round).and_then(|text| round::parse_with_basket(&text, round, "a Workshop slot"));
    let locked = LockedFile::open(path)?;
    let mut save = SaveFile::read_from(locked.contents(), path)?;
    let file = file?;
    let added = save.add(WorkshopRound::new(&file.level(), file.proof_wins()))?;
    locked.replace(&save.to_bytes())?;
    if added.has_cost_a_replay {
        report.warn(&Error::in_file(path, "the save was full, so a replay has given way"));
    }
    Ok(format!("slot={}\n", added.index + 1))
}

fn export(path: &Path, number: i64) -> Result<String, Error> {
    let save = SaveFile::read(path)?;
    let cause = match (1..).zip(save.slots()).find_map(|(slot, held)| (slot == number).then_some(held)) {
        Some(Held::Round(made)) => return Ok(round::print_made(made.round())),
        Some(Held::Nothing) => format!("slot {number} is empty"),
        Some(Held::Damaged) => format!("slot {number} is damaged"),
        Some(Held::Newer) => format!("slot {number} was written by a later Boughfall"),
        None => format!("there is no slot {number}: they go from 1 to {WORKSHOP_SLOTS}"),
    };
    Err(Error::in_file(path, cause))
}

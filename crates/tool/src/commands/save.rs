use std::path::{Path, PathBuf};

use formats::{Error, round};
use logic::save::WORKSHOP_SLOTS;
use logic::share::SharedRound;
use save_file::{Held, SaveFile};

use super::import;
use crate::report::Report;
use crate::save_summary::summary;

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
    /// Put rounds in the first free slots, and print each one's slot
    Import {
        /// A save file, from an emulator or a flash cart. It is made if there is none
        sav: PathBuf,
        /// Round files: all are imported, or none. One whose proof wins counts as cleared
        #[arg(required = true, value_name = "ROUND")]
        rounds: Vec<PathBuf>,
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
            Self::Import { sav, rounds } => return import::run(sav, rounds, report),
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

fn export(path: &Path, number: i64) -> Result<String, Error> {
    let save = SaveFile::read(path)?;
    let cause = match (1..).zip(save.slots()).find_map(|(slot, held)| (slot == number).then_some(held)) {
        Some(Held::Round(made)) => {
            return Ok(round::print_shared(&SharedRound {
                level: made.level(),
                maker: made.maker.unwrap_or_default(),
            }));
        }
        Some(Held::Nothing) => format!("slot {number} is empty"),
        Some(Held::Damaged) => format!("slot {number} is damaged"),
        Some(Held::Newer) => format!("slot {number} was written by a later Boughfall"),
        None => format!("there is no slot {number}: they go from 1 to {WORKSHOP_SLOTS}"),
    };
    Err(Error::in_file(path, cause))
}

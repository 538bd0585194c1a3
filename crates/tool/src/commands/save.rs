use std::path::{Path, PathBuf};

use formats::Error;
use formats::round::{self, RoundFile};
use logic::Verdict;
use logic::bough::Game;
use logic::save::{Made, WORKSHOP_SLOTS};

use crate::report::Report;
use crate::rewrite::LockedFile;
use crate::save_file::{Held, SaveFile};

/// List, import or export the Workshop's rounds in a save file
#[derive(clap::Subcommand)]
pub enum Save {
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
        report.add(match self {
            Self::List { sav } => list(sav),
            Self::Import { sav, round } => import(sav, round),
            Self::Export { sav, slot } => export(sav, *slot),
        });
    }
}

fn list(path: &Path) -> Result<String, Error> {
    let line = |(number, held): (usize, &Held)| match held {
        Held::Nothing => None,
        Held::Round(made) => {
            Some(format!("{number} {} {}\n", if made.cleared { "cleared" } else { "uncleared" }, made.name()))
        }
        Held::Damaged => Some(format!("{number} damaged\n")),
        Held::Newer => Some(format!("{number} newer\n")),
    };
    Ok((1..).zip(&SaveFile::read(path)?.slots).filter_map(line).collect())
}

fn import(path: &Path, round: &Path) -> Result<String, Error> {
    // The round may come through a slow pipe, which must not hold up other imports.
    let round = round::read(round);
    let locked = LockedFile::open(path)?;
    let mut save = SaveFile::read_from(locked.contents(), path)?;
    let RoundFile { round, proof } = round?;
    let mut game = Game::new(&round);
    let cleared =
        proof.into_iter().all(|turn| game.play(turn).is_some()) && game.verdict() == Some(Verdict::Won);
    let index = save.add(Made::new(&round, cleared))?;
    locked.replace(&save.to_bytes())?;
    Ok(format!("slot={}\n", index + 1))
}

fn export(path: &Path, number: i64) -> Result<String, Error> {
    let save = SaveFile::read(path)?;
    let cause = match (1..).zip(&save.slots).find_map(|(slot, held)| (slot == number).then_some(held)) {
        Some(Held::Round(made)) => return Ok(round::print_made(made.round())),
        Some(Held::Nothing) => format!("slot {number} is empty"),
        Some(Held::Damaged) => format!("slot {number} is damaged"),
        Some(Held::Newer) => format!("slot {number} was written by a later Boughfall"),
        None => format!("there is no slot {number}: they go from 1 to {WORKSHOP_SLOTS}"),
    };
    Err(Error::in_file(path, cause))
}

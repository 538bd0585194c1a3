use std::path::{Path, PathBuf};

use formats::Error;
use formats::pack::{Findings, PackFolder, Rom};
use logic::level::{MAX_LEVELS, MAX_PACKS, MAX_SETS};

use crate::output::OutputKind;
use crate::report::Report;
use crate::rewrite::{self, LockedFile};

/// Add folders of rounds, riddles, figure sets, parcels and vats to a built ROM
#[derive(clap::Args)]
#[command(after_help = format!(
    "A ROM holds up to {MAX_LEVELS} levels in up to {MAX_PACKS} packs, and up to {MAX_SETS} of them may be figure sets."
))]
pub struct Pack {
    /// Boughfall's .gba file. The packs that it has stay, unless a folder has the name of one
    rom: PathBuf,
    /// Each becomes a pack, with the name in its pack.txt or else its own
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
    /// The ROM to write
    #[arg(short, long, value_name = "OUT", required_unless_present = "in_place")]
    output: Option<PathBuf>,
    /// Write over ROM itself
    #[arg(long)]
    in_place: bool,
}

impl Pack {
    pub fn run(&self, report: &mut Report) {
        let mut findings = Findings::default();
        let lines = self.pack(&mut findings);
        findings.warnings.iter().for_each(|warning| report.warn(warning));
        findings.refusals.iter().for_each(|refusal| report.fail(refusal));
        if let Some(lines) = lines {
            report.add(Ok(lines));
        }
    }

    fn pack(&self, findings: &mut Findings) -> Option<String> {
        let folders: Vec<_> =
            self.folders.iter().filter_map(|path| PackFolder::read(path, findings)).collect();
        let output = self.output.as_deref().unwrap_or(&self.rom);
        // Before the ROM is read, so that runs which change one file take turns and lose no pack.
        let locked = findings.accept(self.claim(output));
        let rom = match &locked {
            Some(Some(locked)) if self.in_place => {
                Rom::read_from(locked.contents(), output, &mut findings.warnings)
            }
            _ => Rom::read(&self.rom, &mut findings.warnings),
        };
        let mut rom = findings.accept(rom)?;
        rom.add(&folders, findings);
        let written = match locked.filter(|_| findings.refusals.is_empty())? {
            Some(locked) => locked.replace(&rom.to_bytes()),
            None => rewrite::create(output, &rom.to_bytes()),
        };
        findings.accept(written).map(|()| rom.listing().map(|line| line + "\n").collect())
    }

    /// Locks the output, if it is there already.
    fn claim<'a>(&self, output: &'a Path) -> Result<Option<LockedFile<'a>>, Error> {
        let is_input = output == self.rom || same_file::is_same_file(output, &self.rom).unwrap_or(false);
        let cause = match (is_input, self.in_place) {
            (true, false) => "it is the ROM that is being read: give -o another name, or add --in-place",
            (false, true) => "--in-place writes over the ROM that is being read, and this is another file",
            (true, true) => return LockedFile::open(output).map(Some),
            (false, false) => {
                OutputKind::Rom.check_destination(output)?;
                return output.exists().then(|| LockedFile::open(output)).transpose();
            }
        };
        Err(Error::in_file(output, cause))
    }
}

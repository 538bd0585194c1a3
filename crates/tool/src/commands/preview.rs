use std::path::PathBuf;

use formats::Error;

use crate::contact_sheet;
use crate::output::OutputKind;
use crate::puzzle::Puzzle;
use crate::report::Report;

/// Draw rounds, parcels, boards and figure sets side by side in a PNG, with the game's art
#[derive(clap::Args)]
pub struct Preview {
    /// The picture to write
    #[arg(short, long, value_name = "FILE", default_value = "preview.png")]
    output: PathBuf,
    /// Levels in each row
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..))]
    columns: u8,
    /// Round files, parcels, boards and figure sets
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Preview {
    pub fn run(&self, report: &mut Report) {
        if let Err(refusal) = OutputKind::Png.check_destination(&self.output) {
            return report.fail(refusal);
        }
        let read = |path: &PathBuf| {
            Puzzle::read_and_warn(path, report).map_err(|refusal| report.add(Err(refusal))).ok()
        };
        let puzzles: Vec<_> = self.files.iter().filter_map(read).collect();
        if !puzzles.is_empty() {
            let written = contact_sheet::draw(&puzzles, self.columns.into()).write(&self.output);
            let refusal = |why| Error::cannot("write", &self.output, why);
            report.add(written.map(|()| format!("{}\n", self.output.display())).map_err(refusal));
        }
    }
}

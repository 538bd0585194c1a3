use std::path::PathBuf;

use formats::{Error, round};

use crate::contact_sheet;
use crate::output::OutputKind;
use crate::report::Report;

/// Draw rounds side by side in a PNG, with the game's art
#[derive(clap::Args)]
pub struct Preview {
    /// The picture to write
    #[arg(short, long, value_name = "FILE", default_value = "preview.png")]
    output: PathBuf,
    /// Rounds in each row
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..))]
    columns: u8,
    /// Round files
    #[arg(required = true, value_name = "ROUND")]
    rounds: Vec<PathBuf>,
}

impl Preview {
    pub fn run(&self, report: &mut Report) {
        if let Err(refusal) = OutputKind::Png.check_destination(&self.output) {
            return report.fail(refusal);
        }
        let read = |path| round::read_level(path).map_err(|refusal| report.add(Err(refusal))).ok();
        let rounds: Vec<_> = self.rounds.iter().filter_map(read).collect();
        if !rounds.is_empty() {
            let written = contact_sheet::draw(&rounds, self.columns.into()).write(&self.output);
            let refusal = |why| Error::cannot("write", &self.output, why);
            report.add(written.map(|()| format!("{}\n", self.output.display())).map_err(refusal));
        }
    }
}

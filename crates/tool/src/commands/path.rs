use formats::year::YearRound;
use save_file::shipped;

use crate::report::Report;

/// Print a line for each stop of the main path through Seasons: its name, a tab, and its twist
#[derive(clap::Args)]
pub struct Path {
    /// Print the stops' files instead, from the root of the project
    #[arg(long)]
    files: bool,
}

impl Path {
    pub fn run(&self, report: &mut Report) {
        report.add(shipped::year().map(|year| year.stops().map(|stop| self.line(stop)).collect()));
    }

    fn line(&self, YearRound { path, file }: &YearRound) -> String {
        if self.files {
            format!("levels/{path}\n")
        } else {
            format!("{}\t{}\n", file.round.name, file.level().twists)
        }
    }
}

use std::path::PathBuf;

use formats::Error;
use formats::figures::SetFile;

use crate::puzzle::Puzzle;
use crate::report::Report;

/// Print the canonical form of a round, a parcel or a board, or a figure set's summary, or say what is wrong with it
#[derive(clap::Args)]
pub struct Check {
    /// Round files, parcels, boards and figure sets
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub fn run(&self, report: &mut Report) {
        for path in &self.files {
            let outcome = Puzzle::read_and_warn(path, report).and_then(|puzzle| check(&puzzle));
            report.add(outcome);
        }
    }
}

/// A parcel may have no proof yet, but one that it has must win. So with a board and its gold.
fn check(puzzle: &Puzzle) -> Result<String, Error> {
    match puzzle {
        Puzzle::Round(file) => Ok(file.to_string()),
        Puzzle::Parcel(file) if file.has_proof() => file.proven().map(|_| file.to_string()),
        Puzzle::Parcel(file) => Ok(file.to_string()),
        Puzzle::Board(file) if file.has_gold() => file.vintage().map(|_| file.to_string()),
        Puzzle::Board(file) => Ok(file.to_string()),
        Puzzle::Set(file) => Ok(summary(file)),
    }
}

fn summary(SetFile { set, figure_names, .. }: &SetFile) -> String {
    let mut summary = format!("grid {}x{}\n", set.columns, set.rows);
    for (figure, name) in set.figures.iter().zip(figure_names) {
        summary += &format!("figure {name} cells={}\n", figure.blocks.len());
    }
    summary
}

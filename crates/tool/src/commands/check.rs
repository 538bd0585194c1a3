use std::path::{Path, PathBuf};

use formats::figures::{self, SetFile};
use formats::{Error, text};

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
            let outcome = check(path, report);
            report.add(outcome);
        }
    }
}

fn check(path: &Path, report: &Report) -> Result<String, Error> {
    // Read once only: the path may be a pipe.
    let text = text::read(path)?;
    if !figures::is_set(path, &text) {
        return canonical_form(&Puzzle::parse(&text, path)?);
    }
    let file = figures::parse(&text, path)?;
    for warning in &file.warnings {
        report.warn(warning);
    }
    Ok(summary(&file))
}

/// A parcel may have no proof yet, but one that it has must win. So with a board and its gold.
fn canonical_form(puzzle: &Puzzle) -> Result<String, Error> {
    match puzzle {
        Puzzle::Round(file) => Ok(file.to_string()),
        Puzzle::Parcel(file) if file.has_proof() => file.proven().map(|_| file.to_string()),
        Puzzle::Parcel(file) => Ok(file.to_string()),
        Puzzle::Board(file) if file.has_gold() => file.vintage().map(|_| file.to_string()),
        Puzzle::Board(file) => Ok(file.to_string()),
    }
}

fn summary(SetFile { set, figure_names, .. }: &SetFile) -> String {
    let mut summary = format!("grid {}x{}\n", set.columns, set.rows);
    for (figure, name) in set.figures.iter().zip(figure_names) {
        summary += &format!("figure {name} cells={}\n", figure.blocks.len());
    }
    summary
}

use std::path::{Path, PathBuf};

use formats::Error;
use formats::round::{self, Proof};
use formats::text::TextFile;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use logic::bough::{Move, Round, Rule};

use crate::rating::{self, Rating};
use crate::report::Report;
use crate::rewrite::LockedFile;
use crate::solver;

/// Find a way to win each round, with shots that a person can make
#[derive(clap::Args)]
pub struct Solve {
    /// Set par and proof in each file, and keep the rest of it as it is
    #[arg(long)]
    write: bool,
    /// Games to keep after each shot: more find shorter wins, and 1 never plans ahead
    #[arg(long, value_name = "GAMES", default_value_t = 300, value_parser = clap::value_parser!(u16).range(1..))]
    beam: u16,
    /// Round files
    #[arg(required = true, value_name = "ROUND")]
    rounds: Vec<PathBuf>,
}

impl Solve {
    pub fn run(&self, report: &mut Report) {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("a fixed template");
        let progress = ProgressBar::new(self.rounds.len() as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        for path in &self.rounds {
            let outcome = self.solve(path, &progress);
            progress.suspend(|| report.add(outcome));
            progress.inc(1);
        }
    }

    fn solve(&self, path: &Path, progress: &ProgressBar) -> Result<String, Error> {
        let round = round::read(path)?.round;

        let show_shot = |shot| progress.set_message(format!("{}: shot {shot}", round.name));
        let proof = solver::solve(&round, self.beam.into(), show_shot)
            .ok_or_else(|| Error::in_file(path, format!("found no way to win with --beam {}", self.beam)))?;

        if self.write {
            write_solution(path, &round, &proof)?;
        }
        let heading = if self.rounds.len() > 1 { format!("{}\n", path.display()) } else { String::new() };
        Ok(format!("{heading}{}\nshots={}\n", Proof(&proof), proof.len()))
    }
}

/// Reads the file again, since its author may have gone on editing during a long search.
fn write_solution(path: &Path, solved: &Round, proof: &[Move]) -> Result<(), Error> {
    let par = par(solved, proof.len());
    let locked = LockedFile::open(path)?;
    let mut file = TextFile::read_from(locked.contents(), path)?;
    let Round { board, rule, .. } = round::parse(&file.text, path)?.round;
    if board != solved.board || rule != solved.rule {
        return Err(Error::in_file(path, "the round was changed during the search: solve it again"));
    }
    file.text = round::with_solution(&file.text, par, proof);
    locked.replace(&file.to_bytes())
}

/// The solver knows the whole deal, and a player does only in a riddle. Elsewhere par leaves some room, and
/// is no fewer shots than the best tenth of the simple player's wins take.
fn par(round: &Round, proof_shots: usize) -> u8 {
    let par = match round.rule {
        Rule::Shots(_) => proof_shots,
        Rule::Sag(_) => {
            let good_game = Rating::of(round, rating::GAMES).shots_at(10).unwrap_or(0);
            (proof_shots + proof_shots / 3 + 1).max(good_game.into())
        }
    };
    par.try_into().unwrap_or(u8::MAX)
}

use std::path::{Path, PathBuf};

use formats::Error;
use formats::parcel::{self, Route};
use formats::round::{self, LevelFile, Turns};
use formats::text::TextFile;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use logic::bough::Rule;
use logic::bough::basket::Turn;
use logic::bough::twist::TwistGame;
use logic::cartload::parcel::{Parcel, Press};
use logic::level::LevelId;

use crate::puzzle::Puzzle;
use crate::rating::{self, Rating};
use crate::report::Report;
use crate::rewrite::LockedFile;
use crate::{parcel_solver, solver};

/// Find a way to win each round, with shots that a person can make, and every way to empty each parcel
#[derive(clap::Args)]
pub struct Solve {
    /// Set each file's proof, and a round's par, and keep the rest of it as it is
    #[arg(long)]
    write: bool,
    /// Games to keep after each shot: more find shorter wins, and 1 never plans ahead
    #[arg(long, value_name = "GAMES", default_value_t = 300, value_parser = clap::value_parser!(u16).range(1..))]
    beam: u16,
    /// Shoot no gift, as if each round said `basket: no`
    #[arg(long)]
    no_basket: bool,
    /// Positions of a parcel to look at before giving up, in thousands
    #[arg(long, value_name = "THOUSANDS", default_value_t = 3000, value_parser = clap::value_parser!(u16).range(1..))]
    effort: u16,
    /// Round files and parcels
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Solve {
    pub fn run(&self, report: &mut Report) {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("a fixed template");
        let progress =
            ProgressBar::new(self.files.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        for path in &self.files {
            let outcome = self.solve(path, &progress);
            progress.suspend(|| report.add(outcome));
            progress.inc(1);
        }
    }

    fn solve(&self, path: &Path, progress: &ProgressBar) -> Result<String, Error> {
        let result = match Puzzle::read(path)? {
            Puzzle::Round(file) => self.solve_round(path, &file, progress)?,
            Puzzle::Parcel(file) => self.solve_parcel(path, &file.parcel, progress)?,
            Puzzle::Board(_) => {
                return Err(Error::in_file(path, "a board is played for points: give it to `best`"));
            }
            Puzzle::Set(_) => {
                return Err(Error::in_file(path, "a figure set has nothing to solve: give it to `check`"));
            }
        };
        let heading = if self.files.len() > 1 { format!("{}\n", path.display()) } else { String::new() };
        Ok(heading + &result)
    }

    fn solve_parcel(&self, path: &Path, parcel: &Parcel, progress: &ProgressBar) -> Result<String, Error> {
        progress.set_message(parcel.name.to_string());
        let solutions = parcel_solver::solve(parcel, usize::from(self.effort) * 1000)
            .map_err(|failure| Error::in_file(path, failure))?;
        if self.write {
            write_proof(path, parcel, &solutions.plainest)?;
        }
        let routes: String = Route::all(&solutions.plainest).map(|route| format!("{route}\n")).collect();
        Ok(format!("{routes}solutions={} tries={:.1}\n", solutions.count, solutions.tries()))
    }

    fn solve_round(&self, path: &Path, file: &LevelFile, progress: &ProgressBar) -> Result<String, Error> {
        let search = |start: TwistGame| {
            let show_shot = |shot| progress.set_message(format!("{}: shot {shot}", file.round.name));
            solver::solve(&start, self.beam.into(), show_shot).map(|proof| Win { start, proof })
        };

        let with_basket = Some(file.begin())
            .filter(|game| game.basket_game().basket().is_some() && !self.no_basket)
            .and_then(search);
        // A narrow beam may find a win only when no gift leads it astray.
        let needs_plain = self.write && file.twists.is_plain() || with_basket.is_none();
        let plain = needs_plain.then(|| search(file.without_basket())).flatten();
        let win = [&with_basket, &plain]
            .into_iter()
            .find_map(Option::as_ref)
            .ok_or_else(|| Error::in_file(path, format!("found no way to win with --beam {}", self.beam)))?;
        let proof = &win.proof;

        if self.write {
            // A plain round's par asks for no gift unless the round does, so it is the same with a basket and without.
            let par = plain.as_ref().unwrap_or(win).par().max(proof.len());
            write_solution(path, file, par.try_into().unwrap_or(u8::MAX), proof)?;
        }
        Ok(format!("{}\nshots={}\n", Turns(proof), proof.len()))
    }
}

/// Reads the file again, since its author may have gone on editing during a long search.
fn write_solution(path: &Path, solved: &LevelFile, par: u8, proof: &[Turn]) -> Result<(), Error> {
    let locked = LockedFile::open(path)?;
    let mut file = TextFile::read_from(locked.contents(), path)?;
    let what_plays = |file: &LevelFile| {
        (file.round.board.clone(), file.round.rule.clone(), file.forbids_basket, file.twists.clone())
    };
    if what_plays(&round::parse_level(&file.text, path)?) != what_plays(solved) {
        return Err(Error::in_file(path, "the round was changed during the search: solve it again"));
    }
    file.text = round::with_turns(&file.text, par, proof);
    locked.replace(&file.to_bytes())
}

/// The same for a parcel.
fn write_proof(path: &Path, solved: &Parcel, presses: &[Press]) -> Result<(), Error> {
    let locked = LockedFile::open(path)?;
    let mut file = TextFile::read_from(locked.contents(), path)?;
    if LevelId::of_parcel(&parcel::parse(&file.text, path)?.parcel) != LevelId::of_parcel(solved) {
        return Err(Error::in_file(path, "the parcel was changed during the search: solve it again"));
    }
    file.text = parcel::with_proof(&file.text, path, presses)?;
    locked.replace(&file.to_bytes())
}

struct Win {
    start: TwistGame,
    proof: Vec<Turn>,
}

impl Win {
    /// The solver knows the whole deal, and a player does only in a riddle. Elsewhere par leaves some room, and
    /// is no fewer shots than the best tenth of the simple player's wins take.
    fn par(&self) -> usize {
        let shots = self.proof.len();
        match self.start.game().rule() {
            Rule::Shots(_) => shots,
            Rule::Sag(_) => {
                let good_game = Rating::of(&self.start, rating::GAMES, None).shots_at(10).unwrap_or(0);
                // Under a limit, the last shots must be worth fewer acorns.
                let most = self.start.twists().limit.filter(|_| self.start.twists().growth.is_none());
                let most = most.map_or(usize::MAX, |limit| usize::from(limit).saturating_sub(2));
                (shots + shots / 3 + 1).max(good_game.into()).min(most)
            }
        }
    }
}

use std::path::{Path, PathBuf};

use formats::Error;
use formats::text::TextFile;
use formats::vat::{self, Outcome};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use logic::Fruit;
use logic::press::Vat;

use crate::puzzle::{self, Puzzle};
use crate::report::Report;
use crate::rewrite::LockedFile;
use crate::vat_solver;

const POSITIONS_IN_EFFORT: usize = 1_000_000;

/// Search a Cider Press board for its best score, and print the moves, the score and the fruit left
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Best {
    /// Millions of positions to weigh for each board, from 1 to 1000
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u16).range(1..=1000))]
    effort: u16,
    /// Set gold and proof in each file, unless its own proof scores as much, and keep the rest of it as it is
    #[arg(long)]
    write: bool,
    /// End with the sum of the scores, less (n-2)^2 for each kind with n fruit left, as research papers count it
    #[arg(long)]
    total: bool,
    /// .board files
    #[arg(required = true, value_name = "BOARD")]
    boards: Vec<PathBuf>,
}

impl Best {
    pub fn run(&self, report: &mut Report) {
        let style = ProgressStyle::with_template("{bar:30} {percent}% {msg}").expect("a fixed template");
        let progress = ProgressBar::new(self.budget() as u64 * self.boards.len() as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let mut total = Some(0);
        for (done, path) in (1..).zip(&self.boards) {
            progress.set_message(path.display().to_string());
            let game = self.solve(path, &progress);
            total = total.zip(game.as_ref().ok()).map(|(total, game)| total + game.score_in_papers());
            let heading = if self.boards.len() > 1 { format!("{}\n", path.display()) } else { String::new() };
            let result =
                game.map(|game| format!("{heading}{}{}\n", vat::print_moves(game.cells()), game.outcome()));
            progress.suspend(|| report.add(result));
            progress.set_position(done * self.budget() as u64);
        }
        progress.finish_and_clear();
        // A total that left out a refused board would pass for a worse result.
        if let Some(total) = total.filter(|_| self.total) {
            report.add(Ok(format!("total={total}\n")));
        }
    }

    fn budget(&self) -> usize {
        usize::from(self.effort) * POSITIONS_IN_EFFORT
    }

    fn solve(&self, path: &Path, progress: &ProgressBar) -> Result<Game, Error> {
        let start = puzzle::read_level(path, "board", |text| parse_board(text, path))?;
        let moves = vat_solver::solve(&start, self.budget(), |weighed| progress.inc(weighed as u64));
        let game = Game::play(start, moves).expect("the solver's moves are legal");
        if self.write { write_gold(path, &start, game) } else { Ok(game) }
    }
}

fn parse_board(text: &str, path: &Path) -> Result<Vat, Error> {
    vat::parse_board(text, path).map_err(|refusal| match Puzzle::parse(text, path) {
        Ok(Puzzle::Round(_) | Puzzle::Parcel(_)) => {
            Error::in_file(path, "it is no board: give it to `solve`")
        }
        _ => refusal,
    })
}

/// Gives the game that the file then holds. It reads the file again, since its author may have gone on editing.
fn write_gold(path: &Path, solved: &Vat, found: Game) -> Result<Game, Error> {
    let locked = LockedFile::open(path)?;
    let mut file = TextFile::read_from(locked.contents(), path)?;
    let board = vat::parse_file(&file.text, path)?;
    if board.vat != *solved {
        return Err(Error::in_file(path, "the board was changed during the search: solve it again"));
    }
    let proven = Game::play(board.vat, board.proof.iter().map(|step| (step.column, step.row)).collect())
        .filter(|proven| !proven.moves.is_empty() && proven.outcome().score >= found.outcome().score);
    let game = proven.unwrap_or(found);
    let text = vat::with_gold(&file.text, game.outcome().score, &game.moves);
    if text != file.text {
        file.text = text;
        locked.replace(&file.to_bytes())?;
    }
    Ok(game)
}

/// Moves that have been played by the real rules.
struct Game {
    moves: Vec<(usize, usize)>,
    points: u32,
    end: Vat,
}

impl Game {
    fn play(mut vat: Vat, moves: Vec<(usize, usize)>) -> Option<Self> {
        let points =
            moves.iter().map(|&(column, row)| Some(vat.press(column, row)?.points)).sum::<Option<_>>()?;
        Some(Self { moves, points, end: vat })
    }

    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.moves.iter().copied()
    }

    fn outcome(&self) -> Outcome {
        Outcome { score: self.points + self.end.bonus(), left: self.end.left() }
    }

    fn score_in_papers(&self) -> i64 {
        let counts = Fruit::ALL.map(|kind| self.end.fruit().filter(|&fruit| fruit == kind).count() as i64);
        let penalty: i64 =
            counts.into_iter().filter(|&count| count > 0).map(|count| (count - 2).pow(2)).sum();
        i64::from(self.outcome().score) - penalty
    }
}

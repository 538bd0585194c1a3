use std::path::PathBuf;

use formats::{Error, round};
use indicatif::ProgressIterator;
use logic::bough::basket::BasketGame;
use logic::bough::{Game, Rule};

use crate::output::OutputKind;
use crate::rating::{self, Rating, chart};
use crate::report::Report;

/// Play each round many times as a simple player would, and print how often it wins
#[derive(clap::Args)]
pub struct Rate {
    /// Games to play of each round
    #[arg(long, default_value_t = rating::GAMES, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Also draw the win rates as an SVG chart
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Shoot no gift, as if each round said `basket: no`
    #[arg(long)]
    no_basket: bool,
    /// Round files
    #[arg(required = true, value_name = "ROUND")]
    rounds: Vec<PathBuf>,
}

impl Rate {
    pub fn run(&self, report: &mut Report) {
        if let Some(path) = &self.chart
            && let Err(refusal) = OutputKind::Svg.check_destination(path)
        {
            return report.fail(refusal);
        }
        let (mut lines, mut bars) = (String::new(), Vec::new());
        for path in self.rounds.iter().progress() {
            match round::read_level(path) {
                Ok(file) => {
                    let start =
                        if self.no_basket { BasketGame::plain(Game::new(&file.round)) } else { file.start() };
                    let rating = Rating::of(&start, self.games);
                    let shots = rating.shots_at(50).map_or("-".to_owned(), |shots| shots.to_string());
                    let greed = match file.round.rule {
                        Rule::Sag(_) => "",
                        Rule::Shots(_) if rating::greed_wins(start.game()) => " greed=wins",
                        Rule::Shots(_) => " greed=fails",
                    };
                    lines +=
                        &format!("won={}% shots={shots}{greed} {}\n", rating.percent_won(), path.display());
                    bars.push((file.round.name.to_string(), rating.percent_won()));
                }
                Err(refusal) => report.add(Err(refusal)),
            }
        }
        report.add(Ok(lines));
        // A chart that lacks a round would misnumber the rest.
        if let Some(path) = &self.chart
            && bars.len() == self.rounds.len()
            && let Err(why) = std::fs::write(path, chart::draw(&bars))
        {
            report.add(Err(Error::cannot("write", path, why)));
        }
    }
}

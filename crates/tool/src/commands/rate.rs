use std::path::PathBuf;

use formats::{Error, round};
use indicatif::ProgressIterator;
use logic::bough::Rule;
use logic::bough::twist::{Blindness, TwistGame};

use crate::output::OutputKind;
use crate::puzzle;
use crate::rating::chart::{self, Bar};
use crate::rating::{self, Rating};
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
    /// How often it wins without heeding each twist in turn, or the visitor.
    fn ignoring(&self, start: &TwistGame) -> Vec<(&'static str, u32)> {
        let rate = |blindness| {
            let word = match blindness {
                Blindness::Twist(twist) => twist.word(),
                Blindness::Visitor => start.twists().visitor().map_or("", |visitor| visitor.word()),
            };
            (word, Rating::of(start, self.games, Some(blindness)).percent_won())
        };
        Blindness::all_for(start).map(rate).collect()
    }

    pub fn run(&self, report: &mut Report) {
        if let Some(path) = &self.chart
            && let Err(refusal) = OutputKind::Svg.check_destination(path)
        {
            return report.fail(refusal);
        }
        let (mut lines, mut bars) = (String::new(), Vec::new());
        for path in self.rounds.iter().progress() {
            match puzzle::read_level(path, "round", |text| round::parse_level(text, path)) {
                Ok(file) => {
                    let start = if self.no_basket { file.without_basket() } else { file.begin() };
                    let rating = Rating::of(&start, self.games, None);
                    let shots = rating.shots_at(50).map_or("-".to_owned(), |shots| shots.to_string());
                    let greed = match file.round.rule {
                        Rule::Sag(_) => "",
                        Rule::Shots(_) if rating::greed_wins(start.game()) => " greed=wins",
                        Rule::Shots(_) => " greed=fails",
                    };
                    let (won, ignoring) = (rating.percent_won(), self.ignoring(&start));
                    let blind: String =
                        ignoring.iter().map(|(word, won)| format!(" ignoring-{word}={won}%")).collect();
                    lines += &format!("won={won}% shots={shots}{greed}{blind} {}\n", path.display());
                    bars.push(Bar {
                        name: file.round.name.to_string(),
                        won,
                        won_ignoring: ignoring.iter().map(|&(_, won)| won).min(),
                        is_visit: file.twists.visitor().is_some(),
                    });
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

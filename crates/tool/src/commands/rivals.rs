use logic::rivals::{Contender, Rival, bough, cartload};
use logic::versus::Standing;
use logic::{Character, clock};
use rayon::prelude::*;

use crate::report::Report;

/// The figures of Side by side.
const MARKET: &str = include_str!("../../../../levels/cartload/market.xml");

/// Play the rivals against each other and the simple player, at Duel and at Side by side
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Rivals {
    /// Matches for each pair, best of three
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: u32,
    /// Play Duel with baskets instead: the ladder, and then the characters against each other
    #[arg(long)]
    baskets: bool,
}

impl Rivals {
    pub fn run(&self, report: &mut Report) {
        if self.baskets {
            report.add(Ok(self.ladder("Duel with baskets", bough::play_basket_match)));
            report.add(Ok(self.characters()));
        } else {
            report.add(Ok(self.ladder("Duel", bough::play_match)));
            report.add(formats::figures::parse(MARKET, "market.xml").map(|file| {
                self.ladder("Side by side", |pair, seed| cartload::play_match(&file.set, pair, seed))
            }));
        }
    }

    fn ladder(&self, title: &str, play: impl Fn([Contender; 2], u32) -> (Standing, u32) + Sync) -> String {
        let rivals = Rival::ALL.map(Contender::Rival);
        let ladder = rivals.windows(2).map(|rungs| [rungs[1], rungs[0]]);
        let yardstick =
            [Rival::Burr, Rival::Vesper].map(|rival| [Contender::Simple, Contender::Rival(rival)]);
        let row = |pair: [Contender; 2]| self.row(pair.map(name), |seed| play(pair, seed));
        table(title, ladder.chain(yardstick).map(row))
    }

    fn characters(&self) -> String {
        let all = &Character::ALL;
        let pairs = (0..all.len()).flat_map(|at| all[at + 1..].iter().map(move |&later| [all[at], later]));
        let row = |pair: [Character; 2]| {
            self.row(pair.map(Character::name), |seed| bough::play_character_match(pair, seed))
        };
        table("Characters", pairs.map(row))
    }

    fn row(&self, names: [&str; 2], play: impl Fn(u32) -> (Standing, u32) + Sync) -> String {
        let played: Vec<_> = (0..self.matches).into_par_iter().map(&play).collect();
        let wins = played.iter().filter(|(standing, _)| standing.winner() == Some(0)).count();
        let games: u64 = played.iter().map(|(standing, _)| u64::from(standing.games)).sum();
        let frames: u64 = played.iter().map(|&(_, frames)| u64::from(frames)).sum();
        let (share, seconds) = (100 * wins / played.len(), clock::seconds((frames / games) as u32));
        format!("{:<24}{share:>3}%  {:>6}\n", names.join(" v "), clock::Seconds(seconds).to_string())
    }
}

fn table(title: &str, rows: impl Iterator<Item = String>) -> String {
    format!("{title:<24} won  a game\n{}", rows.collect::<String>())
}

fn name(contender: Contender) -> &'static str {
    match contender {
        Contender::Simple => "Simple player",
        Contender::Rival(rival) => rival.name(),
    }
}

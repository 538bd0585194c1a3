use logic::clock;
use logic::rivals::{Contender, Rival, bough, cartload};
use logic::versus::Standing;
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
}

impl Rivals {
    pub fn run(&self, report: &mut Report) {
        report.add(Ok(self.table("Duel", bough::play_match)));
        report.add(formats::figures::parse(MARKET, "market.xml").map(|file| {
            self.table("Side by side", |pair, seed| cartload::play_match(&file.set, pair, seed))
        }));
    }

    fn table(&self, title: &str, play: impl Fn([Contender; 2], u32) -> (Standing, u32) + Sync) -> String {
        let rivals = Rival::ALL.map(Contender::Rival);
        let ladder = rivals.windows(2).map(|rungs| [rungs[1], rungs[0]]);
        let yardstick =
            [Rival::Burr, Rival::Vesper].map(|rival| [Contender::Simple, Contender::Rival(rival)]);
        let mut table = format!("{title:<24} won  a game\n");
        for pair in ladder.chain(yardstick) {
            let played: Vec<_> = (0..self.matches).into_par_iter().map(|seed| play(pair, seed)).collect();
            let wins = played.iter().filter(|(standing, _)| standing.winner() == Some(0)).count();
            let games: u64 = played.iter().map(|(standing, _)| u64::from(standing.games)).sum();
            let frames: u64 = played.iter().map(|&(_, frames)| u64::from(frames)).sum();
            let (share, seconds) = (100 * wins / played.len(), clock::seconds((frames / games) as u32));
            let names = pair.map(name).join(" v ");
            table += &format!("{names:<24}{share:>3}%  {:>6}\n", clock::Seconds(seconds).to_string());
        }
        table
    }
}

fn name(contender: Contender) -> &'static str {
    match contender {
        Contender::Simple => "Simple player",
        Contender::Rival(rival) => rival.name(),
    }
}

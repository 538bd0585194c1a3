use logic::bough::{Endurance, LAST_DEAL, Pace, Spending, Thicket};
use logic::{Character, clock};
use rayon::prelude::*;

use crate::report::Report;

/// Measure how long the simple player lasts in Overgrowth, by when it spends each character's gift
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Overgrowth {
    /// Plays the deals from 1 to this
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u16).range(2..=i64::from(LAST_DEAL)))]
    deals: u16,
    /// How soon new rows grow
    #[arg(long, value_enum, default_value_t = PaceName::Growing)]
    pace: PaceName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PaceName {
    Creeping,
    Growing,
    Rampant,
}

/// One game for each deal.
struct Games(Vec<Endurance>);

impl Overgrowth {
    pub fn run(&self, report: &mut Report) {
        let play = |character, spending| {
            let thicket = |number| Thicket::new(Pace::ALL[self.pace as usize], number, character);
            Games(
                (1..=self.deals).into_par_iter().map(|deal| Endurance::of(thicket(deal), spending)).collect(),
            )
        };
        // A gift that is never shot changes nothing.
        let never = play(Character::Medlar, Spending::Never);
        let mut table = format!(
            "{:10}{:^25}{:>11}{:>13}{:>14}{:>14}\n",
            "", "seconds (level)", "well over", "well over", "shots a gift", "gifts prune"
        );
        table += &format!(
            "{:10}{:>8}{:>9}{:>9}{:>10}{:>13}{:>14}{:>14}\n",
            "", "never", "at once", "well", "never", "at once", "once, well", "once, well"
        );
        for character in Character::ALL {
            let [at_once, well] =
                [Spending::AtOnce, Spending::Well].map(|spending| play(character, spending));
            let [never_lasts, at_once_lasts, well_lasts] = [&never, &at_once, &well].map(Games::length);
            let [over_never, over_at_once] = [&never, &at_once].map(|other| well.lead_over(other));
            let shots =
                [&at_once, &well].map(|games| format!("{:.0}", games.for_each_gift(|game| game.shots)));
            let prunings = [&at_once, &well]
                .map(|games| format!("{:.0}%", 100.0 * games.for_each_gift(|game| game.prunings)));
            table += &format!(
                "{:9}{never_lasts:>9}{at_once_lasts:>9}{well_lasts:>9}{over_never:>10}{over_at_once:>13}{:>14}{:>14}\n",
                character.name(),
                shots.join(", "),
                prunings.join(", "),
            );
        }
        report.add(Ok(table));
    }
}

impl Games {
    fn mean(&self, of: impl Fn(&Endurance) -> f64) -> f64 {
        mean(self.0.iter().map(of))
    }

    fn frames(&self) -> f64 {
        self.mean(|game| game.frames.into())
    }

    fn length(&self) -> String {
        format!("{} ({:.0})", clock::seconds(self.frames() as u32), self.mean(|game| game.level.into()))
    }

    fn for_each_gift(&self, count: impl Fn(&Endurance) -> u16) -> f64 {
        self.mean(|game| count(game).into()) / self.mean(|game| game.gifts.into())
    }

    /// With its standard error, deal against deal.
    fn lead_over(&self, others: &Self) -> String {
        let whole = others.frames();
        let pairs = self.0.iter().zip(&others.0);
        let leads =
            pairs.map(|(ours, theirs)| 100.0 * (f64::from(ours.frames) - f64::from(theirs.frames)) / whole);
        let lead = mean(leads.clone());
        let variance = mean(leads.map(|each| (each - lead).powi(2)));
        format!("{lead:+.0}% ±{:.0}", (variance / (self.0.len() - 1) as f64).sqrt())
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

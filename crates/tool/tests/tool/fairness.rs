//! The figure sets that the cartridge ships can be won. `--nocapture` prints the figures.

use logic::Verdict;
use logic::cartload::bot::Bot;
use logic::cartload::{Depth, FigureSet, Game, Goal, Mode, Start};
use logic::modes::cartload::Trip;
use rayon::prelude::*;

use crate::shipped;

const DEALS: u32 = 100;

/// The figures that the bot settles to win a Delivery, if it does.
fn figures_to_win(set: &FigureSet, seed: u32) -> Option<usize> {
    let (mut game, mut bot, mut figures) = (Game::new(set, Mode::Delivery, seed), Bot::default(), 0);
    while game.verdict().is_none() {
        figures += usize::from(game.step(set, bot.play(set, &game)).settled.is_some());
    }
    (game.verdict() == Some(Verdict::Won)).then_some(figures)
}

/// Gives the figures in an average win.
pub fn assert_fair(file: &str) -> usize {
    let set = shipped::figure_set(file);
    let wins: Vec<usize> = (0..DEALS).into_par_iter().filter_map(|seed| figures_to_win(&set, seed)).collect();
    assert!(wins.len() >= 90, "{file}: won {} of {DEALS}", wins.len());
    let figures = wins.iter().sum::<usize>() / wins.len();
    println!("{file}: won {} of {DEALS}, in {figures} figures on average", wins.len());
    figures
}

#[test]
fn market_is_fair_and_lasts_five_to_ten_minutes_at_two_seconds_a_figure() {
    assert!((150..=300).contains(&assert_fair("market.xml")));
}

#[test]
fn kindling_is_fair() {
    assert_fair("kindling.xml");
}

#[test]
fn timber_is_fair() {
    assert_fair("timber.xml");
}

#[test]
fn barn_floor_is_fair() {
    assert_fair("barn-floor.xml");
}

#[test]
fn every_set_can_be_dug_out_and_market_nearly_always() {
    let wins = ["market.xml", "barn-floor.xml", "kindling.xml", "timber.xml"].map(|file| {
        let set = shipped::figure_set(file);
        Depth::ALL.map(|depth| {
            let is_won = |&seed: &u32| {
                let (mut trip, mut bot) =
                    (Trip::new(set.clone(), Goal::DigOut(depth), Start::default(), seed), Bot::default());
                while trip.game().verdict().is_none() {
                    trip.step(bot.play(&set, trip.game()));
                }
                trip.game().verdict() == Some(Verdict::Won)
            };
            let wins = (0..DEALS).into_par_iter().filter(is_won).count();
            println!("{file}: dug out {} rows in {wins} of {DEALS}", depth.rows());
            wins
        })
    });
    assert!(wins.iter().all(|&[shallow, deep]| shallow >= 50 && deep > 0), "{wins:?}");
    assert!(wins[0].iter().all(|&wins| wins >= 90), "{wins:?}");
}

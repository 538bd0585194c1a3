//! Bough's pages in the records.

use alloc::format;

use logic::bough::Pace;
use logic::save::{Contest, SaveData, Tally};

use super::modes::pace_name;
use crate::art::{board, ui};
use crate::levels::{RIDDLE_COUNT, SEASON_ROUNDS};
use crate::screens::mode::records::{Filter, Group, Page, Table};

pub static SEASONS: Page = Page::Scores { filters: &[], table: seasons, produce: &board::PIECE };

pub static OVERGROWTH: Page = Page::Scores {
    filters: &[Filter { name: "Pace", positions: Pace::ALL.len(), start: |last| last.pace.into() }],
    table: overgrowth,
    produce: &board::PIECE,
};

pub static RIDDLES: Page = Page::Scores { filters: &[], table: riddles, produce: &board::PIECE };

pub static COUNTS: Group = Group {
    picture: &ui::ACORN[0],
    counts: &[
        ("Shots", Tally::Shots),
        ("Fruit picked", Tally::Picked),
        ("Windfall", Tally::Windfall),
        ("Best windfall", Tally::LargestWindfall),
        ("Rounds won", Tally::RoundsWon),
        ("Won gently", Tally::RoundsWonGently),
    ],
};

fn seasons(_: [usize; 2], save: &SaveData) -> Table {
    let (won, acorns) = (save.journey.seasons.rounds_won(), save.journey.seasons.all_acorns());
    let caption = format!("{won} of {SEASON_ROUNDS} rounds won    ★ {acorns} of {}", SEASON_ROUNDS * 3);
    Table { contest: Contest::Seasons, caption }
}

fn overgrowth([pace, _]: [usize; 2], _: &SaveData) -> Table {
    Table { contest: Contest::Overgrowth { pace: pace as u8 }, caption: pace_name(Pace::ALL[pace]).into() }
}

fn riddles(_: [usize; 2], save: &SaveData) -> Table {
    let (won, acorns) = (save.journey.riddles.rounds_won(), save.journey.riddles.all_acorns());
    let caption = format!("{won} of {RIDDLE_COUNT} solved    ★ {acorns} of {}", RIDDLE_COUNT * 3);
    Table { contest: Contest::Riddles, caption }
}

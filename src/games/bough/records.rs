//! Bough's pages in the records.

use alloc::format;
use alloc::string::String;

use logic::bough::Pace;
use logic::modes::overgrowth::{Snapshot, Survival};
use logic::modes::riddles::Riddles;
use logic::modes::seasons::Seasons;
use logic::profile::Profile;
use logic::save::Tally;
use logic::session::Snapshot as _;

use super::modes::{riddles, seasons};
use super::pace_name;
use crate::art::{board, ui};
use crate::screens::mode::SoloMode;
use crate::screens::mode::records::{Filter, Group, Page, Table};

pub static SEASONS: Page =
    Page::Scores { filters: &[], table: seasons, table_of: |_| Some(Seasons::TABLE), produce: &board::PIECE };

pub static OVERGROWTH: Page = Page::Scores {
    filters: &[Filter { name: "Pace", positions: Pace::ALL.len(), start: |last| last.pace.into() }],
    table: overgrowth,
    table_of: |replay| {
        let thicket = Snapshot::read(replay.version, &replay.tape)?.0.thicket;
        let table =
            if thicket.basket_game().basket().is_some() { Survival::table } else { Survival::plain_table };
        Some(table(thicket.pace()))
    },
    produce: &board::PIECE,
};

pub static RIDDLES: Page =
    Page::Scores { filters: &[], table: riddles, table_of: |_| Some(Riddles::TABLE), produce: &board::PIECE };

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

fn seasons(_: [usize; 2], save: &Profile) -> Table {
    Table { id: Seasons::TABLE, caption: describe_progress(&seasons::SOLO, "rounds won", save) }
}

fn overgrowth([pace, _]: [usize; 2], _: &Profile) -> Table {
    Table { id: Survival::table(Pace::ALL[pace]), caption: pace_name(Pace::ALL[pace]).into() }
}

fn riddles(_: [usize; 2], save: &Profile) -> Table {
    Table { id: Riddles::TABLE, caption: describe_progress(&riddles::SOLO, "solved", save) }
}

fn describe_progress(solo: &SoloMode, won: &str, save: &Profile) -> String {
    let (progress, levels) = (save.progress(solo.id, solo.levels), solo.levels.len());
    format!("{} of {levels} {won}    ★ {} of {}", progress.levels_won(), progress.all_acorns(), levels * 3)
}

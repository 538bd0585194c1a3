//! Bough's pages in the records.

use alloc::format;
use alloc::string::String;

use logic::bough::Pace;
use logic::campaign::YearProgress;
use logic::modes::overgrowth::Survival;
use logic::modes::riddles::Riddles;
use logic::modes::seasons::Seasons;
use logic::profile::{Profile, TableId};
use logic::save::Tally;

use super::modes::{overgrowth, riddles, seasons};
use super::pace_name;
use crate::art::{board, ui};
use crate::levels::{self, YEAR};
use crate::screens::mode::SoloMode;
use crate::screens::mode::records::{Filter, Group, Page, Table};

/// Each pair of tables has the basket's first, and then that of the Plain rules.
const SEASONS_TABLES: [TableId; 2] = [Seasons::TABLE, Seasons::PLAIN_TABLE];

const fn overgrowth_tables(pace: Pace) -> [TableId; 2] {
    [Survival::table(pace), Survival::plain_table(pace)]
}

pub static SEASONS: Page = Page::Scores {
    filters: &[Filter {
        name: "Rules",
        // No new game of Seasons is played by the Plain rules.
        positions: |save| 1 + usize::from(!save.scores(seasons::SOLO.id, Seasons::PLAIN_TABLE).is_empty()),
        start: |save| has_only_plain_scores(&seasons::SOLO, SEASONS_TABLES, save).into(),
    }],
    table: seasons,
    produce: &board::PIECE,
};

pub static OVERGROWTH: Page = Page::Scores {
    filters: &[
        Filter { name: "Pace", positions: |_| Pace::ALL.len(), start: |save| save.choices.pace.into() },
        Filter {
            name: "Rules",
            positions: |_| 2,
            start: |save| {
                let tables = overgrowth_tables(Pace::ALL[usize::from(save.choices.pace) % Pace::ALL.len()]);
                (save.preferences.plain_overgrowth || has_only_plain_scores(&overgrowth::SOLO, tables, save))
                    .into()
            },
        },
    ],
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

/// Then the page opens at those, so that they do not seem lost.
fn has_only_plain_scores(solo: &SoloMode, tables: [TableId; 2], save: &Profile) -> bool {
    tables.map(|table| save.scores(solo.id, table).is_empty()) == [true, false]
}

fn seasons([rules, _]: [usize; 2], save: &Profile) -> Table {
    let caption = match rules {
        0 => describe_year(save),
        _ => "Plain rules, without the basket".into(),
    };
    Table::new(SEASONS_TABLES[rules], caption)
}

fn overgrowth([pace, rules]: [usize; 2], _: &Profile) -> Table {
    let caption = format!("{}, {}", pace_name(Pace::ALL[pace]), ["with the basket", "Plain rules"][rules]);
    Table::new(overgrowth_tables(Pace::ALL[pace])[rules], caption)
}

fn riddles(_: [usize; 2], save: &Profile) -> Table {
    Table { id: Riddles::TABLE, caption: describe_riddles(save), numbered: levels::RIDDLES }
}

fn describe_year(save: &Profile) -> String {
    let (progress, rounds) = (YearProgress::of(&YEAR, save), YEAR.levels.len());
    let (won, acorns, leaves) = (progress.rounds_won(), progress.all_acorns(), progress.gold_leaves());
    format!("{won} of {rounds} won   ★ {acorns} of {}   ❧ {leaves}", rounds * 3)
}

fn describe_riddles(save: &Profile) -> String {
    let (progress, riddles) = (save.progress(riddles::SOLO.id, levels::RIDDLES), levels::RIDDLES.len());
    format!("{} of {riddles} solved    ★ {} of {}", progress.levels_won(), progress.all_acorns(), riddles * 3)
}

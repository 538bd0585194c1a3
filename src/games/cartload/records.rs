//! Cartload's page in the records.

use alloc::format;

use logic::save::{Contest, SaveData, Tally};

use super::choices::{MODES, mode_name};
use crate::art::board;
use crate::levels::{self, FIGURE_SETS};
use crate::screens::mode::records::{Filter, Group, Page, Table};

pub static PAGE: Page = Page::Scores {
    filters: &[
        Filter { name: "Mode", positions: MODES.len(), start: |last| last.cartload_mode as usize },
        Filter { name: "Set", positions: FIGURE_SETS, start: |last| last.figure_set.into() },
    ],
    table,
    produce: &board::CRATE16,
};

pub static COUNTS: Group = Group {
    picture: &board::CRATE16[0],
    counts: &[("Figures", Tally::Figures), ("Rows carted", Tally::Rows), ("Deliveries", Tally::Deliveries)],
};

fn table([mode, set]: [usize; 2], _: &SaveData) -> Table {
    let (mode, set) = (MODES[mode], &levels::SET_OUTLINES[set]);
    Table {
        contest: Contest::Cartload { mode, set: set.mark },
        caption: format!("{}, {}", mode_name(mode), set.name),
    }
}

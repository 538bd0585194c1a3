//! Cartload's page in the records.

use alloc::format;

use logic::modes::cartload::Cartload;
use logic::profile::Profile;
use logic::save::Tally;

use super::choices::{MODES, mode_name};
use crate::art::board;
use crate::levels::{FIGURE_SETS, SET_OUTLINES};
use crate::screens::mode::records::{Filter, Group, Page, Table};

pub static PAGE: Page = Page::Scores {
    filters: &[
        Filter {
            name: "Mode",
            positions: |_| MODES.len(),
            start: |save| save.choices.cartload_mode as usize,
        },
        Filter {
            name: "Set",
            positions: |_| SET_OUTLINES.len(),
            start: |save| save.choices.figure_set.into(),
        },
    ],
    table,
    produce: &board::CRATE16,
};

pub static COUNTS: Group = Group {
    picture: &board::CRATE16[0],
    counts: &[("Figures", Tally::Figures), ("Rows carted", Tally::Rows), ("Deliveries", Tally::Deliveries)],
};

fn table([mode, set]: [usize; 2], _: &Profile) -> Table {
    let caption = format!("{}, {}", mode_name(MODES[mode]), SET_OUTLINES[set].name);
    Table { id: Cartload::table(MODES[mode], FIGURE_SETS[set].id), caption }
}

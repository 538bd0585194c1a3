//! Cider Press's pages in the records.

use alloc::format;

use logic::modes::press::Press;
use logic::modes::vintages::Vintages;
use logic::press::{Deal, Size};
use logic::profile::Profile;
use logic::save::Tally;

use super::shelf;
use crate::art::board;
use crate::levels;
use crate::screens::mode::records::{Filter, Group, Page, Table};

const FEWEST_KINDS: u8 = *Deal::KINDS.start();

pub static PAGE: Page = Page::Scores {
    filters: &[
        Filter {
            name: "Vat",
            positions: |_| Size::ALL.len(),
            start: |save| save.choices.deal.size().unwrap_or_default() as usize,
        },
        Filter {
            name: "Kinds",
            positions: |_| (*Deal::KINDS.end() - FEWEST_KINDS + 1) as usize,
            start: |save| (save.choices.deal.kinds - FEWEST_KINDS).into(),
        },
    ],
    table,
    produce: &board::PIECE,
};

pub static VINTAGES: Page = Page::Scores {
    filters: &[],
    table: |_, save| Table {
        id: Vintages::TABLE,
        caption: shelf::describe(save),
        numbered: levels::VINTAGES,
    },
    produce: &board::PIECE,
};

pub static COUNTS: Group = Group {
    picture: &board::PIECE[1],
    counts: &[
        ("Fruit pressed", Tally::Pressed),
        ("Best group", Tally::LargestGroup),
        ("Vats emptied", Tally::VatsEmptied),
    ],
};

fn table([size, kinds]: [usize; 2], _: &Profile) -> Table {
    let (columns, rows, kinds) =
        (Size::ALL[size].columns(), Size::ALL[size].rows(), FEWEST_KINDS + kinds as u8);
    Table::new(Press::table(columns, rows, kinds), format!("{columns} by {rows}, {kinds} kinds"))
}

//! A set vat, and the scores that earn its medals.

use heapless::{String, Vec};
use serde::{Deserialize, Serialize};

use super::{MAX_COLUMNS, MAX_ROWS, Vat};
use crate::Fruit;

/// A level of Vintages, as its file gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vintage {
    /// It is no part of the vintage's identity.
    pub name: String<{ Vintage::MAX_NAME }>,
    /// One line that hints at its idea. It may be empty.
    pub note: String<{ Vintage::MAX_NOTE }>,
    /// Any of them wins it.
    pub medals: Medals,
    /// The vat, packed.
    pub cells: Cells,
}

impl Vintage {
    /// In characters.
    pub const MAX_NAME: usize = 16;
    /// In characters: one line on the screen.
    pub const MAX_NOTE: usize = 34;

    /// The full vat that a game starts from.
    pub fn vat(&self) -> Vat {
        let cells = &self.cells;
        Vat::from_fn(cells.columns.into(), cells.rows.into(), |column, row| cells.at(column, row))
    }
}

/// The least score for each medal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medals {
    /// Less than this loses.
    pub bronze: u32,
    /// Counts as two acorns.
    pub silver: u32,
    /// It ends the game for good: there is no undo after it.
    pub gold: u32,
}

impl Medals {
    /// From bronze to gold.
    pub const fn scores(self) -> [u32; 3] {
        [self.bronze, self.silver, self.gold]
    }

    /// From 0 for no medal to 3 for gold.
    pub fn earned_by(self, score: u32) -> u8 {
        self.scores().into_iter().map(|least| u8::from(score >= least)).sum()
    }
}

/// A full vat as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells {
    columns: u8,
    rows: u8,
    /// Up each column, from the left.
    fruit: Vec<Fruit, { MAX_COLUMNS * MAX_ROWS }>,
}

impl Cells {
    /// Nothing if the vat is not full.
    pub fn of(vat: &Vat) -> Option<Self> {
        let is_full = vat.left() == vat.columns() * vat.rows();
        is_full.then(|| Self {
            columns: vat.columns() as u8,
            rows: vat.rows() as u8,
            fruit: vat.fruit().collect(),
        })
    }

    /// Up to [`MAX_COLUMNS`].
    pub fn columns(&self) -> u8 {
        self.columns
    }

    /// Up to [`MAX_ROWS`].
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// The cell must be within the vat.
    pub fn at(&self, column: usize, row: usize) -> Fruit {
        self.fruit[column * usize::from(self.rows) + row]
    }

    /// The same with the kinds in the order in which they first appear: all kinds play alike.
    pub fn pattern(&self) -> Self {
        let mut renamed = [None; Fruit::ALL.len()];
        let mut unused = Fruit::ALL.into_iter();
        let mut rename = |fruit: Fruit| {
            *renamed[fruit as usize].get_or_insert_with(|| unused.next().expect("one for each kind"))
        };
        Self { fruit: self.fruit.iter().map(|&fruit| rename(fruit)).collect(), ..*self }
    }
}

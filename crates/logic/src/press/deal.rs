//! What a player chooses before a game.

use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{MAX_COLUMNS, MAX_ROWS, Vat};
use crate::Rng;

/// The vats that the console offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Size {
    /// 6 columns by 5 rows.
    Tiny,
    /// 10 columns by 8 rows.
    Small,
    /// 14 columns by 10 rows.
    #[default]
    Medium,
    /// 15 columns by 15 rows.
    Large,
    /// 20 columns by 15 rows.
    Huge,
}

impl Size {
    /// From the smallest.
    pub const ALL: [Self; 5] = [Self::Tiny, Self::Small, Self::Medium, Self::Large, Self::Huge];

    /// From 6 to [`MAX_COLUMNS`].
    pub const fn columns(self) -> u8 {
        [6, 10, 14, 15, 20][self as usize]
    }

    /// From 5 to [`MAX_ROWS`].
    pub const fn rows(self) -> u8 {
        [5, 8, 10, 15, 15][self as usize]
    }
}

/// Names one vat. The same deal is the same vat on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deal {
    /// Within [`Self::COLUMNS`].
    pub columns: u8,
    /// Within [`Self::ROWS`].
    pub rows: u8,
    /// It uses the first so many of [`Fruit::ALL`](crate::Fruit::ALL).
    pub kinds: u8,
    /// With the size and the kinds, it seeds the dealer.
    pub number: u16,
    /// Built so that it can be emptied, rather than shuffled.
    pub clearable: bool,
}

impl Deal {
    /// The widths that can be dealt, which are more than the console offers.
    pub const COLUMNS: RangeInclusive<u8> = 2..=MAX_COLUMNS as u8;
    /// The heights that can be dealt.
    pub const ROWS: RangeInclusive<u8> = 2..=MAX_ROWS as u8;
    /// How many kinds a vat may have.
    pub const KINDS: RangeInclusive<u8> = 3..=9;
    /// The numbers that the console offers.
    pub const NUMBERS: RangeInclusive<u16> = 1..=9999;

    /// A deal that can be emptied.
    pub const fn new(size: Size, kinds: u8, number: u16) -> Self {
        Self { columns: size.columns(), rows: size.rows(), kinds, number, clearable: true }
    }

    /// A set vat has no deal of its own. This has its size, and a number that is not offered.
    pub(crate) fn standing_for(vat: &Vat) -> Self {
        let (columns, rows) = (vat.columns() as u8, vat.rows() as u8);
        Self { columns, rows, kinds: *Self::KINDS.end(), number: 0, clearable: false }
    }

    /// Whether it can be dealt. The vat needs room for a pair of every kind.
    pub fn is_valid(self) -> bool {
        Self::COLUMNS.contains(&self.columns)
            && Self::ROWS.contains(&self.rows)
            && Self::KINDS.contains(&self.kinds)
            && self.cells() >= 2 * usize::from(self.kinds)
    }

    /// Whether it is one that the console offers.
    pub fn is_offered(self) -> bool {
        self.is_valid() && self.size().is_some() && Self::NUMBERS.contains(&self.number)
    }

    /// Nothing for one that the console does not offer.
    pub fn size(self) -> Option<Size> {
        Size::ALL.into_iter().find(|size| (size.columns(), size.rows()) == (self.columns, self.rows))
    }

    /// The deal whose number is this much higher, wrapping at either end.
    pub fn renumbered(self, by: i32) -> Self {
        let (first, count) = (i32::from(*Self::NUMBERS.start()), Self::NUMBERS.len() as i32);
        Self { number: (first + (i32::from(self.number) - first + by).rem_euclid(count)) as u16, ..self }
    }

    /// The fruit in the full vat.
    pub fn cells(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    pub(super) fn rng(self) -> Rng {
        let [low, high] = self.number.to_le_bytes();
        Rng::from_bytes([self.columns, self.rows, self.kinds, low, high])
    }
}

impl Default for Deal {
    fn default() -> Self {
        Self::new(Size::default(), 4, 1)
    }
}

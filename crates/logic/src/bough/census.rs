//! How many there are of each tile, from one quick pass over their codes.

use super::{Piece, Tile};
use crate::Fruit;

#[derive(Default)]
pub(super) struct Census([u16; 32]);

impl Census {
    pub fn add(&mut self, codes: &[u8]) {
        codes.iter().for_each(|&code| self.0[usize::from(code % 32)] += 1);
    }

    pub fn count(&self, tile: impl Into<Tile>) -> usize {
        self.0[usize::from(tile.into().code())].into()
    }

    /// Frosted or not.
    pub fn count_fruit(&self, kind: Fruit) -> usize {
        self.count(Piece::Fruit(kind)) + self.count(Piece::Frosted(kind))
    }
}

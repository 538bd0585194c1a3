//! What each character throws.

use super::Spread;
use crate::bough::Piece;
use crate::{Character, Fruit};

/// How an attack becomes pieces: how many, of what sort, and where they land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    spread: Spread,
    /// Of each eight pieces, a bit for those that are knots, and for those that are frosted.
    knots: u8,
    frosted: u8,
    /// The pieces that it makes of an attack of [`Self::PARTS`]. What does less harm comes in greater numbers, which
    /// keeps the characters even.
    heft: u8,
}

impl Throw {
    /// The [heft](Self::heft) that throws one piece for each that is earned.
    pub const PARTS: usize = 32;
    /// Fruit, all over, one for one.
    pub const PLAIN: Self = Self { spread: Spread::AllOver, knots: 0, frosted: 0, heft: Self::PARTS as u8 };

    /// In a Duel with baskets.
    pub fn of(character: Character) -> Self {
        match character {
            Character::Medlar => Self { heft: 46, ..Self::PLAIN },
            Character::Burr => Self { heft: 28, knots: 0b0000_1000, ..Self::PLAIN },
            Character::Tansy => Self { heft: 37, spread: Spread::Middle, ..Self::PLAIN },
            Character::Sixpence => Self { heft: 39, spread: Spread::Sides, ..Self::PLAIN },
            Character::Loam => Self { heft: 46, spread: Spread::Layer, ..Self::PLAIN },
            Character::Vesper => Self { heft: 36, frosted: 0b0010_0010, ..Self::PLAIN },
        }
    }

    /// The pieces that it makes of an attack of [`Self::PARTS`].
    pub fn heft(self) -> usize {
        self.heft.into()
    }

    /// Where its pieces land.
    pub fn spread(self) -> Spread {
        self.spread
    }

    /// What a fruit lands as, if `landed` pieces have come before it in this game.
    pub fn piece(self, landed: usize, fruit: Fruit) -> Piece {
        match 1 << (landed % 8) {
            turn if self.knots & turn != 0 => Piece::Knot,
            turn if self.frosted & turn != 0 => Piece::Frosted(fruit),
            _ => Piece::Fruit(fruit),
        }
    }
}

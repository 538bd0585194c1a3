//! What each character throws, and where it lands.

use crate::bough::{Board, Cell, Piece, ROWS, ROWS_ABOVE_GRASS};
use crate::{Character, Fruit, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spread {
    AllOver,
    /// In the middle four cells of a long row, or three of a short one.
    Middle,
    /// In the two cells beside each trunk.
    Sides,
    /// In the highest row that has room.
    Layer,
}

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
    pub const PARTS: usize = 32;
    /// Fruit, all over, one for one.
    pub const PLAIN: Self = Self { spread: Spread::AllOver, knots: 0, frosted: 0, heft: Self::PARTS as u8 };

    pub fn of(character: Character) -> Self {
        match character {
            Character::Medlar => Self { heft: 47, ..Self::PLAIN },
            Character::Burr => Self { heft: 29, knots: 0b0000_1000, ..Self::PLAIN },
            Character::Tansy => Self { heft: 36, spread: Spread::Middle, ..Self::PLAIN },
            Character::Sixpence => Self { heft: 39, spread: Spread::Sides, ..Self::PLAIN },
            Character::Loam => Self { heft: 47, spread: Spread::Layer, ..Self::PLAIN },
            Character::Vesper => Self { heft: 34, frosted: 0b0010_0010, ..Self::PLAIN },
        }
    }

    pub fn heft(self) -> usize {
        self.heft.into()
    }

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

impl Spread {
    /// An empty cell that hangs from the bough or from a piece. It is outside the pattern only if that is full down to the
    /// grass line, and below the line only if all is.
    pub fn perch(self, board: &Board, scatter: &mut Rng) -> Option<Cell> {
        let all: [u16; ROWS] = core::array::from_fn(|row| perches_in(board, row));
        let above_grass = &all[..ROWS_ABOVE_GRASS];
        let highest = above_grass.iter().position(|&bits| bits != 0);
        let wanted: [u16; ROWS_ABOVE_GRASS] = core::array::from_fn(|row| {
            let sides = 0b11 | 0b11 << (board.row_len(row) - 2);
            all[row]
                & match self {
                    Self::Middle => !sides,
                    Self::Sides => sides,
                    Self::Layer if highest != Some(row) => 0,
                    Self::Layer | Self::AllOver => u16::MAX,
                }
        });
        let rows = [&wanted, above_grass].into_iter().find(|rows| rows.iter().any(|&bits| bits != 0));
        any_of(rows.unwrap_or(&all), scatter)
    }
}

/// An empty cell that hangs from the bough or from a piece. It is below the grass line only if no other is.
pub fn perch(board: &Board, scatter: &mut Rng) -> Option<Cell> {
    Spread::AllOver.perch(board, scatter)
}

/// A bit for each empty cell of a row that has something above it.
fn perches_in(board: &Board, row: usize) -> u16 {
    let above = row.checked_sub(1).map_or(u16::MAX, |above| board.filled().row_bits(above));
    let held = above | if board.is_short(row) { above >> 1 } else { above << 1 };
    held & !board.filled().row_bits(row) & ((1 << board.row_len(row)) - 1)
}

/// One of the cells whose bits are set, each as likely as the next.
fn any_of(rows: &[u16], scatter: &mut Rng) -> Option<Cell> {
    let filled = || rows.iter().enumerate().filter(|&(_, &bits)| bits != 0);
    let mut pick = scatter.below(filled().map(|(_, bits)| bits.count_ones() as usize).sum());
    for (row, &bits) in filled() {
        for column in
            (0usize..).take_while(|column| bits >> column != 0).filter(|column| bits >> column & 1 != 0)
        {
            match pick.checked_sub(1) {
                Some(fewer) => pick = fewer,
                None => return Some(Cell::new(row, column)),
            }
        }
    }
    None
}

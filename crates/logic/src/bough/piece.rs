use core::fmt;

use crate::Fruit;

/// What can fill a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// Three or more of a kind are picked when a shot joins them.
    Fruit(Fruit),
    /// Joins no group until it thaws.
    Frosted(Fruit),
    /// Joins no group: it has to be cut off.
    Knot,
    /// Counts as the shot's kind.
    Blossom,
    /// Bursts when a shot settles beside it.
    Conker,
}

impl Piece {
    /// Their [codes](Self::code) run from 1 to this.
    pub const COUNT: usize = 21;

    /// The kind of a fruit, plain or frosted.
    pub fn fruit(self) -> Option<Fruit> {
        match self {
            Self::Fruit(fruit) | Self::Frosted(fruit) => Some(fruit),
            Self::Knot | Self::Blossom | Self::Conker => None,
        }
    }

    /// Its frame in `gfx/board/piece_16x16.png`. Frost is laid over its fruit.
    pub fn picture(self) -> usize {
        match self {
            Self::Fruit(fruit) | Self::Frosted(fruit) => fruit as usize,
            Self::Knot => 9,
            Self::Blossom => 10,
            Self::Conker => 11,
        }
    }

    /// The number that stands for this piece wherever one is stored. Zero is left for an empty cell.
    pub fn code(self) -> u8 {
        match self {
            Self::Fruit(fruit) => 1 + fruit as u8,
            Self::Frosted(fruit) => 10 + fruit as u8,
            Self::Knot => 19,
            Self::Blossom => 20,
            Self::Conker => 21,
        }
    }

    /// Nothing for zero, or above [`Self::COUNT`].
    pub const fn from_code(code: u8) -> Option<Self> {
        match code as usize {
            code @ 1..=9 => Some(Self::Fruit(Fruit::ALL[code - 1])),
            code @ 10..=18 => Some(Self::Frosted(Fruit::ALL[code - 10])),
            19 => Some(Self::Knot),
            20 => Some(Self::Blossom),
            21 => Some(Self::Conker),
            _ => None,
        }
    }
}

/// As in a round file.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fruit(fruit) => write!(f, "{}", fruit.letter()),
            Self::Frosted(fruit) => write!(f, "~{}", fruit.letter()),
            Self::Knot => f.write_str("#"),
            Self::Blossom => f.write_str("*"),
            Self::Conker => f.write_str("@"),
        }
    }
}

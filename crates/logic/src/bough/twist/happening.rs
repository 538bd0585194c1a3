//! What the twists do, as they tell it to whoever shows the game.

use super::Wheel;
use crate::bough::{Board, Cell, CellSet, Harvest, RowCodes, Tile};
use crate::{Character, Fruit};

/// Many pieces move at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shift {
    /// By a sixth, clockwise.
    Turn(Wheel),
    /// The left bough of a seesaw sinks this many rows, 1 or -1, and the right one rises by as many.
    Tilt(i8),
    /// Everything moves down a row, under this one.
    Grow(RowCodes),
    /// A row moves a cell along, to the right for 1 and to the left for -1. Its last cell comes round to be its first.
    Slide {
        /// From 0 at the bough.
        row: u8,
        /// 1 or -1.
        step: i8,
    },
}

impl Shift {
    /// Where the piece in a cell of this board goes, on the board as it will be.
    pub fn destination(&self, board: &Board, cell: Cell) -> Cell {
        match *self {
            Self::Turn(wheel) => wheel.turned(board, cell),
            Self::Tilt(step) => super::seesaw::tilted(board, cell, step),
            Self::Grow(_) => Cell::new(cell.row() + 1, cell.column()),
            Self::Slide { row, step } if usize::from(row) == cell.row() => {
                let column =
                    (cell.column() as i32 + i32::from(step)).rem_euclid(board.row_len(cell.row()) as i32);
                Cell::new(cell.row(), column as usize)
            }
            Self::Slide { .. } => cell,
        }
    }

    /// The pieces that it may move.
    pub fn moved(&self, board: &Board) -> CellSet {
        match *self {
            Self::Turn(wheel) => wheel.within(wheel.radius, board) - CellSet::from_iter([wheel.hub]),
            Self::Tilt(_) | Self::Grow(_) => *board.filled(),
            Self::Slide { row, .. } => board.row(row.into()).collect::<CellSet>() & *board.filled(),
        }
    }

    /// Moves the pieces. What that leaves loose stays, until it is [`Happening::Dropped`].
    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Grow(codes) => board.push_codes(codes),
            Self::Tilt(step) => *board = board.sheared(*step),
            Self::Turn(wheel) => *board = board.rearranged(&self.moved(board), wheel.turning(board)),
            Self::Slide { .. } => {
                *board = board.rearranged(&self.moved(board), |cell| self.destination(board, cell));
            }
        }
    }
}

/// One who follows these in order keeps a board that is the game's, but for a visitor's body.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a shot is played without the heap")]
pub enum Happening {
    /// A wheel, a seesaw, a new row or a kick has moved pieces.
    Shifted(Shift),
    /// These fall, and earn nothing: what has lost its hold, what a wheel has joined, and bare twigs.
    Dropped(CellSet),
    /// A visitor sets a knot, builds a wall or frosts a fruit.
    Put(Cell, Tile),
    /// Sixpence takes the fruit in this cell.
    Stolen(Cell),
    /// A visitor's own shot.
    Thrown {
        /// Where it came to rest.
        cell: Cell,
        /// The one that was shot.
        fruit: Fruit,
        /// What it took, which earns the player nothing.
        harvest: Harvest,
    },
    /// Leaves settle over these cells.
    Covered(CellSet),
    /// The leaves over these cells blow away.
    Uncovered(CellSet),
    /// The visitor does what they had shown. What comes of it follows.
    Acted,
    /// The visitor has lost this much stamina.
    Foiled(u8),
    /// The basket has been filled, by a nest or by a friend who takes the sling.
    Gift(Option<Character>),
    /// The kinds of the loaded and the next fruit have died out, and Medlar eats them.
    Eaten([Option<Fruit>; 2]),
}

impl Happening {
    /// Does to a board what it has done to the game's.
    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Shifted(shift) => shift.apply(board),
            Self::Dropped(cells) => cells.iter().for_each(|cell| board.set_tile(cell, None)),
            Self::Put(cell, tile) => board.set_tile(*cell, Some(*tile)),
            Self::Stolen(cell) => board.set_tile(*cell, None),
            Self::Thrown { cell, fruit, .. } => _ = board.settle(*cell, *fruit),
            Self::Covered(_) | Self::Uncovered(_) => {}
            Self::Acted | Self::Foiled(_) | Self::Gift(_) | Self::Eaten(_) => {}
        }
    }
}

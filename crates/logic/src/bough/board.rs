use core::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Piece};
use crate::{Fruit, FruitSet};

pub const MIN_WIDTH: usize = 8;
pub const MAX_WIDTH: usize = 12;
/// The rows that fit between the bough at its highest and the grass line.
pub const ROWS_ABOVE_GRASS: usize = 10;
/// One more, because a shot may settle below the line and still complete a group.
pub const ROWS: usize = ROWS_ABOVE_GRASS + 1;

/// In pixels.
pub const FRUIT_SIZE: i32 = 14;
pub const ROW_HEIGHT: i32 = 12;

/// Pixels from the corner where the bough meets the left trunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// The hex grid. Rows alternate long and short; a short row is half a fruit to the right.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredBoard", into = "StoredBoard")]
pub struct Board {
    pieces: [[Option<Piece>; MAX_WIDTH]; ROWS],
    /// Always the cells of `pieces` that hold something: flight and flood fills need no more.
    filled: CellSet,
    width: u8,
    top_is_short: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    Width,
    Piece,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Width => write!(f, "the width must be from {MIN_WIDTH} to {MAX_WIDTH}"),
            Self::Piece => f.write_str("a piece is unknown, or lies outside the board"),
        }
    }
}

impl Board {
    /// An empty board with a long row against the bough.
    pub fn new(width: usize) -> Result<Self, BoardError> {
        if !(MIN_WIDTH..=MAX_WIDTH).contains(&width) {
            return Err(BoardError::Width);
        }
        let pieces = [[None; MAX_WIDTH]; ROWS];
        Ok(Self { pieces, filled: CellSet::default(), width: width as u8, top_is_short: false })
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// From trunk to trunk.
    pub fn pixel_width(&self) -> i32 {
        i32::from(self.width) * FRUIT_SIZE
    }

    pub fn is_short(&self, row: usize) -> bool {
        (row % 2 == 1) != self.top_is_short
    }

    pub fn row_len(&self, row: usize) -> usize {
        self.width() - usize::from(self.is_short(row))
    }

    pub fn has_cell(&self, cell: Cell) -> bool {
        cell.row() < ROWS && cell.column() < self.row_len(cell.row())
    }

    /// The cells of one row, empty or not.
    pub fn row(&self, row: usize) -> impl Iterator<Item = Cell> + use<> {
        (0..self.row_len(row)).map(move |column| Cell::new(row, column))
    }

    /// Every cell, empty or not, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..ROWS).flat_map(|row| self.row(row))
    }

    pub fn get(&self, cell: Cell) -> Option<Piece> {
        *self.pieces.get(cell.row())?.get(cell.column())?
    }

    /// Fills or empties a cell, which must be on the board.
    pub fn set(&mut self, cell: Cell, piece: Option<Piece>) {
        debug_assert!(self.has_cell(cell));
        self.pieces[cell.row()][cell.column()] = piece;
        match piece {
            Some(_) => self.filled.insert(cell),
            None => _ = self.filled.remove(cell),
        }
    }

    /// Empties cells, which must be on the board.
    pub(super) fn empty(&mut self, cells: &CellSet) {
        for (row, pieces) in self.pieces.iter_mut().enumerate() {
            let mut bits = cells.row_bits(row);
            for piece in pieces {
                match bits {
                    0 => break,
                    _ if bits & 1 != 0 => *piece = None,
                    _ => {}
                }
                bits >>= 1;
            }
        }
        self.filled = self.filled - *cells;
    }

    /// Moves everything down a row, under a new one of as many of these as fit. The lowest row must be empty.
    ///
    /// The top row changes between long and short, so that each old piece keeps its neighbours and its x.
    pub fn push_row(&mut self, fruit: &[Fruit; MAX_WIDTH]) {
        self.push_pieces(&fruit.map(Piece::Fruit));
    }

    /// The same with any pieces.
    pub fn push_pieces(&mut self, pieces: &[Piece; MAX_WIDTH]) {
        // Row by row, because the console's `memmove` goes a byte at a time.
        (1..ROWS).rev().for_each(|row| self.pieces[row] = self.pieces[row - 1]);
        self.pieces[0] = [None; MAX_WIDTH];
        self.filled.lower(ROWS);
        self.top_is_short = !self.top_is_short;
        self.row(0).for_each(|cell| self.set(cell, Some(pieces[cell.column()])));
    }

    pub fn filled(&self) -> &CellSet {
        &self.filled
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> + '_ {
        self.filled.iter().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The kinds of fruit that are left, frosted or not.
    pub fn kinds(&self) -> FruitSet {
        self.pieces[..self.filled.depth()]
            .as_flattened()
            .iter()
            .filter_map(|piece| piece.as_ref()?.fruit())
            .collect()
    }

    /// The same, if there can be no others than these. It stops when it has found them all, mostly in the top rows.
    pub(super) fn kinds_among(&self, possible: FruitSet) -> FruitSet {
        let mut found = FruitSet::default();
        for row in &self.pieces[..self.filled.depth()] {
            found = row.iter().filter_map(|piece| piece.as_ref()?.fruit()).fold(found, FruitSet::with);
            if found == possible {
                break;
            }
        }
        debug_assert_eq!(found, self.kinds());
        found
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let indent = if self.is_short(cell.row()) { FRUIT_SIZE } else { FRUIT_SIZE / 2 };
        Point {
            x: indent + cell.column() as i32 * FRUIT_SIZE,
            y: FRUIT_SIZE / 2 + cell.row() as i32 * ROW_HEIGHT,
        }
    }

    /// The cells on the board that touch this one.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.steps_from(cell).iter().map(move |&step| cell.offset(step)).filter(|&next| self.has_cell(next))
    }

    /// The six ways out of a cell, some of which may leave the board.
    pub(super) fn steps_from(&self, cell: Cell) -> &'static [i8; 6] {
        if self.is_short(cell.row()) { &[-1, 1, -16, -15, 16, 17] } else { &[-1, 1, -17, -16, 15, 16] }
    }
}

/// A board as it is kept in the ROM and in a save: always the same size, and checked when it is read.
#[derive(Serialize, Deserialize)]
struct StoredBoard {
    width: u8,
    top_is_short: bool,
    codes: [[u8; MAX_WIDTH]; ROWS],
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        let codes = board.pieces.map(|row| row.map(|piece| piece.map_or(0, Piece::code)));
        Self { width: board.width, top_is_short: board.top_is_short, codes }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = BoardError;

    fn try_from(stored: StoredBoard) -> Result<Self, BoardError> {
        let mut board = Self { top_is_short: stored.top_is_short, ..Self::new(stored.width.into())? };
        for (row, codes) in stored.codes.iter().enumerate() {
            for (column, &code) in codes.iter().enumerate().filter(|&(_, &code)| code != 0) {
                let cell = Cell::new(row, column);
                let piece =
                    Piece::from_code(code).filter(|_| board.has_cell(cell)).ok_or(BoardError::Piece)?;
                board.set(cell, Some(piece));
            }
        }
        Ok(board)
    }
}

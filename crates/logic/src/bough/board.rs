use core::fmt;

use serde::{Deserialize, Serialize};

use super::census::Census;
use super::{Cell, CellSet, Piece, Prop, Tile};
use crate::{Fruit, FruitSet};

/// In cells of a long row.
pub const MIN_WIDTH: usize = 8;
/// The widest board that leaves room on the screen for the twists' counts.
pub const MAX_WIDTH: usize = 12;
/// The rows that fit between the bough at its highest and the grass line.
pub const ROWS_ABOVE_GRASS: usize = 10;
/// One more, because a shot may settle below the line and still complete a group.
pub const ROWS: usize = ROWS_ABOVE_GRASS + 1;

/// In pixels.
pub const FRUIT_SIZE: i32 = 14;
/// In pixels. It is less than a fruit, since the rows nest.
pub const ROW_HEIGHT: i32 = 12;

/// A row of a board, by the [codes](Tile::code) of its cells. Zero is an empty one.
pub type RowCodes = [u8; MAX_WIDTH];

/// What each code plays as. The flood fills ask too often to work it out.
static PIECES: [Option<Piece>; 32] = {
    let mut pieces = [Some(Piece::Knot); 32];
    let mut code = 0;
    while code <= Piece::COUNT {
        pieces[code] = Piece::from_code(code as u8);
        code += 1;
    }
    pieces
};

/// Pixels from the corner where the bough meets the left trunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Downward.
    pub y: i32,
}

/// The hex grid. Rows alternate long and short; a short row is half a fruit to the right.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredBoard", into = "StoredBoard")]
pub struct Board {
    codes: [RowCodes; ROWS],
    /// Always the cells of `codes` that hold something: flight and flood fills need no more.
    filled: CellSet,
    /// Those of them that hold a [fixed](Prop::is_fixed) prop.
    fixed: CellSet,
    width: u8,
    top_is_short: bool,
}

/// Why a board cannot be made, or read from a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// It is not from [`MIN_WIDTH`] to [`MAX_WIDTH`].
    Width,
    /// A stored code is unknown, or lies outside the board.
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
        let (codes, none) = ([[0; MAX_WIDTH]; ROWS], CellSet::default());
        Ok(Self { codes, filled: none, fixed: none, width: width as u8, top_is_short: false })
    }

    /// An empty board of the same shape.
    pub fn emptied(&self) -> Self {
        let (codes, none) = ([[0; MAX_WIDTH]; ROWS], CellSet::default());
        Self { codes, filled: none, fixed: none, ..*self }
    }

    /// An empty board of the same width, whose long rows are this one's short ones.
    pub fn staggered(&self) -> Self {
        Self { top_is_short: !self.top_is_short, ..self.emptied() }
    }

    /// The cells of a long row.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// From trunk to trunk.
    pub fn pixel_width(&self) -> i32 {
        i32::from(self.width) * FRUIT_SIZE
    }

    /// A short row has one cell fewer. Which rows are short changes with each row that is pushed in.
    pub fn is_short(&self, row: usize) -> bool {
        (row % 2 == 1) != self.top_is_short
    }

    /// In cells: the width, or one less in a short row.
    pub fn row_len(&self, row: usize) -> usize {
        self.width() - usize::from(self.is_short(row))
    }

    /// Whether the cell lies within the grid, empty or not.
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

    /// A prop is a knot to this.
    pub fn get(&self, cell: Cell) -> Option<Piece> {
        plays_as(*self.codes.get(cell.row())?.get(cell.column())?)
    }

    /// As [`Self::get`], but it tells the props from knots.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        Tile::from_code(*self.codes.get(cell.row())?.get(cell.column())?)
    }

    /// The kind of an unfrosted fruit.
    pub(super) fn ripe_fruit(&self, cell: Cell) -> Option<Fruit> {
        if let Piece::Fruit(kind) = self.get(cell)? { Some(kind) } else { None }
    }

    pub(super) fn ripe_kinds_beside(&self, cell: Cell) -> FruitSet {
        self.neighbours(cell).filter_map(|next| self.ripe_fruit(next)).collect()
    }

    /// The cells in which a board of the same shape holds something else.
    pub fn differences(&self, other: &Self) -> CellSet {
        CellSet::from_rows(|row| {
            let Some((ours, theirs)) = self.codes.get(row).zip(other.codes.get(row)) else { return 0 };
            ours.iter().zip(theirs).rfold(0, |bits, (one, other)| bits << 1 | u16::from(one != other))
        })
    }

    /// The cells that hold this piece. A prop is no knot to this.
    #[inline(never)] // On the console it is in fast RAM.
    pub(super) fn holding(&self, piece: Piece) -> CellSet {
        let code = piece.code();
        let bits =
            |codes: &RowCodes| codes.iter().rfold(0, |bits, &held| bits << 1 | u16::from(held == code));
        let mut cells = CellSet::default();
        for (row, codes) in self.codes.iter().enumerate().take(self.filled.depth()) {
            cells.insert_row(row, bits(codes));
        }
        cells
    }

    /// The cells that hold this prop.
    pub fn props(&self, prop: Prop) -> CellSet {
        let (code, among) =
            (Tile::Prop(prop).code(), if prop.is_fixed() { &self.fixed } else { &self.filled });
        among.iter().filter(|cell| self.codes[cell.row()][cell.column()] == code).collect()
    }

    /// Fills or empties a cell, which must be on the board.
    pub fn set(&mut self, cell: Cell, piece: Option<Piece>) {
        self.set_tile(cell, piece.map(Tile::Piece));
    }

    /// The same with a prop or a piece.
    pub fn set_tile(&mut self, cell: Cell, tile: Option<Tile>) {
        debug_assert!(self.has_cell(cell));
        self.codes[cell.row()][cell.column()] = tile.map_or(0, Tile::code);
        match tile {
            Some(_) => self.filled.insert(cell),
            None => _ = self.filled.remove(cell),
        }
        match tile {
            Some(Tile::Prop(prop)) if prop.is_fixed() => self.fixed.insert(cell),
            _ => _ = self.fixed.remove(cell),
        }
    }

    /// Fills an empty row with tiles, by their codes. Power-on unpacks 16 boards, and has no time for each cell's
    /// [`Self::set_tile`].
    pub(crate) fn fill_row(&mut self, row: usize, codes: &[u8]) {
        let mut filled = 0;
        for (column, &code) in codes.iter().enumerate() {
            self.codes[row][column] = code;
            filled |= u16::from(code != 0) << column;
            if usize::from(code) > Piece::COUNT {
                self.set_tile(Cell::new(row, column), Tile::from_code(code));
            }
        }
        self.filled.insert_row(row, filled);
    }

    /// Empties cells, which must be on the board and not fixed.
    pub(super) fn empty(&mut self, cells: &CellSet) {
        for (row, codes) in self.codes.iter_mut().enumerate() {
            let mut bits = cells.row_bits(row);
            for code in codes {
                match bits {
                    0 => break,
                    _ if bits & 1 != 0 => *code = 0,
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
        self.push_codes(&pieces.map(Piece::code));
    }

    /// The same with props and gaps.
    pub fn push_codes(&mut self, codes: &RowCodes) {
        // By swaps, since plain copies would be made into a `memmove`, which goes a byte at a time on the console.
        let mut above = [0; MAX_WIDTH];
        self.codes[..ROWS].iter_mut().for_each(|row| core::mem::swap(row, &mut above));
        self.filled.lower(ROWS);
        self.fixed.lower(ROWS);
        self.top_is_short = !self.top_is_short;
        self.row(0).for_each(|cell| self.set_tile(cell, Tile::from_code(codes[cell.column()])));
    }

    /// With each of the `moved` tiles in another cell, which must be on the board.
    pub(super) fn rearranged(&self, moved: &CellSet, destination: impl Fn(Cell) -> Cell) -> Self {
        let mut new = Self { fixed: self.fixed - *moved, ..self.clone() };
        new.empty(moved);
        for from in moved.iter() {
            let to = destination(from);
            new.codes[to.row()][to.column()] = self.codes[from.row()][from.column()];
            new.filled.insert(to);
        }
        (self.fixed & *moved).iter().for_each(|from| new.fixed.insert(destination(from)));
        new
    }

    /// The cells of a row that are left of the middle.
    pub(super) fn left_columns(&self, row: usize) -> usize {
        self.row_len(row) / 2
    }

    /// With all that is left of the middle a row down for 1, or up for -1, and the rest a row the other way.
    ///
    /// That keeps a piece's x only if long and short rows change places.
    pub(super) fn sheared(&self, step: i8) -> Self {
        let mut sheared = self.staggered();
        let sources = |row: usize| [-step, step].map(|by| row.wrapping_add_signed(by.into()));
        for (row, codes) in sheared.codes.iter_mut().enumerate() {
            let [left, right] = sources(row).map(|row| self.codes.get(row).unwrap_or(&[0; MAX_WIDTH]));
            *codes = *right;
            codes
                .iter_mut()
                .zip(left)
                .take(self.left_columns(row + 1))
                .for_each(|(code, left)| *code = *left);
        }
        let shear = |cells: &CellSet| {
            CellSet::from_rows(|row| {
                let ([left, right], on_the_left) = (sources(row), (1 << self.left_columns(row + 1)) - 1);
                cells.row_bits(left) & on_the_left | cells.row_bits(right) & !on_the_left
            })
        };
        Self { filled: shear(&self.filled), fixed: shear(&self.fixed), ..sheared }
    }

    /// The cells that hold a piece or a prop.
    pub fn filled(&self) -> &CellSet {
        &self.filled
    }

    /// The props that no shot takes.
    pub fn fixed(&self) -> &CellSet {
        &self.fixed
    }

    /// The number of rows down to the lowest piece that is not fixed.
    pub fn hanging_depth(&self) -> usize {
        let hangs = |&row: &usize| self.filled.row_bits(row) & !self.fixed.row_bits(row) != 0;
        (0..ROWS).rfind(hangs).map_or(0, |row| row + 1)
    }

    /// In reading order. A prop comes as a knot.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> + '_ {
        self.filled.iter().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(super) fn census(&self) -> Census {
        let mut census = Census::default();
        census.add(self.codes.as_flattened());
        census
    }

    /// The kinds of fruit that are left, frosted or not.
    pub fn kinds(&self) -> FruitSet {
        let codes = self.codes[..self.filled.depth()].as_flattened();
        codes.iter().filter_map(|&code| plays_as(code)?.fruit()).collect()
    }

    /// The same, if there can be no others than these. It stops when it has found them all, mostly in the top rows.
    pub(super) fn kinds_among(&self, possible: FruitSet) -> FruitSet {
        let mut found = FruitSet::default();
        for row in &self.codes[..self.filled.depth()] {
            found = row.iter().filter_map(|&code| plays_as(code)?.fruit()).fold(found, FruitSet::with);
            if found == possible {
                break;
            }
        }
        debug_assert_eq!(found, self.kinds());
        found
    }

    /// How many there are of each kind, frosted or not, in the order of [`Fruit::ALL`].
    pub fn stock(&self) -> [usize; Fruit::ALL.len()] {
        let census = self.census();
        Fruit::ALL.map(|kind| census.count_fruit(kind))
    }

    /// It does not change as the bough sinks.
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

fn plays_as(code: u8) -> Option<Piece> {
    PIECES[usize::from(code) % PIECES.len()]
}

/// A board as it is kept in the ROM and in a save: always the same size, and checked when it is read.
#[derive(Serialize, Deserialize)]
struct StoredBoard {
    width: u8,
    top_is_short: bool,
    codes: [RowCodes; ROWS],
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        Self { width: board.width, top_is_short: board.top_is_short, codes: board.codes }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = BoardError;

    fn try_from(stored: StoredBoard) -> Result<Self, BoardError> {
        let mut board = Self { top_is_short: stored.top_is_short, ..Self::new(stored.width.into())? };
        for (row, codes) in stored.codes.iter().enumerate() {
            for (column, &code) in codes.iter().enumerate().filter(|&(_, &code)| code != 0) {
                let cell = Cell::new(row, column);
                let tile = Tile::from_code(code).filter(|_| board.has_cell(cell)).ok_or(BoardError::Piece)?;
                board.set_tile(cell, Some(tile));
            }
        }
        Ok(board)
    }
}

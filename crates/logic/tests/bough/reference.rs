//! The rules a second time, as slowly and plainly as they can be put.
//!
//! It shares no method with the real thing: neighbours come from pixel distances, and connections from growing
//! a set until it stops.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use boughfall_logic::Fruit;
use boughfall_logic::bough::{Board, Cell, Harvest, Piece};

pub type Cells = BTreeSet<Cell>;

pub fn row_len(width: usize, row: usize) -> usize {
    width - row % 2
}

pub fn cells(width: usize, rows: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..row_len(width, row)).map(move |column| Cell::new(row, column)))
}

pub fn centre(cell: Cell) -> (f64, f64) {
    ((7 + 7 * (cell.row() % 2) + 14 * cell.column()) as f64, (7 + 12 * cell.row()) as f64)
}

pub fn distance(from: (f64, f64), to: Cell) -> f64 {
    let (x, y) = centre(to);
    ((x - from.0).powi(2) + (y - from.1).powi(2)).sqrt()
}

pub fn touch(one: Cell, other: Cell) -> bool {
    one != other && distance(centre(one), other) <= 14.0
}

fn touches_any(cell: Cell, others: &Cells) -> bool {
    others.iter().any(|&other| touch(cell, other))
}

/// `reached`, and all of `through` that connects to it.
fn grow(mut reached: Cells, through: &Cells) -> Cells {
    loop {
        let more: Cells =
            through.difference(&reached).copied().filter(|&cell| touches_any(cell, &reached)).collect();
        if more.is_empty() {
            return reached;
        }
        reached.extend(more);
    }
}

#[derive(Clone, PartialEq)]
pub struct Orchard {
    pub width: usize,
    pub pieces: BTreeMap<Cell, Piece>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    pub picked: Cells,
    pub burst: Cells,
    pub thawed: Cells,
    pub windfall: Cells,
}

impl Orchard {
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.width).unwrap();
        for (&cell, &piece) in &self.pieces {
            assert!(board.has_cell(cell), "{cell:?} is outside the board");
            board.set(cell, Some(piece));
        }
        board
    }

    /// The empty cells in which a fruit would hang from something.
    pub fn perches(&self) -> Vec<Cell> {
        let filled = self.holding(|_| true);
        cells(self.width, 11)
            .filter(|cell| !filled.contains(cell) && (cell.row() == 0 || touches_any(*cell, &filled)))
            .collect()
    }

    pub fn settle(&mut self, settled: Cell, fruit: Fruit) -> Outcome {
        self.pieces.insert(settled, Piece::Fruit(fruit));
        self.harvest(self.ripe_group(settled, fruit), Some(settled))
    }

    /// A cell's group in a kind, if it has three or more.
    pub fn ripe_group(&self, cell: Cell, fruit: Fruit) -> Cells {
        let alike = self.holding(|piece| piece == Piece::Fruit(fruit) || piece == Piece::Blossom);
        Some(grow([cell].into(), &alike)).filter(|group| group.len() >= 3).unwrap_or_default()
    }

    /// Takes what is picked, and all that follows. Conkers burst in and beside the cell where a shot has `settled`.
    pub fn harvest(&mut self, picked: Cells, settled: Option<Cell>) -> Outcome {
        self.take(&picked);

        let is_lit = |&conker: &Cell| settled.is_some_and(|cell| cell == conker || touch(conker, cell));
        let conkers = self.holding(|piece| piece == Piece::Conker);
        let lit = grow(conkers.iter().copied().filter(is_lit).collect(), &conkers);
        let mut burst = self.holding(|_| true);
        burst.retain(|&cell| lit.contains(&cell) || touches_any(cell, &lit));
        self.take(&burst);

        let mut thawed = Cells::new();
        for (&cell, piece) in &mut self.pieces {
            if let Piece::Frosted(kind) = *piece
                && (touches_any(cell, &picked) || touches_any(cell, &burst))
            {
                *piece = Piece::Fruit(kind);
                thawed.insert(cell);
            }
        }

        Outcome { picked, burst, thawed, windfall: self.shake() }
    }

    /// Takes away all that has no path to the top row.
    pub fn shake(&mut self) -> Cells {
        let filled = self.holding(|_| true);
        let held = grow(filled.iter().copied().filter(|cell| cell.row() == 0).collect(), &filled);
        let loose = &filled - &held;
        self.take(&loose);
        loose
    }

    pub fn has(&self, kind: Fruit) -> bool {
        self.pieces.values().any(|&piece| piece == Piece::Fruit(kind) || piece == Piece::Frosted(kind))
    }

    pub fn has_fruit(&self) -> bool {
        Fruit::ALL.into_iter().any(|kind| self.has(kind))
    }

    pub fn holding(&self, wanted: impl Fn(Piece) -> bool) -> Cells {
        self.pieces.iter().filter(|&(_, &piece)| wanted(piece)).map(|(&cell, _)| cell).collect()
    }

    fn take(&mut self, cells: &Cells) {
        self.pieces.retain(|cell, _| !cells.contains(cell));
    }
}

impl From<&Board> for Orchard {
    fn from(board: &Board) -> Self {
        let pieces = cells(board.width(), 11).filter_map(|cell| Some((cell, board.get(cell)?))).collect();
        Self { width: board.width(), pieces }
    }
}

impl From<&Harvest> for Outcome {
    fn from(harvest: &Harvest) -> Self {
        Self {
            picked: harvest.picked.iter().collect(),
            burst: harvest.burst.iter().collect(),
            thawed: harvest.thawed.iter().collect(),
            windfall: harvest.windfall.iter().collect(),
        }
    }
}

/// As in a round file, so that a failing case can be read.
impl fmt::Debug for Orchard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in cells(self.width, 11) {
            if cell.column() == 0 {
                f.write_str(if cell.row() % 2 == 1 { "\n " } else { "\n" })?;
            }
            match self.pieces.get(&cell) {
                Some(piece) => write!(f, "{piece} ")?,
                None => f.write_str(". ")?,
            }
        }
        writeln!(f)
    }
}

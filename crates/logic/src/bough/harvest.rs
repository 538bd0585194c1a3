//! What a settled fruit does to the board: pick, burst, thaw, windfall.

use super::{Board, Cell, CellSet, Piece, Prop};
use crate::Fruit;

pub(super) const SMALLEST_GROUP: usize = 3;
const POINTS_A_PIECE: u32 = 10;

/// The cells that one settled fruit changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Harvest {
    /// The group that it joined, its own cell included.
    pub picked: CellSet,
    /// The conkers that it set off, and what was beside them.
    pub burst: CellSet,
    /// Frosted fruit beside those cells. It stays on the board.
    pub thawed: CellSet,
    /// What was left hanging from nothing.
    pub windfall: CellSet,
}

impl Harvest {
    /// The cells that were picked or burst.
    pub fn removed(&self) -> CellSet {
        self.picked | self.burst
    }

    /// The cells whose pieces have left the board.
    pub fn emptied(&self) -> CellSet {
        self.removed() | self.windfall
    }

    /// How many pieces have left the board.
    pub fn taken(&self) -> usize {
        self.removed().len() + self.windfall.len()
    }

    /// Whether nothing was picked or burst.
    pub fn is_miss(&self) -> bool {
        self.picked.is_empty() && self.burst.is_empty()
    }

    /// Ten for each piece that is removed, and 10 n (n + 1) for a windfall of n. A bounce doubles them.
    pub fn points(&self, off_a_bounce: bool) -> u32 {
        let (removed, fallen) = (self.removed().len() as u32, self.windfall.len() as u32);
        POINTS_A_PIECE * (removed + fallen * (fallen + 1)) * if off_a_bounce { 2 } else { 1 }
    }
}

impl Board {
    /// Puts a fruit into an empty cell, and takes away all that follows from it.
    pub fn settle(&mut self, cell: Cell, fruit: Fruit) -> Harvest {
        self.set(cell, Some(Piece::Fruit(fruit)));
        let picked = self.pick(cell, fruit);
        let burst = self.burst(cell);
        self.finish_harvest(picked, burst)
    }

    /// Thaws what was beside the cells that have been emptied, and drops what hung from them.
    pub(super) fn finish_harvest(&mut self, picked: CellSet, burst: CellSet) -> Harvest {
        let removed = picked | burst;
        if removed.is_empty() {
            // Nothing can thaw or come loose, and most shots end here.
            return Harvest::default();
        }
        let thawed = self.thaw_beside(&removed);
        let windfall = self.hanging_from_nothing();
        self.empty(&windfall);
        Harvest { picked, burst, thawed, windfall }
    }

    /// How many pieces a fruit in this empty cell would take, itself and the windfall included.
    pub fn gain(&self, cell: Cell, fruit: Fruit) -> usize {
        let stirs = |piece| matches!(piece, Piece::Blossom | Piece::Conker) || piece == Piece::Fruit(fruit);
        if !self.neighbours(cell).filter_map(|next| self.get(next)).any(stirs) {
            return 0;
        }
        self.clone().settle(cell, fruit).taken()
    }

    /// The pieces that have no path to the top row, or to a prop that holds them.
    pub fn hanging_from_nothing(&self) -> CellSet {
        self.cut_off(*self.filled() - *self.fixed(), *self.fixed() - self.props(Prop::Body))
    }

    /// All that a `fruit` in `cell` would connect to through its own kind or blossoms, and the cell itself.
    pub fn group(&self, cell: Cell, fruit: Fruit) -> CellSet {
        let mut group = CellSet::default();
        let mut flood = Flood::new(self, |next| {
            let joins =
                next == cell || [Some(Piece::Fruit(fruit)), Some(Piece::Blossom)].contains(&self.get(next));
            if joins {
                group.insert(next);
            }
            joins
        });
        flood.unreached.insert(cell);
        flood.enter(cell);
        group
    }

    fn pick(&mut self, cell: Cell, fruit: Fruit) -> CellSet {
        let group = self.group(cell, fruit);
        if group.len() < SMALLEST_GROUP {
            return CellSet::default();
        }
        self.empty(&group);
        group
    }

    /// Sets off the conkers in and beside the cell where a shot has settled.
    pub(super) fn burst(&mut self, settled: Cell) -> CellSet {
        let mut burst = CellSet::default();
        let is_conker = |cell: Cell| self.get(cell) == Some(Piece::Conker);
        let mut flood = Flood::new(self, |cell| {
            if !self.fixed().contains(cell) {
                burst.insert(cell);
            }
            is_conker(cell)
        });
        let near = self.neighbours(settled).chain([settled]);
        near.filter(|&cell| is_conker(cell)).for_each(|conker| flood.enter(conker));
        self.empty(&burst);
        burst
    }

    fn thaw_beside(&mut self, emptied: &CellSet) -> CellSet {
        let mut thawed = CellSet::default();
        for cell in (self.beside(emptied) & *self.filled()).iter() {
            if let Some(Piece::Frosted(fruit)) = self.get(cell) {
                self.set(cell, Some(Piece::Fruit(fruit)));
                thawed.insert(cell);
            }
        }
        thawed
    }
}

/// A recursive flood fill over the pieces of a board.
///
/// A cell leaves `unreached` as it is entered, so the recursion is never deeper than the board has cells.
/// All that the calls share is in here, which keeps each one small on the console's stack.
struct Flood<'a, F> {
    board: &'a Board,
    unreached: CellSet,
    /// Hears of each piece that is reached, and says whether the flood goes on from it.
    passes: F,
}

impl<'a, F: FnMut(Cell) -> bool> Flood<'a, F> {
    fn new(board: &'a Board, passes: F) -> Self {
        Self { board, unreached: *board.filled(), passes }
    }

    fn enter(&mut self, cell: Cell) {
        if self.unreached.remove(cell) && self.passes_through(cell) {
            self.spread(cell);
        }
    }

    #[inline(never)] // Its temporaries must not be on the stack once for each cell.
    fn passes_through(&mut self, cell: Cell) -> bool {
        (self.passes)(cell)
    }

    #[inline(never)]
    fn spread(&mut self, from: Cell) {
        for &step in self.board.steps_from(from) {
            self.enter(from.offset(step));
        }
    }
}

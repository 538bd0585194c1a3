//! The six gifts, and what each does to the board.

use crate::Fruit;
use crate::bough::harvest::SMALLEST_GROUP;
use crate::bough::{Board, Cell, CellSet, Harvest, Piece};

/// In the order of their [owners](crate::Character), and of their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gift {
    /// Bursts where it settles.
    Conker,
    /// Flies through pieces, and takes them.
    Thorn,
    /// Turns the fruit around it into the loaded kind.
    Honey,
    /// Takes all unfrosted fruit of the kind that it hits.
    Coin,
    /// Takes the unbroken run of pieces in the row that it hits.
    Hoe,
    /// Joins the groups of every kind that it touches.
    Blossom,
}

impl Gift {
    /// Indexed by `gift as usize`.
    pub const ALL: [Self; 6] = [Self::Conker, Self::Thorn, Self::Honey, Self::Coin, Self::Hoe, Self::Blossom];

    /// The most pieces that a thorn flies through.
    pub const THORN_PIECES: usize = 5;

    /// As the player reads it.
    pub const fn name(self) -> &'static str {
        ["Conker", "Thorn", "Honey", "Coin", "Hoe", "Blossom"][self as usize]
    }

    /// The windfall that fills the basket. A stronger gift takes more.
    pub const fn cost(self) -> u8 {
        [5, 5, 5, 7, 7, 5][self as usize]
    }
}

/// How a gift has met the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strike {
    /// Settles in this empty cell, and bursts.
    Conker(Cell),
    /// Has flown through these pieces.
    Thorn(CellSet),
    /// Settles in this empty cell as this kind, which the fruit around it turns into.
    Honey(Cell, Fruit),
    /// Has hit this piece, or else the bough.
    Coin(Option<Cell>),
    /// As a coin has.
    Hoe(Option<Cell>),
    /// Settles in this empty cell.
    Blossom(Cell),
}

impl Strike {
    /// The piece that it puts on the board, before anything is taken.
    pub fn settles(&self) -> Option<(Cell, Piece)> {
        match *self {
            Self::Conker(cell) => Some((cell, Piece::Conker)),
            Self::Honey(cell, kind) => Some((cell, Piece::Fruit(kind))),
            Self::Blossom(cell) => Some((cell, Piece::Blossom)),
            Self::Thorn(_) | Self::Coin(_) | Self::Hoe(_) => None,
        }
    }
}

impl Board {
    /// Lets a gift do its work, and takes away all that follows from it.
    pub fn strike(&mut self, strike: &Strike) -> Harvest {
        let (picked, burst) = self.take(strike);
        self.finish_harvest(picked, burst)
    }

    /// The pieces that a gift would pick or burst, without the windfall.
    pub fn reach(&self, strike: &Strike) -> CellSet {
        let (picked, burst) = self.clone().take(strike);
        (picked | burst) & *self.filled()
    }

    /// The fruit that honey in this cell would turn. It melts frost.
    pub fn honeyed(&self, cell: Cell) -> CellSet {
        self.neighbours(cell).filter(|&next| self.get(next).and_then(Piece::fruit).is_some()).collect()
    }

    /// Empties the cells that are picked and those that are burst, and gives both.
    fn take(&mut self, strike: &Strike) -> (CellSet, CellSet) {
        let settled = strike.settles().inspect(|&(cell, piece)| self.set(cell, Some(piece)));
        let picked = match *strike {
            Strike::Conker(_) | Strike::Coin(None) | Strike::Hoe(None) => CellSet::default(),
            Strike::Thorn(pierced) => pierced,
            Strike::Honey(cell, kind) => {
                self.honeyed(cell).iter().for_each(|next| self.set(next, Some(Piece::Fruit(kind))));
                self.groups(cell, [kind])
            }
            Strike::Coin(Some(hit)) => self.all_of_its_kind(hit),
            Strike::Hoe(Some(hit)) => self.run_through(hit),
            Strike::Blossom(cell) => self.groups(cell, self.ripe_kinds_beside(cell).iter()),
        } - *self.fixed();
        self.empty(&picked);
        (picked, settled.map_or_else(CellSet::default, |(cell, _)| self.burst(cell)))
    }

    /// A cell's groups in these kinds, where they are large enough to be picked.
    fn groups(&self, cell: Cell, kinds: impl IntoIterator<Item = Fruit>) -> CellSet {
        let groups = kinds.into_iter().map(|kind| self.group(cell, kind));
        groups
            .filter(|group| group.len() >= SMALLEST_GROUP)
            .fold(CellSet::default(), |all, group| all | group)
    }

    fn all_of_its_kind(&self, hit: Cell) -> CellSet {
        let wanted = self.get(hit).and_then(Piece::fruit).map(Piece::Fruit);
        self.pieces().filter(|&(_, piece)| Some(piece) == wanted).map(|(cell, _)| cell).collect()
    }

    fn run_through(&self, hit: Cell) -> CellSet {
        let in_row = |column| Cell::new(hit.row(), column);
        let is_filled = |cell: &Cell| self.filled().contains(*cell);
        let left = (0..hit.column()).rev().map(in_row).take_while(is_filled);
        left.chain((hit.column()..self.width()).map(in_row).take_while(is_filled)).collect()
    }
}

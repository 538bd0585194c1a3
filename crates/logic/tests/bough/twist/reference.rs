//! A tree as tiles at points, which knows nothing of long and short rows.

use std::collections::{BTreeMap, BTreeSet};

use boughfall_logic::Fruit;
use boughfall_logic::bough::{Board, Cell, CellSet, Prop, Tile};

/// A row, and the pixels from the left trunk.
pub type Spot = (i32, i32);
pub type Spots = BTreeSet<Spot>;

pub const FIXED: [Prop; 6] = [Prop::Twig, Prop::Hub, Prop::Crown, Prop::Comb, Prop::Beam, Prop::Body];

pub fn spot(board: &Board, cell: Cell) -> Spot {
    (cell.row() as i32, board.centre(cell).x)
}

pub fn spots(board: &Board, cells: &CellSet) -> Spots {
    cells.iter().map(|cell| spot(board, cell)).collect()
}

/// From one spot to another, in a grid whose hexagons are regular.
pub fn offset(from: Spot, to: Spot) -> (f64, f64) {
    (f64::from(to.1 - from.1), f64::from(to.0 - from.0) * 7.0 * 3_f64.sqrt())
}

pub fn touch(one: Spot, other: Spot) -> bool {
    let (x, y) = offset(one, other);
    one != other && x * x + y * y < 15.0 * 15.0
}

pub fn is_fixed(tile: Tile) -> bool {
    FIXED.map(Tile::Prop).contains(&tile)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Canopy(pub BTreeMap<Spot, Tile>);

impl From<&Board> for Canopy {
    fn from(board: &Board) -> Self {
        Self(board.cells().filter_map(|cell| Some((spot(board, cell), board.tile(cell)?))).collect())
    }
}

impl Canopy {
    pub fn holding(&self, wanted: impl Fn(Tile) -> bool) -> Spots {
        self.0.iter().filter(|&(_, &tile)| wanted(tile)).map(|(&spot, _)| spot).collect()
    }

    pub fn props(&self, prop: Prop) -> Spots {
        self.holding(|tile| tile == prop.into())
    }

    /// Frosted or not.
    pub fn count(&self, kind: Fruit) -> usize {
        self.holding(|tile| tile.piece().fruit() == Some(kind)).len()
    }

    pub fn has_fruit(&self) -> bool {
        self.0.values().any(|tile| tile.piece().fruit().is_some())
    }

    /// All but the fixed props.
    pub fn hanging(&self) -> Spots {
        self.holding(|tile| !is_fixed(tile))
    }

    /// The rows down to the lowest of those.
    pub fn depth(&self) -> i32 {
        self.hanging().last().map_or(0, |&(row, _)| row + 1)
    }

    /// What has no path to the top row, or to a fixed prop that is not a visitor.
    pub fn loose(&self) -> Spots {
        let hanging = self.hanging();
        let mut roots = self.holding(|tile| is_fixed(tile) && tile != Prop::Body.into());
        roots.extend(hanging.iter().filter(|&&(row, _)| row == 0));
        unreached(roots, hanging)
    }

    pub fn without(mut self, spots: &Spots) -> Self {
        self.0.retain(|spot, _| !spots.contains(spot));
        self
    }

    pub fn shaken(self) -> Self {
        let loose = self.loose();
        self.without(&loose)
    }

    pub fn moved(self, destination: impl Fn(Spot) -> Spot) -> Self {
        Self(self.0.into_iter().map(|(spot, tile)| (destination(spot), tile)).collect())
    }
}

/// Those of `others` to which no chain of them leads from the `roots`.
pub fn unreached(mut roots: Spots, others: Spots) -> Spots {
    let mut others = &others - &roots;
    while !roots.is_empty() {
        (roots, others) = others.into_iter().partition(|&spot| roots.iter().any(|&root| touch(root, spot)));
    }
    others
}

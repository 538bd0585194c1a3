//! The gifts a second time, with flights as lines of real numbers.

use boughfall_logic::Fruit;
use boughfall_logic::bough::basket::Strike;
use boughfall_logic::bough::{Aim, Cell, Piece};

use crate::flight::{ROUNDING, line};
use crate::reference::{Cells, Orchard, Outcome, distance, touch};

/// In pixels, from centre to centre.
const REACH: f64 = 11.0;

impl Orchard {
    pub fn strike(&mut self, strike: &Strike) -> Outcome {
        match *strike {
            Strike::Conker(cell) => {
                self.pieces.insert(cell, Piece::Conker);
                self.harvest(Cells::new(), Some(cell))
            }
            Strike::Blossom(cell) => {
                self.pieces.insert(cell, Piece::Blossom);
                let is_touched = |&kind: &Fruit| {
                    self.holding(|it| it == Piece::Fruit(kind)).iter().any(|&it| touch(it, cell))
                };
                let groups =
                    Fruit::ALL.into_iter().filter(is_touched).flat_map(|kind| self.ripe_group(cell, kind));
                self.harvest(groups.collect(), Some(cell))
            }
            Strike::Thorn(pierced) => self.harvest(pierced.iter().collect(), None),
            Strike::Honey(cell, kind) => {
                self.pieces.extend(self.fruit_around(cell).into_iter().map(|it| (it, Piece::Fruit(kind))));
                self.settle(cell, kind)
            }
            Strike::Coin(hit) => {
                let alike = match hit.map(|hit| self.pieces[&hit]) {
                    Some(Piece::Fruit(kind) | Piece::Frosted(kind)) => {
                        self.holding(|it| it == Piece::Fruit(kind))
                    }
                    _ => Cells::new(),
                };
                self.harvest(alike, None)
            }
            Strike::Hoe(hit) => {
                let is_joined = |hit: Cell, cell: Cell| {
                    let mut between = hit.column().min(cell.column())..=hit.column().max(cell.column());
                    cell.row() == hit.row()
                        && between.all(|it| self.pieces.contains_key(&Cell::new(hit.row(), it)))
                };
                let run =
                    self.pieces.keys().copied().filter(|&cell| hit.is_some_and(|hit| is_joined(hit, cell)));
                self.harvest(run.collect(), None)
            }
        }
    }

    /// Frosted or not.
    pub fn fruit_around(&self, cell: Cell) -> Cells {
        let fruit = self.holding(|piece| matches!(piece, Piece::Fruit(_) | Piece::Frosted(_)));
        fruit.into_iter().filter(|&it| touch(it, cell)).collect()
    }

    /// The first pieces in a shot's way, up to `most`, and whether it has bounced by then. Nothing if it passes so
    /// near to a limit that rounding decides.
    pub fn in_the_way(&self, sunk: u8, aim: Aim, most: usize) -> Option<(Cells, bool)> {
        let slips = [(ROUNDING, 0.0), (-ROUNDING, 0.0), (0.0, ROUNDING), (0.0, -ROUNDING)];
        let exact = self.met(sunk, aim, most, (0.0, 0.0));
        slips.into_iter().all(|slip| self.met(sunk, aim, most, slip) == exact).then_some(exact)
    }

    fn met(&self, sunk: u8, aim: Aim, most: usize, slip: (f64, f64)) -> (Cells, bool) {
        let (mut met, mut across) = (Cells::new(), slip.0);
        for (x, y) in line(self.width, sunk, aim) {
            let point = (x + slip.0, y + slip.1);
            across += 2.0 * f64::from(aim.degrees()).to_radians().sin();
            let row = (y / 12.0) as usize;
            let rows_about = self.pieces.range(Cell::new(row.saturating_sub(1), 0)..Cell::new(row + 2, 0));
            let mut near: Vec<_> =
                rows_about.map(|(&it, _)| it).filter(|&it| distance(point, it) < REACH).collect();
            near.sort_by(|&one, &other| distance(point, one).total_cmp(&distance(point, other)));
            for cell in near {
                if met.len() < most {
                    met.insert(cell);
                }
            }
            if met.len() == most || point.1 <= 7.0 {
                break;
            }
        }
        (met, across.abs() > 7.0 * (self.width - 1) as f64)
    }
}

//! How hard a piece is to cut loose, in the tenths of a shot that [work](super::work) is counted in.

use alloc::vec::Vec;

use super::work::SHOT;
use crate::bough::{Board, Cell, CellSet, Piece};

/// Only a conker breaks a knot or a chick's hold.
const UNPICKABLE: i32 = 6 * SHOT;

/// Pieces that one shot would take together, and the work of getting that shot.
struct Link {
    cells: CellSet,
    strength: i32,
}

impl Board {
    /// The work of cutting all that holds a piece up. Each chain that does so is as strong as its weakest link, and a
    /// link that several chains share counts once.
    pub(super) fn work_to_cut_loose(&self, cell: Cell) -> i32 {
        let (mut links, mut work) = (Vec::<Link>::new(), 0);
        let mut standing = *self.filled() - *self.fixed();
        while let Some(chain) = self.chain_from(cell, standing) {
            for cell in chain.iter() {
                if !links.iter().any(|link| link.cells.contains(cell)) {
                    links.push(self.link_at(cell));
                }
            }
            let is_in_chain = |link: &Link| !(link.cells & chain).is_empty();
            let weakest = links.iter().filter(|link| is_in_chain(link)).map(|link| link.strength).min();
            let weakest = weakest.unwrap_or(0);
            work += weakest;
            for link in links.iter_mut().filter(|link| is_in_chain(link)) {
                link.strength -= weakest;
                if link.strength == 0 {
                    standing = standing - link.cells;
                }
            }
        }
        work
    }

    /// A short way through `standing` from a cell, itself included, to the bough or to a prop that holds it.
    fn chain_from(&self, start: Cell, mut standing: CellSet) -> Option<CellSet> {
        let is_held =
            |cell: Cell| cell.row() == 0 || self.neighbours(cell).any(|next| self.fixed().contains(next));
        let mut chains = Vec::from_iter(standing.remove(start).then(|| (start, CellSet::from_iter([start]))));
        for index in 0.. {
            let &(end, chain) = chains.get(index)?;
            if is_held(end) {
                return Some(chain);
            }
            for next in self.neighbours(end).filter(|&next| standing.remove(next)) {
                let mut longer = chain;
                longer.insert(next);
                chains.push((next, longer));
            }
        }
        None
    }

    fn link_at(&self, cell: Cell) -> Link {
        let alone = CellSet::from_iter([cell]);
        let (cells, shots) = match self.get(cell) {
            Some(Piece::Fruit(kind)) => {
                let group = self.group(cell, kind);
                (group, if group.len() > 1 { 1 } else { 2 })
            }
            Some(Piece::Blossom | Piece::Conker) => (alone, 1),
            Some(Piece::Frosted(_)) => (alone, 3),
            _ => return Link { cells: alone, strength: UNPICKABLE },
        };
        let sides = cells.iter().flat_map(|cell| self.neighbours(cell)).filter(|&side| !cells.contains(side));
        let shelter = sides.map(|side| self.shelter(side)).min().unwrap_or(0);
        Link { cells, strength: shots * SHOT + shelter }
    }

    /// The work of clearing a way to a cell. A bounce gets around much of what hangs under an empty one.
    fn shelter(&self, cell: Cell) -> i32 {
        let across = self.across(cell);
        let line = (cell.row() + 1..self.filled().depth())
            .flat_map(|row| (across - 1..=across + 1).filter_map(move |x| self.cell_at(row as i32, x)));
        let under = line.filter(|&other| self.filled().contains(other)).count() as i32;
        if self.filled().contains(cell) { SHOT + 2 * under } else { under }
    }
}

//! The rules of `logic::press` again, shaped for a desktop's wide words and for weighing a whole vat at once.

use std::hash::{DefaultHasher, Hash, Hasher};

use logic::press::{EMPTY_BONUS, Vat};
use logic::{Fruit, FruitSet};

use super::mask::{Cell, Mask};

const MAX_KINDS: usize = Fruit::ALL.len();

/// A vat, and the points that were scored on the way to it. Its kinds are numbered from 0, without gaps.
#[derive(Clone)]
pub struct Position {
    cells: [Mask; MAX_KINDS],
    counts: [i32; MAX_KINDS],
    kinds: usize,
    points: i32,
}

impl Position {
    pub fn new(vat: &Vat) -> Self {
        let places = || (0..vat.columns()).flat_map(|column| (0..vat.rows()).map(move |row| (column, row)));
        let kinds: FruitSet = vat.fruit().collect();
        let mut cells = [Mask::default(); MAX_KINDS];
        for (cells, fruit) in cells.iter_mut().zip(kinds.iter()) {
            for (column, row) in places().filter(|&(column, row)| vat.get(column, row) == Some(fruit)) {
                *cells = *cells | Mask::of(Cell::new(column, row));
            }
        }
        Self { cells, counts: cells.map(Mask::len), kinds: kinds.len(), points: 0 }
    }

    /// Where each kind is.
    #[inline]
    pub fn cells(&self) -> &[Mask] {
        &self.cells[..self.kinds]
    }

    /// How many of each kind are left.
    #[inline]
    pub fn counts(&self) -> &[i32] {
        &self.counts[..self.kinds]
    }

    #[inline]
    pub fn left(&self) -> usize {
        self.counts.into_iter().fold(0, i32::wrapping_add) as usize
    }

    /// With the bonus, once the vat is empty.
    #[inline]
    pub fn score(&self) -> i32 {
        self.points + if self.left() == 0 { EMPTY_BONUS as i32 } else { 0 }
    }

    /// The same for the same fruit in the same cells, whatever the points.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.cells().hash(&mut hasher);
        hasher.finish()
    }

    #[inline]
    pub fn bonds(&self) -> Bonds {
        self.cells().iter().fold(Bonds::default(), |bonds, &kind| Bonds {
            fruit: bonds.fruit | kind,
            above: bonds.above | kind & kind.down(),
            beside: bonds.beside | kind & kind.left(),
        })
    }

    /// After pressing the group that has this cell.
    pub fn after(&self, cell: Cell) -> Self {
        self.without(cell, self.bonds().group(cell))
    }

    /// The same, where the group is known.
    #[inline]
    pub fn without(&self, cell: Cell, group: Mask) -> Self {
        let (mut next, size) = (self.clone(), group.len());
        let kind = self.cells().iter().position(|kind| kind.contains(cell)).expect("a fruit is pressed");
        next.counts[kind] -= size;
        next.points += worth(size);
        group.take_from(&mut next.cells[..self.kinds]);
        // Only a column that has lost its lowest fruit can be empty.
        let floor = group & Mask::lowest_rows(1);
        if !floor.is_empty() {
            let emptied = next.cells().iter().fold(floor, |emptied, &kind| emptied - kind);
            emptied.close_columns_of(&mut next.cells[..self.kinds]);
        }
        next
    }
}

/// The points for a group of this size.
#[inline]
pub fn worth(size: i32) -> i32 {
    (size - 2).max(0).pow(2)
}

/// Which fruit hold together.
#[derive(Clone, Copy, Default)]
pub struct Bonds {
    pub fruit: Mask,
    /// Those with one of their kind right above them.
    pub above: Mask,
    /// Those with one of their kind on their right.
    pub beside: Mask,
}

impl Bonds {
    #[inline]
    pub fn has_move(&self) -> bool {
        !(self.above | self.beside).is_empty()
    }

    /// The fruit that touch none of their kind.
    #[inline]
    pub fn loners(&self) -> Mask {
        self.fruit - (self.above | self.above.up() | self.beside | self.beside.right())
    }

    /// Each group that can be pressed, with one of its cells.
    #[inline]
    pub fn groups(self) -> impl Iterator<Item = (Cell, Mask)> {
        let mut unvisited = self.above | self.beside;
        std::iter::from_fn(move || {
            let cell = unvisited.first()?;
            let group = self.group(cell);
            unvisited = unvisited - group;
            Some((cell, group))
        })
    }

    #[inline]
    fn group(&self, cell: Cell) -> Mask {
        let mut group = Mask::of(cell);
        loop {
            let upright = (group & self.above).up() | group.down() & self.above;
            let sideways = (group & self.beside).right() | group.left() & self.beside;
            let reached = (upright | sideways) - group;
            if reached.is_empty() {
                return group;
            }
            group = group | reached;
        }
    }
}

#[cfg(test)]
mod tests {
    use logic::Rng;

    use super::*;

    #[test]
    fn random_games_go_as_they_do_by_the_real_rules() {
        for seed in 0..300 {
            let mut rng = Rng::new(seed);
            let (columns, rows, kinds) = (20 - rng.below(3) * 7, 15 - rng.below(3) * 7, 1 + rng.below(9));
            let mut vat = Vat::from_fn(columns, rows, |_, _| Fruit::ALL[rng.below(kinds)]);
            let (mut position, mut points) = (Position::new(&vat), 0);
            while vat.has_move() {
                let groups: Vec<_> = position.bonds().groups().collect();
                let (cell, group) = groups[rng.below(groups.len())];
                let (column, row) = cell.place();
                points += vat.press(column, row).expect("a legal move").points;
                position = position.without(cell, group);
                assert_eq!(position.bonds().loners(), Position::new(&vat).bonds().loners(), "seed {seed}");
                assert_eq!((position.score() as u32, position.left()), (points + vat.bonus(), vat.left()));
            }
            assert!(!position.bonds().has_move(), "seed {seed}");
        }
    }
}

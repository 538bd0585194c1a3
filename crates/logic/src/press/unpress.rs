//! Builds a vat that can be emptied, by playing a game backwards.
//!
//! Each turn wedges a new group in among the fruit, lifting what is above it. Its kind differs from all that
//! it touches, so pressing it takes exactly that group and leaves the vat of the turn before. Later groups
//! split and shear earlier ones, which is what hides the solution.

use core::ops::Range;

use heapless::Vec;

use super::column::Column;
use super::group::rows_in;
use super::wedge::Wedge;
use super::{Deal, MAX_COLUMNS, MAX_MOVES, MAX_ROWS};
use crate::{Fruit, Rng};

/// Work is counted in units of about a hundred instructions. It sets the pace only, and never the vat.
const WORK_PER_STEP: usize = 160;
const WORK_TO_SHAPE: usize = 2;
const WORK_TO_CHECK: usize = 3;
const WORK_PER_KIND: usize = 3;
const WORK_TO_INSERT: usize = 4;
/// After this many misses in a row, the last holes are taken to have no fit.
const PATIENCE: u8 = 14;

#[derive(Clone)]
pub(super) struct Unpresser {
    deal: Deal,
    /// Columns stand where they will end.
    stacks: [Column; MAX_COLUMNS],
    /// Each fruit's group, from 0 for the first one wedged in, which is the last one pressed.
    owners: [Vec<u8, MAX_ROWS>; MAX_COLUMNS],
    /// The vat fills from its sides inwards. So there is only ever one last hole to get stuck at, and the
    /// groups that are to blame are the latest.
    unfilled: Range<usize>,
    /// Each group's kind and size.
    groups: Vec<(Fruit, u8), MAX_MOVES>,
    used: [u16; Fruit::ALL.len()],
    holes: usize,
    misses: u8,
    /// The dead ends met since the vat was at its fullest, and the holes that it had then.
    setbacks: usize,
    fewest_holes: usize,
    work: usize,
}

impl Unpresser {
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            stacks: Default::default(),
            owners: Default::default(),
            unfilled: 0..deal.columns.into(),
            groups: Vec::new(),
            used: Default::default(),
            holes: deal.cells(),
            misses: 0,
            setbacks: 0,
            fewest_holes: deal.cells(),
            work: 0,
        }
    }

    pub fn is_full(&self) -> bool {
        self.holes == 0
    }

    pub fn groups(&self) -> usize {
        self.groups.len()
    }

    /// A cell's fruit in the full vat, and the move of the solution that takes it.
    pub fn fruit_and_turn(&self, column: usize, row: usize) -> (Fruit, usize) {
        let group = usize::from(self.owners[column][row]);
        (self.groups[group].0, self.groups.len() - 1 - group)
    }

    pub fn work(&mut self, rng: &mut Rng) {
        self.work = 0;
        while self.work < WORK_PER_STEP && !self.is_full() {
            if self.misses == PATIENCE {
                self.back_up();
            } else {
                self.misses = if self.try_group(rng).is_some() { 0 } else { self.misses + 1 };
            }
        }
    }

    fn try_group(&mut self, rng: &mut Rng) -> Option<()> {
        self.work += WORK_TO_SHAPE;
        let wedge = Wedge::random(self.choose_column(rng), self.deal.kinds, rng).within(&self.unfilled);
        if wedge.columns().any(|column| self.room(column) < wedge.rows(column).len()) {
            return None;
        }
        if self.strands_a_hole(wedge) {
            return None;
        }
        self.work += WORK_TO_CHECK;
        let (fruit, mut bases) = self.kind_and_bases(wedge)?;
        // The more kinds there are, the rarer a pair is by chance, and so the oftener one is split.
        let splitting = wedge.splitting(&self.stacks);
        let liked = match rng.below(6) as u8 + 3 {
            roll if roll < self.deal.kinds => splitting,
            roll if roll >= self.deal.kinds * 2 - 3 => !splitting,
            _ => 0,
        };
        if bases & liked != 0 {
            bases &= liked;
        }
        self.insert(wedge, rows_in(bases).nth(rng.below(bases.count_ones() as usize))?, fruit)
    }

    /// Mostly the emptier of two columns, but the outer ones are hurried along, above all after misses.
    fn choose_column(&self, rng: &mut Rng) -> usize {
        // Three kinds seldom fit between two tall columns, so they fill the vat from one side to the other.
        if self.deal.kinds == 3 {
            return self.unfilled.end - 1;
        }
        match rng.below(if self.misses < 2 { 8 } else { 2 }) {
            0 => self.unfilled.start,
            1 => self.unfilled.end - 1,
            _ => {
                let [one, other] = [(); 2].map(|()| self.unfilled.start + rng.below(self.unfilled.len()));
                if self.room(one) >= self.room(other) { one } else { other }
            }
        }
    }

    /// How many more fruit a column takes. There is no room outside the vat.
    fn room(&self, column: usize) -> usize {
        let owners = self.owners[..self.deal.columns.into()].get(column);
        owners.map_or(0, |owners| usize::from(self.deal.rows) - owners.len())
    }

    /// Whether it would leave a single hole, or a full column with holes on both sides.
    fn strands_a_hole(&self, wedge: Wedge) -> bool {
        let has_room = |column| self.room(column) > wedge.rows(column).len();
        let splits = |at| (self.unfilled.start..at).any(has_room) && (at..self.unfilled.end).any(has_room);
        self.holes == wedge.size() + 1 || wedge.columns().any(|column| !has_room(column) && splits(column))
    }

    fn trim_unfilled(&mut self) {
        let has_room = |&column: &usize| self.room(column) > 0;
        let (first, last) = (self.unfilled.clone().find(has_room), self.unfilled.clone().rfind(has_room));
        self.unfilled = first.zip(last).map_or(0..0, |(first, last)| first..last + 1);
    }

    /// The least used kind that the wedge can have, and the rows at which it would touch none of that kind.
    fn kind_and_bases(&mut self, wedge: Wedge) -> Option<(Fruit, u16)> {
        let used = &self.used[..self.deal.kinds.into()];
        let unused = used.iter().filter(|&&count| count == 0).count();
        let stacks = &self.stacks[..self.deal.columns.into()];
        let supported = wedge.supported(stacks);
        let mut tried = 0;
        loop {
            let kind =
                (0..used.len()).filter(|kind| tried >> kind & 1 == 0).min_by_key(|&kind| used[kind])?;
            // Every kind that is still unused needs room for a pair.
            if self.holes < wedge.size() + 2 * (unused - usize::from(used[kind] == 0)) {
                return None;
            }
            self.work += WORK_PER_KIND;
            let bases = supported & !wedge.touching(stacks, Fruit::ALL[kind]);
            if bases != 0 {
                return Some((Fruit::ALL[kind], bases));
            }
            tried |= 1 << kind;
        }
    }

    fn insert(&mut self, wedge: Wedge, base: usize, fruit: Fruit) -> Option<()> {
        self.work += WORK_TO_INSERT;
        for column in wedge.columns() {
            let rows = wedge.rows(column);
            self.stacks[column].insert(base + rows.start, rows.len(), fruit);
            for row in rows {
                self.owners[column].insert(base + row, self.groups.len() as u8).ok()?;
            }
        }
        self.trim_unfilled();
        self.used[fruit as usize] += wedge.size() as u16;
        self.holes -= wedge.size();
        self.groups.push((fruit, wedge.size() as u8)).ok()
    }

    /// Takes out the last few groups, and slowly more, so that no dead end can hold it for good.
    fn back_up(&mut self) {
        self.work += WORK_TO_CHECK + self.deal.cells() / 10;
        self.setbacks = if self.holes < self.fewest_holes { 0 } else { self.setbacks + 1 };
        self.fewest_holes = self.fewest_holes.min(self.holes);
        let staying = self.groups.len().saturating_sub(2 + self.setbacks / 2);
        for (fruit, size) in self.groups.drain(staying..) {
            self.used[fruit as usize] -= u16::from(size);
            self.holes += usize::from(size);
        }
        for (stack, owners) in self.stacks.iter_mut().zip(&mut self.owners) {
            let goes = |&group: &u8| usize::from(group) >= staying;
            let rows = owners.iter().rev().fold(0, |rows, group| rows << 1 | u16::from(goes(group)));
            if rows != 0 {
                stack.remove(rows);
                owners.retain(|group| !goes(group));
            }
        }
        self.unfilled = 0..self.deal.columns.into();
        self.trim_unfilled();
        self.misses = 0;
    }
}

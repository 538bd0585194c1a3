//! The steps that can be undone, and those that can be done again.

use alloc::collections::VecDeque;

use super::Rig;
use crate::bough::{Board, Cell, Tile};

/// Enough for four steps that change every cell, or 256 that change one.
const MOST_ENTRIES: usize = 512;

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Cell(Cell, Option<Tile>),
    /// Nothing may lie beyond it.
    Width(u8),
    Rig(Rig),
}

impl Change {
    /// Gives the change that takes this one back.
    pub fn make(self, board: &mut Board, rig: &mut Rig) -> Self {
        match self {
            Self::Cell(cell, tile) => {
                let old = board.tile(cell);
                board.set_tile(cell, tile);
                Self::Cell(cell, old)
            }
            Self::Width(width) => {
                let old = core::mem::replace(board, Board::new(width.into()).expect("it is a width"));
                old.filled().iter().for_each(|cell| board.set_tile(cell, old.tile(cell)));
                Self::Width(old.width() as u8)
            }
            Self::Rig(new) => Self::Rig(core::mem::replace(rig, new)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    StartOfStep,
    Change(Change),
}

/// Two stacks of steps. A step moves from one to the other as the changes that take it back.
#[derive(Clone, Debug)]
pub(super) struct History {
    done: VecDeque<Entry>,
    undone: VecDeque<Entry>,
    /// How many entries have ever been noted.
    noted: usize,
    is_in_step: bool,
}

impl History {
    pub fn new() -> Self {
        let [done, undone] = [(); 2].map(|()| VecDeque::with_capacity(MOST_ENTRIES));
        Self { done, undone, noted: 0, is_in_step: false }
    }

    pub fn start_step(&mut self) {
        self.is_in_step = false;
    }

    /// Something new has been done, and this takes it back.
    pub fn note(&mut self, way_back: Change) {
        if !core::mem::replace(&mut self.is_in_step, true) {
            self.undone.clear();
            self.push(Entry::StartOfStep);
        }
        self.push(Entry::Change(way_back));
    }

    fn push(&mut self, entry: Entry) {
        if self.done.len() >= MOST_ENTRIES {
            // The whole of the oldest step goes, so that undo never stops in the middle of one.
            self.done.pop_front();
            while matches!(self.done.front(), Some(Entry::Change(_))) {
                self.done.pop_front();
            }
        }
        self.done.push_back(entry);
        self.noted = self.noted.wrapping_add(1);
    }

    /// `make` makes a change, as [`Change::make`] does.
    pub fn undo(&mut self, make: &mut dyn FnMut(Change) -> Change) -> bool {
        self.start_step();
        move_step(&mut self.done, &mut self.undone, make)
    }

    pub fn redo(&mut self, make: &mut dyn FnMut(Change) -> Change) -> bool {
        self.start_step();
        move_step(&mut self.undone, &mut self.done, make)
    }

    pub fn noted(&self) -> usize {
        self.noted
    }

    pub fn forget_since(&mut self, noted: usize) {
        self.done.truncate(self.done.len().saturating_sub(self.noted.wrapping_sub(noted)));
        (self.noted, self.is_in_step) = (noted, false);
    }
}

fn move_step(
    from: &mut VecDeque<Entry>,
    to: &mut VecDeque<Entry>,
    make: &mut dyn FnMut(Change) -> Change,
) -> bool {
    if from.is_empty() {
        return false;
    }
    to.push_back(Entry::StartOfStep);
    while let Some(Entry::Change(change)) = from.pop_back() {
        to.push_back(Entry::Change(make(change)));
    }
    true
}

//! A game in play: its score, and its moves back to the first.

use super::group::{rows_in, worth};
use super::position::{Line, Origin, Position};
use super::{Deal, MAX_COLUMNS, MAX_MOVES, MAX_ROWS, Pressed, Suspended, Vat};

/// A vat with undo and redo. It has no clock, so it is played by moves and not by frames.
#[derive(Clone, Debug)]
pub struct Game {
    deal: Deal,
    dealt: Vat,
    pub(super) position: Position,
    points: u32,
    /// The moves that stand, followed by those that were undone.
    pub(super) history: Line,
    played: usize,
    /// After each move that stands, the most fruit that one had taken.
    largest_groups: heapless::Vec<u16, MAX_MOVES>,
    /// For each fruit that has gone, by its origin, the move that took it. This is all that undo needs.
    taken_by: [[u8; MAX_ROWS]; MAX_COLUMNS],
    /// The dealer's way to empty the vat, if there is one.
    pub(super) solution: Line,
    /// The way, from the first move, that the last hint found.
    pub(super) found: Line,
}

impl Game {
    /// A game on any vat, with no solution known. A [`Dealer`](super::Dealer) gives the deal's own vat.
    pub fn new(deal: Deal, vat: Vat) -> Self {
        Self {
            deal,
            dealt: vat,
            position: Position::start(&vat),
            points: 0,
            history: Line::new(),
            played: 0,
            largest_groups: heapless::Vec::new(),
            taken_by: Default::default(),
            solution: Line::new(),
            found: Line::new(),
        }
    }

    /// After the moves that stand.
    pub fn vat(&self) -> &Vat {
        &self.position.vat
    }

    /// For a set vat, one that only has its size.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// With the bonus, once the vat is empty.
    pub fn score(&self) -> u32 {
        self.points + self.vat().bonus()
    }

    /// The moves made and not undone.
    pub fn moves(&self) -> usize {
        self.played
    }

    /// The moves that can be redone.
    pub fn undone(&self) -> usize {
        self.history.len() - self.played
    }

    /// The most fruit that one of the moves that stand has taken.
    pub fn largest_group(&self) -> usize {
        self.largest_groups.last().map_or(0, |&fruit| fruit.into())
    }

    /// Whether no group can be pressed. Undo may still lead on.
    pub fn is_over(&self) -> bool {
        !self.vat().has_move()
    }

    /// Makes a move, and forgets those that were undone. A cell without a group changes nothing.
    pub fn press(&mut self, column: usize, row: usize) -> Option<Pressed> {
        self.press_fruit(self.position.origin(column, row)?)
    }

    pub(super) fn press_fruit(&mut self, fruit: Origin) -> Option<Pressed> {
        let pressed = self.take(fruit)?;
        self.history.truncate(self.played - 1);
        // It fits, because every move takes two fruit.
        _ = self.history.push(fruit);
        Some(pressed)
    }

    /// Takes back a move, and tells what it had pressed. That group is in the vat again.
    pub fn undo(&mut self) -> Option<Pressed> {
        self.rewind(self.played.checked_sub(1)?);
        let mut position = self.position;
        position.press(self.history[self.played])
    }

    /// Makes the move that was undone last, if there is one.
    pub fn redo(&mut self) -> Option<Pressed> {
        self.take(*self.history.get(self.played)?)
    }

    /// Starts the deal again, with nothing to redo.
    pub fn restart(&mut self) {
        self.rewind(0);
        self.history.clear();
    }

    /// The dealer's moves from the full vat, as `(column, row)`. A shuffled deal has none.
    pub fn solution(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.solution.iter().scan(Position::start(&self.dealt), |position, &fruit| {
            let cell = position.find(fruit)?;
            position.press(fruit).map(|_| cell)
        })
    }

    /// With the moves that can be redone. A [`Restorer`](super::Restorer) is the way back.
    pub fn suspended(&self) -> Suspended {
        Suspended { deal: self.deal, moves: self.history.clone(), undone: self.undone() as u8 }
    }

    fn take(&mut self, fruit: Origin) -> Option<Pressed> {
        let before = self.position.kept;
        let pressed = self.position.press(fruit)?;
        for ((taken_by, before), after) in self.taken_by.iter_mut().zip(before).zip(self.position.kept) {
            rows_in(before ^ after).for_each(|row| taken_by[row] = self.played as u8);
        }
        self.played += 1;
        _ = self.largest_groups.push(pressed.group.len().max(self.largest_group()) as u16);
        self.points += pressed.points;
        Some(pressed)
    }

    /// Puts back all that was taken after the first `moves` moves. Its cost does not grow with the history.
    pub(super) fn rewind(&mut self, moves: usize) {
        let mut kept = self.position.kept;
        let mut returned = [0; MAX_MOVES];
        for (kept, taken_by) in kept.iter_mut().zip(&self.taken_by).take(self.dealt.columns()) {
            for (row, &taker) in taken_by.iter().enumerate().take(self.dealt.rows()) {
                if usize::from(taker) >= moves && *kept >> row & 1 == 0 {
                    *kept |= 1 << row;
                    returned[usize::from(taker)] += 1;
                }
            }
        }
        let lost: u32 = returned[moves..self.played].iter().copied().map(worth).sum();
        self.points = self.points.saturating_sub(lost);
        self.position = Position::new(&self.dealt, kept);
        self.played = moves;
        self.largest_groups.truncate(moves);
    }
}

//! What a rival thinks of a shot. None of these takes longer than one harvest on a copy of the board.

use super::habits::Habits;
use super::outlook::Outlook;
use crate::Fruit;
use crate::bough::basket::Strike;
use crate::bough::duel::Attack;
use crate::bough::{Aim, Board, Cell, Harvest, Piece, ROWS, ROWS_ABOVE_GRASS};

const PICKED: i32 = 10;
/// For hanging a fruit beside its own kind, and for each of another kind that it covers.
const PAIRED: i32 = 14;
const COVERED: i32 = -2;
/// For each row by which the lowest piece rises or falls, when there is next to no room.
const ROOM: i32 = 36;
const FATAL: i32 = -10_000;
/// Added for each piece to throw, while the other board is low.
const PRESSING: i32 = 20;
/// A degree of turning costs an eighth of a point.
const TURN_SHIFT: u32 = 3;

/// An aim, and what it came to.
#[derive(Clone, Copy)]
pub struct Shot {
    pub aim: Aim,
    pub cell: Cell,
    pub bounces: bool,
}

pub struct Judge<'a> {
    pub habits: &'static Habits,
    pub outlook: Outlook<'a>,
}

impl Judge<'_> {
    /// Of a shot, wherever it lands.
    pub fn style(&self, shot: Shot) -> i32 {
        let turning = (shot.aim.degrees() - self.outlook.game().aim().degrees()).abs() >> TURN_SHIFT;
        self.habits.bounce * i32::from(shot.bounces) - turning
    }

    /// Also says whether the fruit had to be settled.
    pub fn fruit(&self, shot: Shot, fruit: Fruit) -> (i32, bool) {
        let (kin, strangers) = company(self.board(), shot.cell, fruit);
        let picking = (kin > 0).then(|| self.picking(shot, fruit)).flatten();
        let worth = picking.unwrap_or_else(|| {
            let row = shot.cell.row();
            let place = PAIRED * kin.min(1) + COVERED * strangers - 2 * row as i32;
            let room = self.room(self.board().filled().depth().max(row + 1));
            place + room + if row >= ROWS_ABOVE_GRASS { FATAL } else { 0 }
        });
        (worth + self.style(shot), kin > 0)
    }

    /// Less what it is worth to keep the gift. Nothing if it would miss.
    pub fn gift(&self, shot: Shot, strike: &Strike) -> Option<i32> {
        let mut after = self.board().clone();
        let harvest = after.strike(strike);
        let is_urgent = self.outlook.is_pressed() || self.outlook.is_pressing();
        let thrift = if is_urgent { self.habits.thrift.min(0) } else { self.habits.thrift };
        (!harvest.is_miss()).then(|| self.hit(shot, true, &harvest, &after) + self.style(shot) - thrift)
    }

    /// Nothing if the fruit picks nothing.
    fn picking(&self, shot: Shot, fruit: Fruit) -> Option<i32> {
        let mut after = self.board().clone();
        let harvest = after.settle(shot.cell, fruit);
        if harvest.is_miss() {
            return None;
        }
        let is_too_small = (1..self.habits.saves_for).contains(&harvest.windfall.len());
        Some(if is_too_small && self.outlook.can_save_up() {
            -PICKED
        } else {
            self.hit(shot, false, &harvest, &after)
        })
    }

    fn hit(&self, shot: Shot, is_gift: bool, harvest: &Harvest, after: &Board) -> i32 {
        let depth = after.filled().depth();
        let attack = match self.outlook.basket() {
            Some(basket) => {
                Attack::of(harvest, is_gift, shot.bounces, basket.streak().saturating_add(1), depth == 0)
            }
            None => Attack::of_windfall(harvest),
        };
        let a_piece = self.habits.windfall + if self.outlook.is_pressing() { PRESSING } else { 0 };
        let taken = PICKED * harvest.removed().len() as i32 + a_piece * attack.total() as i32;
        taken + shot.cell.row() as i32 + self.room(depth)
    }

    /// Of leaving the board `depth` rows deep. Room counts for more as it runs out.
    fn room(&self, depth: usize) -> i32 {
        const WEIGHTS: [i32; ROWS + 1] = [0, 0, 0, 0, 0, 1, 2, 3, 5, 8, 16, 32];
        ROOM * (WEIGHTS[self.board().filled().depth()] - WEIGHTS[depth]) / 8
    }

    fn board(&self) -> &Board {
        self.outlook.game().board()
    }
}

/// How many of a cell's neighbours would join this kind, and how many would not.
fn company(board: &Board, cell: Cell, fruit: Fruit) -> (i32, i32) {
    board.neighbours(cell).filter_map(|next| board.get(next)).fold((0, 0), |(kin, strangers), piece| {
        let joins = piece == Piece::Fruit(fruit) || piece == Piece::Blossom;
        if joins { (kin + 1, strangers) } else { (kin, strangers + 1) }
    })
}

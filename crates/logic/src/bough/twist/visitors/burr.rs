//! Burr trundles to and fro under the fruit, in the way of shots. Windfall on his spines feeds him, and he stops to eat.
//! When he comes to a trunk he bumps it, and the bough sinks, unless a meal turns him round first.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use super::prospect::best_prospect;
use crate::bough::twist::Happening;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Board, Cell, FRUIT_SIZE, Game, Harvest, Prop};

/// The rows that he fills, counted as if the bough had not sunk.
pub const BURR_ROWS: Range<u8> = 7..9;
/// In half fruits from his middle: how far he stops shots, and how far his spines catch.
const GIRTH: u32 = 2;
const SPINES: u32 = 3;
/// The second of those, in pixels.
pub const BURR_REACH: i32 = SPINES as i32 * FRUIT_SIZE / 2;
/// In half fruits, while he is hungry and when he has had half.
const STRIDES: (i32, i32) = (4, 6);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Burr {
    /// In half fruits from the left trunk.
    across: u8,
    heads_right: bool,
}

impl Burr {
    pub fn new() -> Self {
        Self { across: SPINES as u8, heads_right: true }
    }

    /// He turns when he has come to a trunk.
    fn after_stride(&self, bout: &Bout, board: &Board) -> Self {
        let (left, right) = (SPINES as i32, 2 * board.width() as i32 - SPINES as i32);
        let stride = bout.by_mood(STRIDES.0, STRIDES.1) * if self.heads_right { 1 } else { -1 };
        let across = (i32::from(self.across) + stride).clamp(left, right);
        Self { across: across as u8, heads_right: across == left || self.heads_right && across != right }
    }

    fn will_bump(&self, bout: &Bout, board: &Board) -> bool {
        self.after_stride(bout, board).heads_right != self.heads_right
    }

    fn is_within(&self, halves: u32, board: &Board, cell: Cell) -> bool {
        board.across(cell).abs_diff(self.across.into()) <= halves
    }

    /// The windfall that lands on his spines.
    fn catch(&self, harvest: &Harvest, board: &Board) -> usize {
        harvest.windfall.iter().filter(|&cell| self.is_within(SPINES, board, cell)).count()
    }

    fn x(&self) -> i32 {
        i32::from(self.across) * FRUIT_SIZE / 2
    }
}

fn lift_body(board: &mut Board) {
    board.props(Prop::Body).iter().for_each(|cell| board.set(cell, None));
}

impl Ways for Burr {
    fn take_stock(&mut self, shot: &Shot, bout: &mut Bout, _: &mut Scene) -> usize {
        let caught = self.catch(&shot.impact.harvest, &shot.board);
        if caught > 0 {
            bout.call_off();
            self.heads_right ^= self.will_bump(bout, &shot.board);
        }
        caught
    }

    /// A shot that has stuck to him alone falls off.
    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        lift_body(scene.game_mut().board_mut());
        let loose = scene.board().hanging_from_nothing();
        if !loose.is_empty() {
            scene.happen(Happening::Dropped(loose));
        }
        if bout.tick(scene).is_some() {
            if self.will_bump(bout, scene.board()) {
                scene.game_mut().sink();
            }
            *self = self.after_stride(bout, scene.board());
        }
        false
    }

    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        bout.countdown = 1;
        let sunk = scene.game().sunk();
        let board = scene.game_mut().board_mut();
        for row in BURR_ROWS.filter_map(|row| row.checked_sub(sunk)) {
            for cell in board.row(row.into()) {
                if self.is_within(GIRTH, board, cell) && board.get(cell).is_none() {
                    board.set_tile(cell, Some(Prop::Body.into()));
                }
            }
        }
    }

    fn tell(&self, bout: &Bout, board: &Board) -> Tell {
        Tell::Burr {
            x: self.x(),
            next_x: self.after_stride(bout, board).x(),
            will_bump: self.will_bump(bout, board),
        }
    }

    /// A bunch that is ready to fall where he now stands is worth keeping.
    fn work_left(&self, bout: &Bout, game: &Game) -> i32 {
        let mut board = game.board().clone();
        lift_body(&mut board);
        let meal = best_prospect(&board, game.loaded(), |harvest| 4 * self.catch(harvest, &board) as i32);
        SHOT * i32::from(bout.stamina) - meal
    }

    fn is_valid(&self, board: &Board) -> bool {
        usize::from(self.across) < 2 * board.width()
    }
}

//! Tansy kicks the trunk after every shot: the marked row slides along, and a leaf falls. Taking fruit from that row
//! trips her up, and she chooses another.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::twist::{Happening, Shift};
use crate::bough::{Board, Cell, CellSet, Game};

/// The pieces that one shot must take from the row.
const TRIPPING: usize = 2;
/// The cells by which the row slides, while she is fresh and when she has tired.
const KICKS: (u8, u8) = (1, 2);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Tansy {
    kicks_left: bool,
}

impl Tansy {
    fn step(&self) -> i8 {
        if self.kicks_left { -1 } else { 1 }
    }
}

impl Ways for Tansy {
    fn take_stock(&mut self, shot: &Shot, bout: &mut Bout, _: &mut Scene) -> usize {
        let is_tripped = (shot.emptied & bout.marks).len() >= TRIPPING;
        if is_tripped {
            bout.call_off();
        }
        is_tripped.into()
    }

    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        // The marks stay, since she keeps at the same row.
        bout.marks = bout.tick(scene).unwrap_or_default();
        let Some(cell) = bout.marks.iter().next() else { return false };
        for _ in 0..bout.by_mood(KICKS.0, KICKS.1) {
            scene.happen(Happening::Shifted(Shift::Slide { row: cell.row() as u8, step: self.step() }));
        }
        scene.game_mut().drop_leaf();
        true
    }

    /// She leaves a row in which she could not be tripped, and goes for one that has a pair to spoil.
    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        let board = scene.board();
        let is_fair = |cell: &Cell| board.filled().row_bits(cell.row()).count_ones() as usize >= TRIPPING;
        let within_reach: CellSet = board.exposed_fruit().iter().filter(is_fair).collect();
        if (within_reach & bout.marks).is_empty() {
            let row = bout.prefer(within_reach, |cell| board.is_paired(cell)).map_or(0, Cell::row);
            bout.marks = board.row(row).collect();
            self.kicks_left = !self.kicks_left;
        }
        bout.countdown = 1;
    }

    fn tell(&self, _: &Bout, _: &Board) -> Tell {
        Tell::Tansy { step: self.step() }
    }

    fn work_left(&self, bout: &Bout, _: &Game) -> i32 {
        3 * SHOT * i32::from(bout.stamina)
    }
}

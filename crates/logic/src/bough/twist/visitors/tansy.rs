//! Tansy kicks the trunk: a marked row slides along, and a leaf falls. Taking fruit from that row trips her up.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::twist::{Happening, Shift};
use crate::bough::{Board, Game};

/// The pieces that one shot must take from the row.
const TRIPPING: usize = 2;
const SHOTS_A_KICK: u8 = 2;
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
        let Some(cell) = bout.tick(scene).and_then(|row| row.iter().next()) else { return false };
        for _ in 0..bout.by_mood(KICKS.0, KICKS.1) {
            scene.happen(Happening::Shifted(Shift::Slide { row: cell.row() as u8, step: self.step() }));
        }
        scene.game_mut().drop_leaf();
        true
    }

    /// She goes for a row in which there is something to spoil.
    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        let board = scene.board();
        if bout.countdown == 0
            && let Some(cell) = bout.prefer(board.exposed_fruit(), |cell| board.is_paired(cell))
        {
            (bout.countdown, bout.marks) = (SHOTS_A_KICK, board.row(cell.row()).collect());
            self.kicks_left = !self.kicks_left;
        }
    }

    fn tell(&self, _: &Bout, _: &Board) -> Tell {
        Tell::Tansy { step: self.step() }
    }

    fn work_left(&self, bout: &Bout, _: &Game) -> i32 {
        3 * SHOT * i32::from(bout.stamina)
    }
}

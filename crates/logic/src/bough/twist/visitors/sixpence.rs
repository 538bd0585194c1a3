//! Sixpence steals the marked fruit, and a full hoard loses the round. Take it first, or cut down a nest to spill it all.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use crate::bough::twist::Happening;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Board, Game, Prop};

pub const FULL_HOARD: u8 = 5;
/// The stamina that a nest costs her.
const NEST: usize = 2;
/// While she is fresh, and when she has tired.
const SHOTS_A_THEFT: (u8, u8) = (2, 1);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Sixpence {
    hoard: u8,
}

impl Sixpence {
    pub fn has_robbed(&self) -> bool {
        self.hoard >= FULL_HOARD
    }
}

impl Ways for Sixpence {
    fn take_stock(&mut self, shot: &Shot, bout: &mut Bout, _: &mut Scene) -> usize {
        let (saved, nests) = ((shot.emptied & bout.marks).len(), shot.takes(Prop::Nest));
        if saved + nests > 0 {
            bout.call_off();
        }
        if nests > 0 {
            self.hoard = 0;
        }
        saved + NEST * nests
    }

    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        let Some(loot) = bout.tick(scene) else { return false };
        for cell in (loot & *scene.board().filled()).iter() {
            scene.happen(Happening::Stolen(cell));
            self.hoard = self.hoard.saturating_add(1).min(FULL_HOARD);
        }
        true
    }

    /// She wants what the player could use.
    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        let (game, board) = (scene.game(), scene.board());
        if (bout.marks & *board.filled()).is_empty() {
            let is_useful = |cell| {
                [game.loaded(), game.next()].contains(&board.ripe_fruit(cell)) && board.is_paired(cell)
            };
            let loot = bout.prefer(board.exposed_fruit(), is_useful);
            bout.marks = loot.into_iter().collect();
            bout.countdown = loot.map_or(0, |_| bout.by_mood(SHOTS_A_THEFT.0, SHOTS_A_THEFT.1));
        }
    }

    fn tell(&self, _: &Bout, _: &Board) -> Tell {
        Tell::Sixpence { hoard: self.hoard }
    }

    fn work_left(&self, bout: &Bout, _: &Game) -> i32 {
        2 * SHOT * i32::from(bout.stamina) + SHOT * i32::from(self.hoard)
    }
}

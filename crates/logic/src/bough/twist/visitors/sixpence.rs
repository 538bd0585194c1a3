//! Sixpence steals the marked fruit, and a full hoard loses the round. Take it first, or cut down a nest to spill it all.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use crate::bough::twist::Happening;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Board, Game, Prop};

/// The stolen fruit with which Sixpence wins.
pub const FULL_HOARD: u8 = 5;
/// While she is fresh, and when she has tired.
const SHOTS_A_THEFT: (u8, u8) = (3, 2);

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
        let saved = (shot.emptied & bout.marks).len();
        let is_spilt = self.hoard > 0 && shot.takes(Prop::Nest) > 0;
        bout.marks = bout.marks - shot.emptied;
        if is_spilt {
            self.hoard = 0;
        }
        if is_spilt || bout.marks.is_empty() {
            bout.call_off();
        }
        saved + usize::from(is_spilt)
    }

    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        let Some(loot) = bout.tick(scene) else { return false };
        for cell in (loot & *scene.board().filled()).iter() {
            scene.happen(Happening::Stolen(cell));
            self.hoard = self.hoard.saturating_add(1).min(FULL_HOARD);
        }
        true
    }

    /// She wants fruit that is ready to be picked. When she has tired she wants two, one of them of a kind in hand.
    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        let (game, board) = (scene.game(), scene.board());
        bout.marks = bout.marks & *board.filled();
        if !bout.marks.is_empty() {
            return;
        }
        let (exposed, hand) = (board.exposed_fruit(), [game.loaded(), game.next()]);
        let is_handy = |cell| board.is_paired(cell) && hand.contains(&board.ripe_fruit(cell));
        let handy = bout.is_tired().then(|| bout.prefer(exposed, is_handy)).flatten();
        let others = board.other_than(exposed, handy.and_then(|cell| board.ripe_fruit(cell)));
        bout.marks = bout.prefer(others, |cell| board.is_paired(cell)).into_iter().chain(handy).collect();
        bout.countdown =
            if bout.marks.is_empty() { 0 } else { bout.by_mood(SHOTS_A_THEFT.0, SHOTS_A_THEFT.1) };
    }

    fn tell(&self, _: &Bout, _: &Board) -> Tell {
        Tell::Sixpence { hoard: self.hoard }
    }

    fn work_left(&self, bout: &Bout, _: &Game) -> i32 {
        2 * SHOT * i32::from(bout.stamina) + SHOT * i32::from(self.hoard)
    }
}

//! What the next shot could bring. It is part of [judging the work](super::bout::Ways::work_left), which the console
//! never does.

use crate::Fruit;
use crate::bough::harvest::SMALLEST_GROUP;
use crate::bough::{Board, Harvest};

/// The most that a pick from straight below is worth. One counts half unless its fruit is the `loaded` one.
pub(super) fn best_prospect(board: &Board, loaded: Option<Fruit>, worth: impl Fn(&Harvest) -> i32) -> i32 {
    let mut best = 0;
    for cell in board.openings().iter() {
        let kinds = board.ripe_kinds_beside(cell);
        for kind in kinds.iter().filter(|&kind| board.group(cell, kind).len() >= SMALLEST_GROUP) {
            let worth = worth(&board.clone().settle(cell, kind));
            best = best.max(if loaded == Some(kind) { worth } else { worth / 2 });
        }
    }
    best
}

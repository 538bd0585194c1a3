//! Old Frost freezes what was thawed, two shots later. Each such fruit that is taken in time tires him, and so does
//! frosted fruit that a gift takes. In his second stage he breathes on fresh fruit too, and in his third a leaf falls
//! whenever he freezes something. As he weakens, the friends come to the sling one by one, each with a gift.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use crate::Character;
use crate::bough::twist::Happening;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Board, CellSet, Game, Piece, ROWS};

const STAGES: u8 = 3;
/// The fresh fruit that he breathes on after every other shot, by stage.
const BREATHS: [usize; STAGES as usize] = [0, 2, 2];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Frost {
    /// By the shot that he has yet to answer, by the one before, and by the one before that.
    thawed: [CellSet; 3],
    friends: u8,
}

impl Frost {
    fn all_thawed(&self) -> CellSet {
        self.thawed[0] | self.thawed[1] | self.thawed[2]
    }
}

/// How many of these equal parts of his stamina are gone.
fn parts_lost(bout: &Bout, parts: u8) -> u8 {
    let lost = u32::from(bout.full_stamina - bout.stamina) * u32::from(parts) / u32::from(bout.full_stamina);
    (lost as u8).min(parts - 1)
}

impl Ways for Frost {
    fn take_stock(&mut self, shot: &Shot, bout: &mut Bout, _: &mut Scene) -> usize {
        self.thawed[0] = shot.impact.harvest.thawed;
        let is_frosted = |cell: &_| matches!(shot.board.get(*cell), Some(Piece::Frosted(_)));
        let by_gift = shot.emptied.iter().filter(|_| shot.impact.is_gift()).filter(is_frosted).collect();
        let in_time = (self.thawed[1] | self.thawed[2]) & shot.emptied;
        self.thawed = self.thawed.map(|cells| cells - shot.emptied);
        bout.marks = bout.marks - shot.emptied;
        (in_time | by_gift).len()
    }

    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        if bout.marks.is_empty() {
            bout.call_off();
        }
        if let Some(cells) = bout.tick(scene) {
            for cell in cells.iter() {
                if let Some(kind) = scene.board().ripe_fruit(cell) {
                    scene.happen(Happening::Put(cell, Piece::Frosted(kind).into()));
                }
            }
            if parts_lost(bout, STAGES) == STAGES - 1 {
                scene.game_mut().drop_leaf();
            }
        }
        self.thawed = [CellSet::default(), self.thawed[0], self.thawed[1]];
        if self.friends < parts_lost(bout, Character::ALL.len() as u8) {
            self.friends += 1;
            scene.happen(Happening::Gift(Some(Character::ALL[usize::from(self.friends)])));
        }
        false
    }

    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        let board = scene.board();
        self.thawed = self.thawed.map(|cells| cells & *board.filled());
        bout.marks = self.thawed[2];
        // With no frost left, there would be nothing to tire him with.
        let is_frostless =
            self.all_thawed().is_empty() && !board.pieces().any(|(_, it)| matches!(it, Piece::Frosted(_)));
        let stage = parts_lost(bout, STAGES).max(is_frostless.into());
        if scene.game().shots() % 2 == 1 && stage > 0 {
            bout.marks = bout.marks
                | bout.choose(board.exposed_fruit() - self.all_thawed(), BREATHS[usize::from(stage)]);
        }
        bout.countdown = (!bout.marks.is_empty()).into();
    }

    fn move_down_a_row(&mut self) {
        self.thawed.iter_mut().for_each(|cells| cells.lower(ROWS));
    }

    fn tell(&self, bout: &Bout, _: &Board) -> Tell {
        Tell::Frost { stage: parts_lost(bout, STAGES), thawed: self.all_thawed() }
    }

    fn work_left(&self, bout: &Bout, game: &Game) -> i32 {
        let ready = self.all_thawed().iter().filter(|&cell| game.board().is_paired(cell)).count();
        SHOT * i32::from(bout.stamina) - 2 * ready as i32
    }

    fn is_valid(&self, board: &Board) -> bool {
        usize::from(self.friends) < Character::ALL.len() && (self.all_thawed() - *board.filled()).is_empty()
    }
}

//! Old Frost freezes what was thawed, two shots later. Each such fruit that is taken in time tires him, and so does
//! frosted fruit that a gift takes. From his second stage on he breathes on fresh fruit too, and leaves fall whenever
//! he freezes something. As he weakens, the friends come to the sling one by one, each with a gift.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use super::prospect::best_prospect;
use crate::Character;
use crate::bough::twist::Happening;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Board, CellSet, Game, Harvest, Piece, ROWS};

const STAGES: u8 = 3;
/// The fresh fruit that he breathes on after every other shot, by stage.
const BREATHS: [usize; STAGES as usize] = [0, 2, 3];
/// The leaves that fall when he freezes something, by stage.
const LEAVES: [usize; STAGES as usize] = [0, 1, 2];
/// The most stamina that one shot costs him, and the most of that for the frosted fruit that a gift takes.
const HARDEST_BLOW: usize = 3;
const HARDEST_GIFT: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Frost {
    /// By the shot that he has yet to answer, by the one before, and by the one before that.
    thawed: [CellSet; 3],
    pub friends: u8,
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
        let frosted =
            shot.emptied.iter().filter(|&cell| shot.board.is_frosted(cell) || shot.melted.contains(cell));
        let by_gift = if shot.impact.is_gift() { frosted.count().min(HARDEST_GIFT) } else { 0 };
        let in_time = (self.thawed[1] | self.thawed[2]) & shot.emptied;
        self.thawed = self.thawed.map(|cells| cells - shot.emptied);
        bout.marks = bout.marks - shot.emptied;
        (in_time.len() + by_gift).min(HARDEST_BLOW)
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
            scene.drop_leaves(LEAVES[usize::from(parts_lost(bout, STAGES))]);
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
            self.all_thawed().is_empty() && !board.filled().iter().any(|cell| board.is_frosted(cell));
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

    /// Thawed fruit that is ready to be taken is more than half of the work.
    fn work_left(&self, bout: &Bout, game: &Game) -> i32 {
        let thawed = self.all_thawed();
        let worth = |harvest: &Harvest| 6 * (harvest.emptied() & thawed).len().min(HARDEST_BLOW) as i32;
        SHOT * i32::from(bout.stamina) - best_prospect(game.board(), game.loaded(), worth)
    }

    fn is_valid(&self, board: &Board) -> bool {
        usize::from(self.friends) < Character::ALL.len() && (self.all_thawed() - *board.filled()).is_empty()
    }
}

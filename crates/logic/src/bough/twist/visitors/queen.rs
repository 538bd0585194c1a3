//! The Wasp Queen sits on a comb, walled in with fruit. A shot that touches the comb drives her to the next. Left in
//! peace she fills it, the bough sinks, and she moves on by herself.

use serde::{Deserialize, Serialize};

use super::Tell;
use super::bout::{Bout, Ways};
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::twist::work::SHOT;
use crate::bough::{Board, Cell, CellSet, Game, Piece, Prop};
use crate::{Fruit, FruitSet};

/// While she is fresh, and when she has tired.
const SHOTS_A_COMB: (u8, u8) = (5, 4);
/// The length of a stretch of wall that is of one kind.
const STRETCHES: (usize, usize) = (3, 2);
/// Around a cell, in rows and half fruits.
const RING: [(i32, i32); 6] = [(1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2)];

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Queen {
    comb: Cell,
    /// What she builds with: the kinds that the round began with.
    wax: FruitSet,
}

impl Queen {
    pub fn new(board: &Board) -> Self {
        Self { comb: board.props(Prop::Comb).iter().last().unwrap_or(Cell::new(0, 0)), wax: board.kinds() }
    }

    /// She works her way up, against the order of reading, and then starts again.
    fn next_comb(&self, board: &Board) -> Cell {
        let combs = board.props(Prop::Comb);
        combs.iter().take_while(|&comb| comb < self.comb).last().or(combs.iter().last()).unwrap_or(self.comb)
    }

    fn gaps(&self, board: &Board) -> CellSet {
        board.neighbours(self.comb).collect::<CellSet>() - *board.filled()
    }

    pub fn wall_in(&self, bout: &mut Bout, scene: &mut Scene) {
        self.build(self.gaps(scene.board()), bout, scene);
    }

    fn build(&self, cells: CellSet, bout: &mut Bout, scene: &mut Scene) {
        let (row, across) = (self.comb.row() as i32, scene.board().across(self.comb));
        let mut last = None;
        for stretch in RING.chunks(bout.by_mood(STRETCHES.0, STRETCHES.1)) {
            let others: FruitSet = self.wax.iter().filter(|&kind| Some(kind) != last).collect();
            let kind = others.choose(&mut bout.rng).or(last).unwrap_or(Fruit::Apple);
            last = Some(kind);
            for &(down, right) in stretch {
                if let Some(cell) =
                    scene.board().cell_at(row + down, across + right).filter(|&it| cells.contains(it))
                {
                    scene.hang(cell, Piece::Fruit(kind));
                }
            }
        }
    }
}

impl Ways for Queen {
    fn take_stock(&mut self, shot: &Shot, bout: &mut Bout, _: &mut Scene) -> usize {
        let is_hit = shot.touches(self.comb);
        if is_hit {
            bout.call_off();
        }
        is_hit.into()
    }

    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool {
        if bout.tick(scene).is_some() {
            scene.game_mut().sink();
        }
        if bout.countdown == 0 {
            self.comb = self.next_comb(scene.board());
        }
        // On a bare tree the sling would have nothing to shoot.
        if bout.countdown == 0 || scene.board().kinds().is_empty() {
            self.wall_in(bout, scene);
        } else {
            self.build(bout.marks, bout, scene);
        }
        false
    }

    /// A gap is marked for one shot, and then walled up.
    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene) {
        bout.marks = self.gaps(scene.board());
        if bout.countdown == 0 {
            bout.countdown = bout.by_mood(SHOTS_A_COMB.0, SHOTS_A_COMB.1);
        }
    }

    fn tell(&self, _: &Bout, board: &Board) -> Tell {
        Tell::Queen { comb: self.comb, next_comb: self.next_comb(board) }
    }

    fn work_left(&self, bout: &Bout, game: &Game) -> i32 {
        let board = game.board();
        let is_open = !(self.gaps(board) & board.openings()).is_empty();
        6 * SHOT * i32::from(bout.stamina) + 2 * board.cover(self.comb).min(16) as i32
            - SHOT * i32::from(is_open)
    }

    fn is_valid(&self, board: &Board) -> bool {
        board.has_cell(self.comb)
    }
}

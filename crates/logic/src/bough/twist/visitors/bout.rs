//! What every fight has, and what each visitor must say of their own.

use serde::{Deserialize, Serialize};

use super::Tell;
use crate::Rng;
use crate::bough::twist::Happening;
use crate::bough::twist::scene::{Scene, Shot};
use crate::bough::{Board, Cell, CellSet, Game, Point};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Bout {
    pub stamina: u8,
    pub full_stamina: u8,
    pub rng: Rng,
    /// The shots until the next deed, that one included. Zero while none is planned.
    pub countdown: u8,
    /// The cells that the deed is meant for.
    pub marks: CellSet,
}

impl Bout {
    pub fn is_tired(&self) -> bool {
        self.stamina <= self.full_stamina / 2
    }

    /// One value while they are fresh, and another when they have tired.
    pub fn by_mood<T>(&self, fresh: T, tired: T) -> T {
        if self.is_tired() { tired } else { fresh }
    }

    pub fn lose_stamina(&mut self, loss: usize, scene: &mut Scene) {
        let loss = loss.min(self.stamina.into()) as u8;
        if loss > 0 {
            self.stamina -= loss;
            scene.happen(Happening::Foiled(loss));
        }
    }

    /// Gives up the deed that was planned.
    pub fn call_off(&mut self) {
        (self.countdown, self.marks) = (0, CellSet::default());
    }

    /// Counts a shot. When the deed is due, this announces it and gives its cells.
    pub fn tick(&mut self, scene: &mut Scene) -> Option<CellSet> {
        self.countdown = self.countdown.checked_sub(1)?;
        (self.countdown == 0).then(|| {
            scene.happen(Happening::Acted);
            core::mem::take(&mut self.marks)
        })
    }

    /// Up to `count` of these cells, by chance.
    pub fn choose(&mut self, mut cells: CellSet, count: usize) -> CellSet {
        let draw = |_| {
            let cell = cells.iter().nth(self.rng.below(cells.len()))?;
            cells.remove(cell).then_some(cell)
        };
        (0..count).map_while(draw).collect()
    }

    /// One of the cells that pass the test, or else any of them.
    pub fn prefer(&mut self, cells: CellSet, test: impl Fn(Cell) -> bool) -> Option<Cell> {
        let better: CellSet = cells.iter().filter(|&cell| test(cell)).collect();
        self.choose(if better.is_empty() { cells } else { better }, 1).iter().next()
    }
}

/// A turn calls `watch` in each frame of the flight, and then `take_stock`, `act` and `plan`.
pub(super) trait Ways {
    /// Sees where the shot is.
    fn watch(&mut self, _shot: Point, _scene: &mut Scene) {}

    /// The stamina that a shot costs them.
    fn take_stock(&mut self, shot: &Shot, bout: &mut Bout, scene: &mut Scene) -> usize;

    /// Does what is due. Says whether that may have left something hanging from nothing.
    fn act(&mut self, bout: &mut Bout, scene: &mut Scene) -> bool;

    /// Chooses the next deed if there is none, on the board as the player will find it.
    fn plan(&mut self, bout: &mut Bout, scene: &mut Scene);

    /// A row has grown above the cells that they remember.
    fn move_down_a_row(&mut self) {}

    fn tell(&self, bout: &Bout, board: &Board) -> Tell;

    /// As [`TwistGame::work_left`](crate::bough::twist::TwistGame::work_left).
    fn work_left(&self, bout: &Bout, game: &Game) -> i32;

    /// Whether a restored fight can go on.
    fn is_valid(&self, _board: &Board) -> bool {
        true
    }
}

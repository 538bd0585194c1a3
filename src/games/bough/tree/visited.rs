//! What visitors leave on the tree: Loam's earth under the grass, and the Gale's leaves over the fruit.

use gba::draw::{Area, Canvas};
use logic::bough::{CellSet, ROW_HEIGHT};

use super::{GRASS_LINE, GRASS_TOP, SLIDE_STEP, Tree};
use crate::art::board as art;

impl Tree {
    pub(super) fn paint_earth(&self, canvas: &mut Canvas, clip: Area) {
        if self.heaved > 0 {
            let bank = Area { top: self.grass_top(), bottom: self.grass_top() + ROW_HEIGHT, ..self.area() };
            let earth = Area { bottom: GRASS_LINE + 2, ..bank }.within(clip);
            canvas.pattern_from(&art::BANK, bank.corner(), bank.within(earth));
            let soil = Area { top: bank.bottom, bottom: earth.bottom, ..bank };
            canvas.pattern_from(&art::SOIL, soil.corner(), soil.within(earth));
        }
    }

    pub(super) fn grass_top(&self) -> i32 {
        GRASS_TOP - self.heaved
    }

    pub fn heaved(&self) -> i32 {
        self.heaved
    }

    /// Moves the grass a step towards this many pixels up.
    pub fn heave_towards(&mut self, canvas: &mut Canvas, heaved: i32) {
        let was = self.grass_top();
        self.heaved += (heaved - self.heaved).signum() * SLIDE_STEP;
        self.repaint_meadow(
            canvas,
            Area { top: was.min(self.grass_top()), bottom: GRASS_LINE + 4, ..self.area() },
        );
    }

    pub fn set_covered(&mut self, canvas: &mut Canvas, cells: &CellSet, is_covered: bool) {
        self.covered = if is_covered { self.covered | *cells } else { self.covered - *cells };
        for cell in (*cells & *self.board.filled()).iter() {
            self.set_tile(canvas, cell, self.board.tile(cell));
        }
    }
}

//! Rubble on its way in, under a cart's load.

use gba::draw::{Area, Canvas, vec2};
use logic::cartload::Crate;
use logic::cartload::side_by_side::Rubble;

use super::wagon::Wagon;

const STEPS: i32 = 4;

pub struct Rising {
    rubble: Rubble,
    steps: i32,
}

impl Rising {
    pub fn new(rubble: Rubble) -> Self {
        Self { rubble, steps: 0 }
    }

    /// Lifts the load a little, and says whether the rubble is all in.
    pub fn step(&mut self, wagon: &Wagon, canvas: &mut Canvas) -> bool {
        let Wagon { area, pitch, crates, .. } = *wagon;
        let risen = |steps: i32| self.rubble.rows as i32 * pitch * steps / STEPS;
        let (before, after) = (risen(self.steps), risen(self.steps + 1));
        canvas.slide(area, before - after);
        let bared = Area { top: area.bottom - (after - before), ..area };
        let gap = area.left + self.rubble.gap as i32 * pitch;
        canvas.clear(bared);
        for top in
            (area.bottom - after..area.bottom).step_by(pitch as usize).filter(|top| top + pitch > bared.top)
        {
            for left in (area.left..area.right).step_by(pitch as usize).filter(|&left| left != gap) {
                canvas.image_within(crates.of(Crate::Rubble), vec2(left, top), bared);
            }
        }
        self.steps += 1;
        self.steps == STEPS
    }
}

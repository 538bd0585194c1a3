//! A shot that finds no hold slips off.

use logic::bough::Cell;
use logic::bough::basket::Impact;
use logic::bough::twist::Happening;

use crate::games::bough::layer::{Layer, Stage};
use crate::sounds::effects;
use crate::ui::Context;

/// It is seen to have stopped for this long.
const CLINGING_FRAMES: u8 = 5;

#[derive(Default)]
pub struct Slips {
    shot: Option<Cell>,
}

impl Layer for Slips {
    fn landed(&mut self, impact: &Impact, _: &mut Stage, _: &mut Context) {
        self.shot = impact.harvest.is_miss().then_some(impact.cell);
    }

    fn before(&mut self, happening: &Happening, stage: &mut Stage, context: &mut Context) -> u8 {
        match (happening, self.shot) {
            (Happening::Shifted(shift), Some(shot)) => {
                self.shot = Some(shift.destination(stage.tree.board(), shot))
            }
            (Happening::Dropped(cells), Some(shot)) if cells.len() == 1 && cells.contains(shot) => {
                context.sound.play(effects::SLIP);
                return CLINGING_FRAMES;
            }
            _ => {}
        }
        0
    }
}

//! The wheel's sounds, its arrow, and its warning. Its rim is the tree's, and the view carries its pieces round.

use gba::draw::{Depth, Point, Sprites};
use logic::bough::basket::Impact;
use logic::bough::twist::{Happening, Shift, Wheel};
use logic::bough::{Cell, CellSet, Tile};

use crate::art::twists as art;
use crate::games::bough::layer::{Layer, Stage};
use crate::games::bough::tree::Tree;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::particles::{self, Particles};

/// Fruit that the wheel has brought together is seen to touch for this long.
const JOINED_FRAMES: u8 = 4;

pub struct WheelLayer {
    wheel: Wheel,
    /// The pieces that it will carry into the grass.
    doomed: heapless::Vec<Cell, 12>,
    is_stale: bool,
    is_turning: bool,
    /// What it has joined pops, as what a shot has joined does.
    has_turned: bool,
    pops_left: usize,
}

impl WheelLayer {
    pub fn new(wheel: Wheel) -> Self {
        Self {
            wheel,
            doomed: heapless::Vec::new(),
            is_stale: true,
            is_turning: false,
            has_turned: false,
            pops_left: 0,
        }
    }
}

fn is_group(cells: &CellSet, tree: &Tree) -> bool {
    let mut tiles = cells.iter().map(|cell| tree.board().tile(cell));
    let first = tiles.next();
    cells.len() >= 3 && tiles.all(|tile| Some(tile) == first)
}

impl Layer for WheelLayer {
    fn landed(&mut self, _: &Impact, _: &mut Stage, _: &mut Context) {
        self.doomed.clear();
        (self.is_stale, self.has_turned) = (true, false);
    }

    fn take(&mut self, _: Tile, centre: Point, particles: &mut Particles, _: &mut Context) -> bool {
        let Some(pops_left) = self.pops_left.checked_sub(1) else { return false };
        self.pops_left = pops_left;
        particles.add(&particles::POP, centre);
        true
    }

    fn before(&mut self, happening: &Happening, stage: &mut Stage, context: &mut Context) -> u8 {
        match happening {
            Happening::Shifted(Shift::Turn(_)) => {
                (self.is_turning, self.has_turned) = (true, true);
                context.sound.play(effects::RATCHET);
            }
            Happening::Dropped(cells)
                if core::mem::take(&mut self.has_turned) && is_group(cells, stage.tree) =>
            {
                self.pops_left = cells.len();
                context.sound.play(effects::POP);
                return JOINED_FRAMES;
            }
            _ => {}
        }
        0
    }

    fn after(&mut self, _: &Happening, _: &mut Stage, _: &mut Context) -> u8 {
        (self.is_turning, self.pops_left) = (false, 0);
        0
    }

    fn update(&mut self, stage: &mut Stage, _: &mut Context) {
        if self.is_stale && stage.has_caught_up && stage.has_time() {
            let (game, most) = (stage.game.game(), self.doomed.capacity());
            self.is_stale = false;
            if game.verdict().is_none() {
                self.doomed = self.wheel.doomed(game, 0).take(most).collect();
            }
        }
    }

    fn sprites(&self, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        sprites.set_depth(Depth::OverBoard);
        sprites.show(&art::TURN[usize::from(self.is_turning)], tree.centre(self.wheel.hub));
        let mark = &art::MARK[usize::from(!context.save.options.less_motion && context.frame / 16 % 2 == 1)];
        self.doomed.iter().for_each(|&cell| sprites.show(mark, tree.centre(cell)));
    }
}

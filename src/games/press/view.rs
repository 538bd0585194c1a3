//! Shows one vat: moves go in, and motion and sound come out.

use gba::draw::{Point, Sprites};
use logic::press::{Group, MAX_COLUMNS, Pressed, Vat};

use super::heap::{self, Cells, Heap, NO_CELLS};
use super::layout::{Layout, rub_out};
use super::motion::{Direction, Motion};
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::cheer::Deed;
use crate::ui::particles::{self, Particles};

/// The fruit above a group hangs for this long, so that the gap is seen.
const HANG_FRAMES: u8 = 4;
const MOST_SPLASHES: usize = 10;
/// A group of this many jolts the vat.
pub const GREAT_GROUP: usize = 15;

/// A move or an undo that is being shown.
struct Change {
    wait: u8,
    /// The last comes first.
    motions: heapless::Vec<Motion, 2>,
    /// The group that an undo puts back.
    returning: Cells,
}

pub struct View {
    pub layout: Layout,
    /// None until the deal is ready.
    heap: Option<Heap>,
    change: Option<Change>,
    particles: Particles,
}

impl View {
    pub fn new(layout: Layout) -> Self {
        Self { layout, heap: None, change: None, particles: Particles::default() }
    }

    pub fn drain(&mut self, context: &mut Context) {
        (self.heap, self.change) = (None, None);
        self.particles = Particles::default();
        rub_out(&mut context.board, self.layout.inside);
    }

    /// Fills a vat that has been drained.
    pub fn pour(&mut self, vat: &Vat, context: &mut Context) {
        self.heap = Some(Heap::new(vat));
        context.sound.play(effects::POUR);
    }

    /// Whether it can take another move.
    pub fn is_ready(&self) -> bool {
        self.heap.is_some() && self.change.is_none()
    }

    pub fn is_at_rest(&self) -> bool {
        self.change.is_none() && self.heap.as_ref().is_some_and(Heap::is_painted)
    }

    /// Only while it is ready.
    pub fn light(&mut self, group: Option<&Group>) {
        if let Some(heap) = &mut self.heap {
            heap.light(group.map_or(NO_CELLS, heap::cells_of));
        }
    }

    pub fn pressed(&mut self, pressed: &Pressed, at: Point, context: &mut Context) {
        let (Some(heap), group) = (&mut self.heap, &pressed.group) else { return };
        let (falling, closing) = motions(&self.layout, &heap.vat, group);
        heap.take(group, &self.layout, &mut context.board);
        heap.light(NO_CELLS);
        self.change =
            Some(Change { wait: HANG_FRAMES, motions: [closing, falling].into(), returning: NO_CELLS });

        for (column, row) in group.iter().step_by(group.len().div_ceil(MOST_SPLASHES)) {
            self.particles.add(&particles::SPLASH, self.layout.centre(column, row));
        }
        if pressed.points > 0 {
            self.particles.cheer.start(
                Deed::new(pressed.points, None),
                self.layout.clear_of_staves(at),
                gba::draw::Area::SCREEN,
                context,
            );
        }
        context.sound.play_note(effects::SQUELCH, (group.len() - 1) / 2);
        if group.len() >= GREAT_GROUP {
            context.shake(12);
        }
    }

    /// `vat` has the group in it again.
    pub fn undone(&mut self, vat: &Vat, group: &Group, context: &mut Context) {
        let (falling, closing) = motions(&self.layout, vat, group);
        let motions = [falling.backwards(), closing.backwards()].into();
        self.light(None);
        self.particles = Particles::default();
        self.change = Some(Change { wait: 0, motions, returning: heap::cells_of(group) });
        context.sound.play(effects::UNDO);
    }

    /// Moves on by a frame, towards `vat`. A player who is ahead of the picture puts it `in_a_hurry`.
    pub fn animate(&mut self, vat: &Vat, in_a_hurry: bool, context: &mut Context) {
        self.particles.update();
        let Some(heap) = &mut self.heap else { return };
        heap.paint_some(&self.layout, &mut context.board);
        // Nothing may slide while it is lit, or before it is there.
        let Some(change) = self.change.as_mut().filter(|_| heap.is_painted()) else { return };
        if change.wait > 0 && !in_a_hurry {
            change.wait -= 1;
            return;
        }
        while change.motions.last().is_some_and(Motion::is_done) {
            change.motions.pop();
        }
        let Some(motion) = change.motions.last_mut() else {
            heap.settle(vat, change.returning);
            self.change = None;
            return;
        };
        if motion.direction == Direction::Left && motion.is_new() {
            context.sound.play(effects::SLIDE);
        }
        motion.advance(&mut context.board, in_a_hurry);
        if motion.direction == Direction::Down && motion.is_done() {
            context.sound.play(effects::DROP);
        }
    }

    pub fn sprites(&self, sprites: &mut Sprites) {
        self.particles.sprites(sprites);
    }
}

/// The fall and the closing up that follow when `group` is taken from `vat`.
fn motions(layout: &Layout, vat: &Vat, group: &Group) -> (Motion, Motion) {
    let mut heights: heapless::Vec<u8, MAX_COLUMNS> =
        (0..vat.columns()).map(|column| vat.height(column) as u8).collect();
    let falling = Motion::falling(layout, &heights, &heap::cells_of(group));
    group.columns().for_each(|column| heights[column] -= group.column_bits(column).count_ones() as u8);
    (falling, Motion::closing(layout, &heights))
}

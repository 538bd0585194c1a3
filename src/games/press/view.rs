//! Shows one vat: moves go in, and motion and sound come out.

use gba::draw::{Area, Canvas, Point, Sprites, vec2};
use logic::press::{Group, MAX_COLUMNS, Pressed, Vat};

use super::heap::{self, Cells, Heap, NO_CELLS};
use super::layout::Layout;
use super::motion::{Direction, Motion};
use super::staves::Staves;
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::cheer::{Deed, Word};
use crate::ui::particles::{self, Particles};

/// The fruit above a group hangs for this long, so that the gap is seen.
const HANG_FRAMES: u8 = 4;
const MOST_SPLASHES: usize = 10;
/// A group of this many jolts the vat.
pub const GREAT_GROUP: usize = 15;

/// What is called out for a group of at least so many.
const WORDS: [(usize, Word); 3] = [(60, Word::Bumper), (35, Word::Plenty), (20, Word::Ripe)];
/// Points stay clear of the slate and the bottom line.
const CHEER_ROOM: Area = Area::new(0, 0, 206, 150);

/// Juice is measured from nothing to this. It then covers the lowest row.
pub const FULL: u32 = 32;
/// How fast the juice rises in a vat that has been emptied, and how far below the brim it stops.
const FLOOD_STEP: i32 = 4;
const HEADROOM: i32 = 6;

/// A move or an undo that is being shown.
struct Change {
    wait: u8,
    /// The last comes first.
    motions: heapless::Vec<Motion, 2>,
    /// What sliding does not put right, such as the group that an undo puts back.
    stale: Cells,
    /// The depth of the juice afterwards.
    juice: i32,
}

pub struct View {
    pub staves: Staves,
    /// None until the deal is ready.
    heap: Option<Heap>,
    change: Option<Change>,
    /// That has left no time in this frame for painting.
    has_just_undone: bool,
    particles: Particles,
}

impl View {
    pub fn new(layout: Layout) -> Self {
        Self {
            staves: Staves::new(layout),
            heap: None,
            change: None,
            has_just_undone: false,
            particles: Particles::default(),
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.staves.layout
    }

    /// Leaves the canvas as it is, for a full vat to be poured over it.
    pub fn forget(&mut self) {
        (self.heap, self.change) = (None, None);
        self.particles = Particles::default();
    }

    pub fn drain(&mut self, context: &mut Context) {
        self.forget();
        self.let_out(0, &mut context.board);
    }

    /// Leaves no fruit, and this depth of juice.
    fn let_out(&mut self, juice: i32, canvas: &mut Canvas) {
        self.staves.juice = juice;
        self.staves.rub_out(canvas, self.layout().inside);
    }

    fn depth_of(&self, juice: u32) -> i32 {
        (juice * self.layout().cell as u32).div_ceil(FULL) as i32
    }

    /// Juice that rises or falls, or that fruit has fallen into, needs the lowest row painted again.
    fn begin_change(&mut self, wait: u8, motions: [Motion; 2], mut stale: Cells, group: &Group, juice: u32) {
        let juice = self.depth_of(juice);
        let reaches_juice = group.columns().any(|column| group.column_bits(column) & 1 != 0);
        if juice != self.staves.juice || juice > 0 && reaches_juice {
            stale.iter_mut().for_each(|rows| *rows |= 1);
        }
        self.change = Some(Change { wait, motions: motions.into(), stale, juice });
    }

    /// Fills a vat that has been drained.
    pub fn pour(&mut self, vat: &Vat, juice: u32, context: &mut Context) {
        self.staves.juice = self.depth_of(juice);
        self.staves.soak(&mut context.board, self.layout().inside);
        self.heap = Some(Heap::new(vat));
        context.sound.play(effects::POUR);
    }

    pub fn is_drained(&self) -> bool {
        self.heap.is_none()
    }

    /// Whether it can take another move.
    pub fn is_ready(&self) -> bool {
        self.heap.is_some() && self.change.is_none()
    }

    pub fn is_at_rest(&self) -> bool {
        self.change.is_none() && self.heap.as_ref().is_some_and(Heap::is_painted) && !self.is_flooding()
    }

    fn is_flooding(&self) -> bool {
        self.heap.as_ref().is_some_and(|heap| heap.vat.left() == 0)
            && self.staves.surface() > self.layout().inside.top + HEADROOM
    }

    fn flood(&mut self, canvas: &mut Canvas) {
        // As far down as the old foam reaches.
        let bottom = (self.staves.surface() + FLOOD_STEP).min(self.layout().inside.bottom);
        self.staves.juice += FLOOD_STEP;
        self.staves.soak(canvas, Area { bottom, ..self.layout().inside });
    }

    /// Only while it is ready.
    pub fn light(&mut self, group: Option<&Group>) {
        if let Some(heap) = &mut self.heap {
            heap.light(group);
        }
    }

    pub fn pressed(&mut self, pressed: &Pressed, at: Point, juice: u32, context: &mut Context) {
        let (Some(heap), group) = (&mut self.heap, &pressed.group) else { return };
        let (falling, closing) = motions(&self.staves.layout, &heap.vat, group);
        heap.take(group, &self.staves, &mut context.board);
        heap.light(None);
        self.begin_change(HANG_FRAMES, [closing, falling], NO_CELLS, group, juice);

        for (column, row) in group.iter().step_by(group.len().div_ceil(MOST_SPLASHES)) {
            self.particles.add(&particles::SPLASH, self.layout().centre(column, row));
        }
        if pressed.points > 0 {
            let word = WORDS.iter().find(|&&(least, _)| group.len() >= least).map(|&(_, word)| word);
            // The cursor, and its arrow.
            self.particles.cheer.keep_clear = Some(Area::around(at - vec2(0, 4), 16, 24));
            self.particles.cheer.start(
                Deed::new(pressed.points, word),
                self.layout().clear_of_staves(at),
                CHEER_ROOM,
                context,
            );
        }
        context.sound.play_note(effects::SQUELCH, (group.len() - 1) / 2);
        if group.len() >= GREAT_GROUP {
            context.shake(12);
        }
    }

    /// `vat` has the group in it again.
    pub fn undone(&mut self, vat: &Vat, group: &Group, juice: u32, context: &mut Context) {
        if self.staves.is_flooded() {
            self.let_out(self.depth_of(juice), &mut context.board);
        }
        let (falling, closing) = motions(self.layout(), vat, group);
        // The fruit that the group lifts off the floor takes some juice with it.
        let stale = heap::cells_of(group).map(|rows| rows | (rows + (rows & 1)));
        self.light(None);
        self.particles = Particles::default();
        self.begin_change(0, [falling.backwards(), closing.backwards()], stale, group, juice);
        self.has_just_undone = true;
        context.sound.play(effects::UNDO);
    }

    /// Moves on by a frame, towards `vat`. A player who is ahead of the picture puts it `in_a_hurry`.
    pub fn animate(&mut self, vat: &Vat, in_a_hurry: bool, context: &mut Context) {
        self.particles.update();
        if self.change.is_none() && self.is_flooding() && context.board.is_at_rest() {
            self.flood(&mut context.board);
        }
        let Some(heap) = &mut self.heap else { return };
        if core::mem::take(&mut self.has_just_undone) {
            return;
        }
        heap.paint_some(&self.staves, &mut context.board);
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
            heap.settle(vat, change.stale);
            self.staves.juice = change.juice;
            self.change = None;
            return;
        };
        if motion.direction == Direction::Left && motion.is_new() {
            context.sound.play(effects::SLIDE);
        }
        motion.advance(&self.staves, &mut context.board, in_a_hurry);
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

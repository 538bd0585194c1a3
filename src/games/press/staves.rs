//! The vat itself: its walls, the staves behind the fruit, and the juice that stands in it.
//!
//! The back repeats with each column, so columns can slide across it. Behind a fruit it is plain, so fruit can fall.

use gba::draw::{Area, Canvas, Image, vec2};

use super::layout::Layout;
use crate::art::{PALETTES, vat as art};

const WALL: i32 = 8;
/// In `gfx/vat/palette.png`.
const CIDER: u8 = 14;
pub const OAK: u8 = 15;

/// The board's own colours have no pale wood.
pub fn use_palette(canvas: &mut Canvas) {
    canvas.use_palette(&PALETTES[art::PALETTE]);
}

#[derive(Clone, Copy)]
pub struct Staves {
    pub layout: Layout,
    /// Its depth in pixels. What is painted from now on follows it.
    pub juice: i32,
}

impl Staves {
    pub fn new(layout: Layout) -> Self {
        Self { layout, juice: 0 }
    }

    /// The back, and the left and the right wall.
    fn images(&self) -> &'static [Image; 3] {
        if self.layout.is_small() { &art::SMALL_STAVE } else { &art::STAVE }
    }

    /// On a clear canvas.
    pub fn paint(&self, canvas: &mut Canvas) {
        use_palette(canvas);
        let inside = self.layout.inside;
        let head = if self.layout.is_small() { &art::SMALL_HEAD } else { &art::HEAD };
        canvas.pattern(head, Area { top: inside.top - head.size().y, bottom: inside.top, ..inside });
        self.rub_out(canvas, inside);
        for ((wall, cap), left) in
            self.images()[1..].iter().zip(&art::CAP).zip([inside.left - WALL, inside.right])
        {
            self.stack(canvas, wall, left, Area { left, right: left + WALL, ..inside });
            canvas.image(cap, vec2(left, inside.top - cap.size().y));
        }
        let floor =
            Area::new(inside.left - WALL, inside.bottom, inside.width() + 2 * WALL, art::FLOOR.size().y);
        canvas.pattern(&art::FLOOR, floor);
        canvas.image(&art::TAP, vec2(floor.right - 1, floor.top - 12));
    }

    /// Leaves only the back of the vat.
    pub fn rub_out(&self, canvas: &mut Canvas, area: Area) {
        let Layout { inside, cell } = self.layout;
        let dry = Area { bottom: area.bottom.min(self.surface()), ..area };
        self.stack(canvas, &self.images()[0], area.left - (area.left - inside.left) % cell, dry);
        self.soak(canvas, area);
    }

    /// Leaves what stands behind fruit, in cells of one row. Small fruit needs it quite even.
    pub fn make_plain(&self, canvas: &mut Canvas, cells: Area) {
        if self.layout.is_small() {
            canvas.fill(cells, OAK);
        } else {
            canvas.image_within(&art::PLAIN, cells.corner(), cells);
        }
        self.soak(canvas, cells);
    }

    /// Paints the part of `area` that is under the juice.
    pub fn soak(&self, canvas: &mut Canvas, area: Area) {
        let wet = Area { top: area.top.max(self.surface()), ..area };
        if !wet.is_empty() {
            canvas.fill(wet, CIDER);
            if self.is_flooded() {
                self.stack(canvas, &art::BUBBLES, self.layout.inside.left, wet);
            }
            canvas.image_within(&art::FOAM, vec2(self.layout.inside.left, self.surface()), wet);
        }
    }

    /// Juice stands above the lowest row only when no fruit is left.
    pub fn is_flooded(&self) -> bool {
        self.juice > self.layout.cell
    }

    pub fn surface(&self) -> i32 {
        self.layout.inside.bottom - self.juice
    }

    /// Copies stand on each other from the floor up, so that their hoops meet.
    fn stack(&self, canvas: &mut Canvas, image: &'static Image, left: i32, clip: Area) {
        let mut top = self.layout.inside.bottom;
        while top > clip.top {
            top -= image.size().y;
        }
        canvas.pattern_from(image, vec2(left, top), clip);
    }
}

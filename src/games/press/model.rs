//! A vat in little, which stands on the bracket of the bottle store.

use gba::draw::{Area, Canvas, Point, vec2};
use logic::Fruit;

use super::staves::OAK;
use crate::art::vat as art;

/// The middle of its floor.
const FOOT: Point = vec2(196, 51);
/// What the fruit may cover.
const MOST: Point = vec2(60, 45);
const SMALLEST_CELL: i32 = 3;
const LARGEST_CELL: i32 = 6;
const WALL: i32 = 5;
/// Where any model can reach.
const ROOM: Area = Area::new(FOOT.x - MOST.x / 2 - WALL, 0, MOST.x + 2 * WALL + 1, FOOT.y + 4);
/// In `gfx/vat/palette.png`. The other fruits follow the apple.
const APPLE: u8 = 5;
const CELLS_AT_ONCE: usize = 30;

pub struct Model {
    columns: usize,
    rows: usize,
    /// Nothing until the last model has been taken away.
    rows_poured: Option<usize>,
}

impl Model {
    pub fn new(columns: u8, rows: u8) -> Self {
        Self { columns: columns.into(), rows: rows.into(), rows_poured: None }
    }

    pub fn is_painted(&self) -> bool {
        self.rows_poured == Some(self.rows)
    }

    /// Fills it from the bottom up, a little in each frame, on a canvas that has the vat's colours.
    pub fn paint_some(&mut self, canvas: &mut Canvas, mut fruit_at: impl FnMut(usize, usize) -> Fruit) {
        if self.is_painted() || !canvas.is_at_rest() {
            return;
        }
        let (columns, rows) = (self.columns as i32, self.rows as i32);
        let cell = (MOST.x / columns).min(MOST.y / rows).min(LARGEST_CELL);
        let inside =
            Area::new(FOOT.x - columns * cell / 2, FOOT.y - rows * cell, columns * cell, rows * cell);
        let Some(poured) = self.rows_poured else {
            self.rows_poured = Some(0);
            return paint_empty(canvas, inside);
        };
        let next = (poured + CELLS_AT_ONCE / self.columns).min(self.rows);
        for row in poured..next {
            let line = Area::new(inside.left, inside.bottom - (row as i32 + 1) * cell, inside.width(), cell);
            for (column, left) in (line.left..line.right).step_by(cell as usize).enumerate() {
                canvas.fill(Area { left, right: left + cell, ..line }, APPLE + fruit_at(column, row) as u8);
            }
            canvas.image_within(&art::BEADS[(cell - SMALLEST_CELL) as usize], line.corner(), line);
        }
        self.rows_poured = Some(next);
    }
}

fn paint_empty(canvas: &mut Canvas, inside: Area) {
    canvas.clear(ROOM);
    canvas.fill(inside, OAK);
    for ((wall, cap), left) in
        art::MODEL_WALL.iter().zip(&art::MODEL_CAP).zip([inside.left - WALL, inside.right])
    {
        canvas.pattern(wall, Area { left, right: left + WALL, ..inside });
        canvas.image(cap, vec2(left, inside.top - cap.size().y));
    }
    canvas.pattern(
        &art::MODEL_FLOOR,
        Area::new(inside.left - WALL, inside.bottom, inside.width() + 2 * WALL, 4),
    );
}

//! Where a vat of each size stands, and which pictures fit its cells.

use gba::draw::{Area, Image, Point, Sprites, vec2, wave};
use logic::Fruit;

use crate::art::board as art;
use crate::ui::marks;

/// The vat is centred in what the slate leaves of the screen.
const MIDDLE: i32 = 104;
const FLOOR: i32 = 143;
/// What the slate leaves between the walls.
const WIDEST: i32 = 200;
const LARGE_CELL: i32 = 14;
const SMALL_CELL: i32 = 10;

#[derive(Clone, Copy)]
pub struct Layout {
    /// What a full vat's fruit covers.
    pub inside: Area,
    /// The side of a cell.
    pub cell: i32,
}

impl Layout {
    pub fn new(columns: usize, rows: usize) -> Self {
        let has_room = rows as i32 * LARGE_CELL <= FLOOR && columns as i32 * LARGE_CELL <= WIDEST;
        let cell = if has_room { LARGE_CELL } else { SMALL_CELL };
        let (width, height) = (columns as i32 * cell, rows as i32 * cell);
        Self { inside: Area::new(MIDDLE - width / 2, (FLOOR - height).max(0), width, height), cell }
    }

    pub fn is_small(&self) -> bool {
        self.cell == SMALL_CELL
    }

    /// A block of cells, from the one at its bottom left.
    pub fn block(&self, column: usize, row: usize, columns: usize, rows: usize) -> Area {
        let (left, top) = (column as i32 * self.cell, (row + rows) as i32 * self.cell);
        let (width, height) = (columns as i32 * self.cell, rows as i32 * self.cell);
        Area::new(self.inside.left + left, self.inside.bottom - top, width, height)
    }

    pub fn centre(&self, column: usize, row: usize) -> Point {
        self.block(column, row, 1, 1).centre()
    }

    pub fn fruit(&self, fruit: Fruit, is_lit: bool) -> &'static Image {
        let images: &'static [Image] = match (self.cell, is_lit) {
            (LARGE_CELL, false) => &art::PIECE,
            (LARGE_CELL, true) => &art::LIT,
            (_, false) => &art::SMALL,
            (_, true) => &art::LIT_SMALL,
        };
        &images[fruit as usize]
    }

    /// A frame round the cell, and an arrow by which the eye finds it in a full vat.
    pub fn show_cursor(&self, sprites: &mut Sprites, (column, row): (usize, usize), frame: u32) {
        let (centre, away) = (self.centre(column, row), self.cell / 2 + 4 + wave(frame * 2, 1));
        sprites.show(&art::CURSOR[usize::from(self.is_small()) * 2 + frame as usize / 32 % 2], centre);
        if centre.y > self.cell {
            sprites.show(marks::DOWN, centre - vec2(0, away));
        } else {
            sprites.show(marks::UP, centre + vec2(0, away));
        }
    }

    /// The nearest point to `point` at which floating points stay inside the vat.
    pub fn clear_of_staves(&self, point: Point) -> Point {
        let margin = (self.inside.width() / 2).min(16);
        vec2(point.x.clamp(self.inside.left + margin, self.inside.right - margin), point.y)
    }
}

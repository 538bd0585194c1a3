//! Where the cart stands on the screen, and its crates on the board canvas.

use gba::draw::{Area, Canvas, Point, vec2};
use gba::video::{HEIGHT, WIDTH};
use logic::cartload::{Cart, FigureSet, Game};

use super::crates::{Crates, LARGEST_PITCH, SMALLEST_PITCH};
use crate::art::board as art;
use crate::levels::ListedSet;

/// What the screen can give a cart, beside the narrowest column of slates and above the cart's bed.
const MOST_ROOM: Point = vec2(192, 156);
/// The same for each of two carts, with a column between them and a name above.
const HALF_ROOM: Point = vec2(90, 135);
pub const RAIL: i32 = 6;
/// Slates of full width need this much beside the cart.
pub const SLATE_ROOM: i32 = 56;

#[derive(Clone, Copy)]
pub struct Wagon {
    /// The inside of the cart.
    pub area: Area,
    pub pitch: i32,
    pub crates: Crates,
}

impl Wagon {
    /// At the set's own pitch or the largest that fits, and in the middle if there is room on both sides.
    pub fn new(set: &FigureSet) -> Self {
        Self::within(set, MOST_ROOM)
    }

    pub fn within(set: &FigureSet, room: Point) -> Self {
        let (pitch, width, height) = fit(set, room);
        let spare = WIDTH - width;
        let left =
            if spare >= 2 * (SLATE_ROOM + RAIL) { spare / 2 } else { ((spare - SLATE_ROOM) / 2).max(2) };
        let top = (HEIGHT - 12 - height).max(0);
        Self { area: Area::new(left, top, width, height), pitch, crates: Crates::at_pitch(pitch) }
    }

    /// One of two, in the left or right half of the screen. The set must fit there.
    pub fn in_half(set: &FigureSet, is_right: bool) -> Self {
        let (pitch, width, height) = fit(set, HALF_ROOM);
        let margin = RAIL + (HALF_ROOM.x - width) / 2;
        let left = if is_right { WIDTH - margin - width } else { margin };
        let area = Area::new(left, HEIGHT - 8 - height, width, height);
        Self { area, pitch, crates: Crates::at_pitch(pitch) }
    }

    /// The top left of a cell.
    pub fn corner(&self, (column, row): (i32, i32)) -> Point {
        vec2(self.area.left + column * self.pitch, self.area.bottom - (row + 1) * self.pitch)
    }

    /// High in the cart, or beside it if the load or the figure is there.
    pub fn countdown_centre(&self, game: &Game) -> Point {
        let numeral =
            Area::around(vec2(self.area.centre().x, self.area.top + self.area.height() / 4), 20, 24);
        let is_there = |cell| {
            let corner = self.corner(cell);
            !Area::new(corner.x, corner.y, self.pitch, self.pitch).within(numeral).is_empty()
        };
        // The figure's shadow lies on the load.
        let load_top = self.corner((0, game.cart().height() as i32 + 2)).y;
        let is_taken = load_top < numeral.bottom || game.falling().is_some_and(|it| it.cells().any(is_there));
        if is_taken && self.area.left >= 28 { vec2(self.area.left - 18, 116) } else { numeral.centre() }
    }

    pub fn row_area(&self, row: usize) -> Area {
        let top = self.corner((0, row as i32)).y;
        Area { top, bottom: top + self.pitch, ..self.area }
    }

    pub fn paint(&self, canvas: &mut Canvas, cart: &Cart) {
        self.paint_without_wheels(canvas, cart);
        for (side, x) in [self.area.left - 15, self.area.right + 15].into_iter().enumerate() {
            canvas.image_around(&art::WHEEL[side], vec2(x, self.area.bottom + 4));
        }
    }

    pub fn paint_without_wheels(&self, canvas: &mut Canvas, cart: &Cart) {
        let Area { left, top, right, bottom } = self.area;
        canvas.pattern(&art::RAIL[0], Area { left: left - 8, top, right: left, bottom });
        canvas.pattern(&art::RAIL[1], Area { left: right, top, right: right + 8, bottom });
        canvas.pattern(
            &art::CART_BED,
            Area { left: left - RAIL, top: bottom, right: right + RAIL, bottom: bottom + 8 },
        );
        self.paint_load(canvas, cart);
    }

    pub fn paint_load(&self, canvas: &mut Canvas, cart: &Cart) {
        canvas.clear(self.area);
        for row in 0..cart.height() {
            for column in 0..cart.columns() {
                if let Some(filling) = cart.get(column, row) {
                    canvas.image(self.crates.of(filling), self.corner((column as i32, row as i32)));
                }
            }
        }
    }
}

/// The pitch for a cart in this much room, and its width and height.
fn fit(set: &FigureSet, room: Point) -> (i32, i32, i32) {
    let (columns, rows) = (i32::from(set.columns), i32::from(set.rows));
    let pitch = i32::from(set.pitch).min(room.x / columns).min(room.y / rows);
    let pitch = pitch.clamp(SMALLEST_PITCH, LARGEST_PITCH);
    (pitch, columns * pitch, rows * pitch)
}

pub fn fits_half_the_screen(set: &ListedSet) -> bool {
    i32::from(set.columns) * SMALLEST_PITCH <= HALF_ROOM.x
        && i32::from(set.rows) * SMALLEST_PITCH <= HALF_ROOM.y
}

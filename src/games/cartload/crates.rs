//! The pictures of crates at each pitch, and figures drawn small in a window.

use gba::draw::{Area, Canvas, Image, Point, Sprites, vec2};
use logic::cartload::{Crate, Figure, Shape};

use crate::art::board as art;

pub const SMALLEST_PITCH: i32 = 6;
pub const LARGEST_PITCH: i32 = 16;
const LARGEST_IN_A_WINDOW: i32 = 10;

static SHEETS: [&[Image; 12]; 11] = [
    &art::CRATE6,
    &art::CRATE7,
    &art::CRATE8,
    &art::CRATE9,
    &art::CRATE10,
    &art::CRATE11,
    &art::CRATE12,
    &art::CRATE13,
    &art::CRATE14,
    &art::CRATE15,
    &art::CRATE16,
];

/// The crates of one pitch. Each fills the top left of its picture.
#[derive(Clone, Copy)]
pub struct Crates(&'static [Image; 12]);

impl Crates {
    pub fn at_pitch(pitch: i32) -> Self {
        Self(SHEETS[(pitch.clamp(SMALLEST_PITCH, LARGEST_PITCH) - SMALLEST_PITCH) as usize])
    }

    pub fn of(self, filling: Crate) -> &'static Image {
        match filling {
            Crate::Of(fruit) => &self.0[fruit as usize],
            Crate::Rubble => &self.0[9],
        }
    }

    pub fn shadow(self) -> &'static Image {
        &self.0[10]
    }

    pub fn flash(self) -> &'static Image {
        &self.0[11]
    }
}

pub fn show_crate(sprites: &mut Sprites, image: &Image, corner: Point) {
    sprites.show(image, corner + image.size() / 2);
}

/// The largest pitch at which a figure fits into `room`.
pub fn pitch_for(figure: &Figure, room: Area) -> i32 {
    let shape = Shape::new(figure, 0);
    (room.width() / shape.width()).min(room.height() / shape.height()).clamp(1, LARGEST_IN_A_WINDOW)
}

pub fn paint_figure(board: &mut Canvas, figure: &Figure, room: Area, pitch: i32) {
    let (shape, image) = (Shape::new(figure, 0), Crates::at_pitch(pitch).of(Crate::Of(figure.kind)));
    let outline = Area::around(room.centre(), shape.width() * pitch, shape.height() * pitch);
    for (x, y) in shape.blocks() {
        let corner = vec2(outline.left + x * pitch, outline.bottom - (y + 1) * pitch);
        // Under the smallest pitch, a chip of the crate stands for it.
        let side = if (3..SMALLEST_PITCH).contains(&pitch) { pitch - 1 } else { pitch };
        board.image_within(image, corner, Area::new(corner.x, corner.y, side, side));
    }
}

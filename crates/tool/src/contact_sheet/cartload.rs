//! What the cards of parcels and of figure sets share: a cart, and figures in the order in which one reads.

use formats::picture::Colour;
use logic::Fruit;
use logic::cartload::{Crate, Figure, Shape};

use super::card::{CAPTION_HEIGHT, Card, MARGIN, Pixel, Strip, rectangle, strip};

pub const MOST_CART_HEIGHT: usize = 132;
pub const FLOOR: usize = CAPTION_HEIGHT + MOST_CART_HEIGHT;
pub const NOTE_TOP: usize = FLOOR + 10;
/// Those that have a picture of a crate, from the largest.
pub const PITCHES: [usize; 3] = [10, 8, 6];
/// For when nothing larger fits.
pub const CHIP_PITCH: usize = 3;
pub const BARN: Colour = 0x1484;

static CRATES_10: Strip = strip!("board/crate10_16x16.png", 16);
static CRATES_8: Strip = strip!("board/crate8_16x16.png", 16);
static CRATES_6: Strip = strip!("board/crate6_16x16.png", 16);
static BED: Strip = strip!("board/cart_bed.png", 16);

/// The size is in pixels.
pub fn draw_empty_cart(card: &mut Card, width: usize, height: usize) {
    card.put(rectangle(width, height, BARN), MARGIN, FLOOR - height);
    card.put(BED.laid(width), MARGIN, FLOOR);
}

/// A figure, and the box around it on a card.
pub struct Placed {
    kind: Fruit,
    shape: Shape,
    pitch: usize,
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Placed {
    pub fn draw(&self, card: &mut Card) {
        let Self { kind, pitch, left, top, height, .. } = *self;
        for (x, y) in self.shape.blocks().map(|(x, y)| (x as usize, y as usize)) {
            card.put(crate_pixels(Crate::Of(kind), pitch), left + x * pitch, top + height - (y + 1) * pitch);
        }
    }
}

/// Places figures as words fill lines that begin at `start`, up to the first that has no room.
pub fn lay_out(figures: &[Figure], pitch: usize, start: usize) -> Vec<Placed> {
    let (mut left, mut top, mut bottom) = (start, CAPTION_HEIGHT + 2, 0);
    let place = |figure: &Figure| {
        let shape = Shape::new(figure, 0);
        let (width, height) = (shape.width() as usize * pitch, shape.height() as usize * pitch);
        if left + width > Card::WIDTH - MARGIN {
            (left, top) = (start, bottom + pitch);
        }
        let placed = Placed { kind: figure.kind, shape, pitch, left, top, width, height };
        (left, bottom) = (left + width + pitch, bottom.max(top + height));
        (placed.left + width <= Card::WIDTH - MARGIN && bottom < NOTE_TOP).then_some(placed)
    };
    figures.iter().map_while(place).collect()
}

/// Under the smallest picture's pitch, a chip of the crate stands for it.
pub fn crate_pixels(filling: Crate, pitch: usize) -> impl Iterator<Item = Pixel> {
    let crates = match pitch {
        10.. => &CRATES_10,
        8.. => &CRATES_8,
        _ => &CRATES_6,
    };
    let frame = match filling {
        Crate::Of(fruit) => fruit as usize,
        Crate::Rubble => Fruit::ALL.len(),
    };
    crates.pixels(frame).filter(move |&(x, y, _)| x < pitch && y < pitch)
}

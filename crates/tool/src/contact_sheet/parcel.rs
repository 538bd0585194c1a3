//! A parcel's cart, with its figures beside it in the order in which one reads.

use formats::picture::Colour;
use logic::Fruit;
use logic::cartload::parcel::Parcel;
use logic::cartload::{Cart, Crate, Shape};

use super::card::{CAPTION_HEIGHT, CHALK, Card, MARGIN, Pixel, Strip, rectangle, strip};

const CART_PITCH: usize = 10;
const FLOOR: usize = CAPTION_HEIGHT + 132;
const NOTE_TOP: usize = FLOOR + 10;
/// The figures take the first of these at which they all fit.
const FIGURE_PITCHES: [usize; 4] = [10, 8, 6, 3];
const BARN: Colour = 0x1484;

static CRATES_10: Strip = strip!("board/crate10_16x16.png", 16);
static CRATES_8: Strip = strip!("board/crate8_16x16.png", 16);
static CRATES_6: Strip = strip!("board/crate6_16x16.png", 16);
static BED: Strip = strip!("board/cart_bed.png", 16);

pub fn draw(parcel: &Parcel) -> Card {
    let mut card = Card::new(&parcel.name);
    let right = draw_cart(&mut card, &parcel.cart());
    draw_figures(&mut card, parcel, right + MARGIN);
    card.write(&parcel.note, CHALK, MARGIN, NOTE_TOP);
    card
}

/// Gives its right edge.
fn draw_cart(card: &mut Card, cart: &Cart) -> usize {
    let (width, height) = (cart.columns() * CART_PITCH, cart.rows() * CART_PITCH);
    card.put(rectangle(width, height, BARN), MARGIN, FLOOR - height);
    card.put(BED.laid(width), MARGIN, FLOOR);
    for (column, row) in (0..cart.height()).flat_map(|row| (0..cart.columns()).map(move |it| (it, row))) {
        if let Some(filling) = cart.get(column, row) {
            let (left, top) = (MARGIN + column * CART_PITCH, FLOOR - (row + 1) * CART_PITCH);
            card.put(crate_pixels(filling, CART_PITCH), left, top);
        }
    }
    MARGIN + width
}

fn draw_figures(card: &mut Card, parcel: &Parcel, left: usize) {
    let shapes: Vec<_> = parcel.figures.iter().map(|figure| Shape::new(figure, 0)).collect();
    let layout = |pitch| Some((pitch, feet(&shapes, pitch, left)?));
    let (pitch, feet) =
        FIGURE_PITCHES.into_iter().find_map(layout).expect("the smallest pitch fits any parcel");
    for ((figure, shape), (left, bottom)) in parcel.figures.iter().zip(&shapes).zip(feet) {
        for (x, y) in shape.blocks().map(|(x, y)| (x as usize, y as usize)) {
            card.put(crate_pixels(Crate::Of(figure.kind), pitch), left + x * pitch, bottom - (y + 1) * pitch);
        }
    }
}

/// The bottom left corner of each shape, as words fill lines, if all have room.
fn feet(shapes: &[Shape], pitch: usize, left: usize) -> Option<Vec<(usize, usize)>> {
    let (mut x, mut top, mut bottom) = (left, CAPTION_HEIGHT + 2, 0);
    let place = |shape: &Shape| {
        let (width, height) = (shape.width() as usize * pitch, shape.height() as usize * pitch);
        if x + width > Card::WIDTH - MARGIN {
            (x, top) = (left, bottom + pitch);
        }
        let foot = (x, top + height);
        (x, bottom) = (x + width + pitch, bottom.max(top + height));
        (foot.0 + width <= Card::WIDTH - MARGIN && bottom < NOTE_TOP).then_some(foot)
    };
    shapes.iter().map(place).collect()
}

/// Under the smallest picture's pitch, a chip of the crate stands for it.
fn crate_pixels(filling: Crate, pitch: usize) -> impl Iterator<Item = Pixel> {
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

//! A board's vat, above its note.

use formats::picture::Colour;
use formats::vat::BoardFile;

use super::card::{CAPTION_HEIGHT, CHALK, Card, MARGIN, Strip, rectangle, strip};

const HEIGHT: usize = 138;
const FLOOR: usize = CAPTION_HEIGHT + HEIGHT;
const FRAME: usize = 16;
const LARGE_PITCH: usize = 14;
/// A vat that does not fit even so is drawn closer.
const SMALL_PITCH: usize = 10;
const PALE_BARK: Colour = 0x3A7A;

static LARGE: Strip = strip!("board/piece_16x16.png", 16);
static SMALL: Strip = strip!("board/small_16x16.png", 16);

pub fn draw(BoardFile { name, note, vat, .. }: &BoardFile) -> Card {
    let room = ((Card::WIDTH - 2 * MARGIN) / vat.columns()).min(HEIGHT / vat.rows());
    let (fruit_art, pitch) =
        if room >= LARGE_PITCH { (&LARGE, LARGE_PITCH) } else { (&SMALL, room.min(SMALL_PITCH)) };
    let (width, height) = (vat.columns() * pitch, vat.rows() * pitch);
    let (left, overhang) = ((Card::WIDTH - width) / 2, (FRAME - pitch) / 2);
    let mut card = Card::new(name);
    card.put(rectangle(width, height, PALE_BARK), left, FLOOR - height);
    for (column, row) in (0..vat.columns()).flat_map(|column| (0..vat.rows()).map(move |row| (column, row))) {
        if let Some(fruit) = vat.get(column, row) {
            let (x, y) = (left + column * pitch, FLOOR - (row + 1) * pitch);
            card.put(fruit_art.pixels(fruit as usize), x - overhang, y - overhang);
        }
    }
    card.write(note, CHALK, MARGIN, FLOOR + 3);
    card
}

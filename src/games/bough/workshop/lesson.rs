use gba::draw::{Point, Sprites, vec2};
use logic::Fruit::{Apple, Lemon};
use logic::bough::{FRUIT_SIZE, Piece, ROW_HEIGHT};

use super::painter::LOOSE;
use crate::art::board as art;
use crate::games::bough::show_piece;
use crate::ui::lesson::Page;

pub const EDITOR: Page = Page {
    number: 20,
    title: "Make a round",
    text: "Paint with Ⓐ, from the bough down.\nThen press ⏵ and try it out.",
    picture,
};

/// Each stop of the cursor, by its row and by half fruits from the middle. The last holds up the one before it.
const STOPS: [(i32, i32, Piece); 7] = [
    (0, -4, Piece::Fruit(Apple)),
    (0, -2, Piece::Fruit(Apple)),
    (0, 0, Piece::Fruit(Lemon)),
    (0, 2, Piece::Fruit(Lemon)),
    (0, 4, Piece::Fruit(Apple)),
    (2, 2, Piece::Fruit(Apple)),
    (1, 1, Piece::Fruit(Lemon)),
];
const LOOSE_STOP: usize = 5;

fn picture(sprites: &mut Sprites, middle: Point, age: u32) {
    let stop = [0, 1, 2, 3, 4, 5, 5, 5, 6, 6, 6, 6][age as usize / 20 % 12];
    let centre = |(row, across, _)| middle + vec2(across * FRUIT_SIZE / 2, row * ROW_HEIGHT - 24);
    sprites.show(&art::CURSOR[0], centre(STOPS[stop]));
    if stop == LOOSE_STOP {
        sprites.show(LOOSE, centre(STOPS[stop]));
    }
    for &painted in &STOPS[..=stop] {
        show_piece(sprites, painted.2, centre(painted));
    }
}

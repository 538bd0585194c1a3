//! Small pictures that many screens use: arrows, the pointer, and the digits of points that float over a board.

use gba::draw::{Area, Image, Point, Sprites, vec2, wave};

use crate::art::{board, ui};

pub static LEFT: &Image = &ui::ARROW[0];
pub static RIGHT: &Image = &ui::ARROW[1];
pub static UP: &Image = &ui::ARROW[2];
pub static DOWN: &Image = &ui::ARROW[3];
pub static PLUS: &Image = &board::DIGIT[10];

pub const DIGIT_PITCH: i32 = 5;

/// Marks in a row, such as "+120".
pub type Sum = heapless::Vec<&'static Image, 13>;

/// The acorn that points at a row of a list. It needs 12 pixels to the left of it.
pub fn show_pointer(sprites: &mut Sprites, row: Area, frame: u32) {
    let centre = vec2(row.left - 4 + wave(frame * 2, 1), row.centre().y - 1);
    sprites.show(&ui::POINTER[frame as usize / 32 % 2], centre);
}

pub fn digit(digit: u8) -> &'static Image {
    &board::DIGIT[usize::from(digit)]
}

pub fn plus(points: u32) -> Sum {
    let mut sum = Sum::from_iter([PLUS]);
    sum.extend(itoa::Buffer::new().format(points).bytes().map(|letter| digit(letter - b'0')));
    sum
}

pub fn show_sum(sprites: &mut Sprites, sum: &Sum, first: Point) {
    for (mark, index) in sum.iter().zip(0..) {
        sprites.show(mark, first + vec2(index * DIGIT_PITCH, 0));
    }
}

//! One place of a contact sheet, and the art for it. That is built into the tool, so that it works from anywhere.

use std::sync::LazyLock;

use formats::picture::{Colour, Picture};
use logic::bough::{FRUIT_SIZE, MAX_WIDTH};

pub const SLATE: Colour = 0x2927;
pub const CHALK: Colour = 0x7FFF;
pub const CAPTION_HEIGHT: usize = 14;
pub const MARGIN: usize = 6;

/// Its column, its row and its colour.
pub type Pixel = (usize, usize, Colour);

/// A row of frames of one width.
pub struct Strip {
    pub picture: LazyLock<Picture>,
    pub frame_width: usize,
}

macro_rules! strip {
    ($file:literal, $width:literal) => {
        Strip {
            picture: std::sync::LazyLock::new(|| {
                let png = include_bytes!(concat!("../../../../gfx/", $file));
                formats::picture::Picture::decode(&png[..]).expect("our own PNG")
            }),
            frame_width: $width,
        }
    };
}
pub(super) use strip;

static FONT: Strip = strip!("fonts/body_8x10.png", 8);

impl Strip {
    pub fn pixels(&self, frame: usize) -> impl Iterator<Item = Pixel> {
        let places = (0..self.picture.height).flat_map(|y| (0..self.frame_width).map(move |x| (x, y)));
        places.filter_map(move |(x, y)| Some((x, y, self.picture.pixel(frame * self.frame_width + x, y)?)))
    }

    /// The first frame, over and over across this width.
    pub fn laid(&self, width: usize) -> impl Iterator<Item = Pixel> {
        let frames = (0..width).step_by(self.frame_width);
        let pixels = frames.flat_map(|left| self.pixels(0).map(move |(x, y, colour)| (left + x, y, colour)));
        pixels.filter(move |&(x, ..)| x < width)
    }
}

pub fn rectangle(width: usize, height: usize, colour: Colour) -> impl Iterator<Item = Pixel> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y, colour)))
}

pub struct Card(Vec<Colour>);

impl Card {
    pub const WIDTH: usize = MAX_WIDTH * FRUIT_SIZE as usize + 2 * MARGIN;
    pub const HEIGHT: usize = 166;

    pub fn new(caption: &str) -> Self {
        let mut card = Self(vec![SLATE; Self::WIDTH * Self::HEIGHT]);
        card.write(caption, CHALK, MARGIN, 4);
        card
    }

    pub fn pixels(&self) -> impl Iterator<Item = Pixel> {
        self.0.iter().enumerate().map(|(index, &colour)| (index % Self::WIDTH, index / Self::WIDTH, colour))
    }

    /// What falls outside the card is left out.
    pub fn put(&mut self, pixels: impl Iterator<Item = Pixel>, left: usize, top: usize) {
        for (x, y, colour) in pixels.filter(|&(x, y, _)| left + x < Self::WIDTH && top + y < Self::HEIGHT) {
            self.0[(top + y) * Self::WIDTH + left + x] = colour;
        }
    }

    pub fn write(&mut self, text: &str, colour: Colour, mut left: usize, top: usize) {
        for letter in letters(text) {
            self.put(FONT.pixels(letter).map(|(x, y, _)| (x, y, colour)), left, top);
            left += advance(letter);
        }
    }
}

pub fn text_width(text: &str) -> usize {
    letters(text).map(advance).sum()
}

/// As frames of the font.
fn letters(text: &str) -> impl Iterator<Item = usize> {
    text.bytes().map(|letter| usize::from(letter - b' '))
}

fn advance(letter: usize) -> usize {
    FONT.pixels(letter).map(|(x, ..)| x + 2).max().unwrap_or(3)
}

//! Our two proportional fonts, with pictures of the buttons among their letters.

use super::buttons::SHORT_SELECT;
use super::surface::Surface;
use super::{Area, Image, Point, marks, vec2};
use crate::art::{fonts, ui};

/// The first colours of `gfx/ui/palette.png`. Ink and cream are the same on the board canvas.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    Ink = 1,
    Cream,
    Gold,
    Red,
    Slate,
    Dim,
    Paper,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Font {
    Body,
    Heading,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Align {
    Left,
    Centre,
    Right,
}

/// How text is written.
#[derive(Clone, Copy)]
pub struct Pen {
    font: Font,
    colour: Colour,
    align: Align,
    shadowed: bool,
    /// Gives every letter the middle of a cell this wide.
    pitch: Option<u8>,
}

enum Glyph {
    Letter(&'static Image),
    /// It keeps its own colours, and starts this far above the letters.
    Picture(&'static Image, i32),
}

impl Pen {
    /// From one line of body text to the next.
    pub const LINE: i32 = 12;

    pub const fn new(colour: Colour) -> Self {
        Self { font: Font::Body, colour, align: Align::Left, shadowed: false, pitch: None }
    }

    pub const fn heading(self) -> Self {
        Self { font: Font::Heading, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right_aligned(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn shadowed(self) -> Self {
        Self { shadowed: true, ..self }
    }

    pub const fn spaced(self, pitch: u8) -> Self {
        Self { pitch: Some(pitch), ..self }
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|letter| self.advance(&self.glyph(letter))).sum::<i32>() - 1
    }

    /// What a line takes up, to the foot of its capitals.
    pub(super) fn extent(self, text: &str, at: Point) -> Area {
        let width = self.width(text);
        let before = match self.align {
            Align::Left => 0,
            Align::Centre => width / 2,
            Align::Right => width,
        };
        Area::new(at.x - before, at.y, width, if self.font == Font::Heading { 11 } else { 7 })
    }

    /// Paints one letter, and gives the distance to the next.
    pub(super) fn write(self, letter: char, corner: Point, surface: &mut Surface) -> i32 {
        let glyph = self.glyph(letter);
        match glyph {
            Glyph::Letter(image) => {
                let margin =
                    self.pitch.map_or(0, |pitch| i32::from(pitch / 2) - i32::from(image.ink_width / 2));
                let corner = corner + vec2(margin, 0);
                if self.shadowed {
                    surface.stamp(image, corner + vec2(1, 1), Area::SCREEN, Colour::Ink as u8);
                }
                surface.stamp(image, corner, Area::SCREEN, self.colour as u8);
            }
            Glyph::Picture(image, rise) => surface.stamp(image, corner - vec2(0, rise), Area::SCREEN, 1),
        }
        self.advance(&glyph)
    }

    fn advance(self, (Glyph::Letter(image) | Glyph::Picture(image, _)): &Glyph) -> i32 {
        match (self.pitch, image.ink_width, self.font) {
            (Some(pitch), ..) => pitch.into(),
            (_, 0, Font::Body) => 3,
            (_, 0, Font::Heading) => 5,
            (_, width, _) => i32::from(width) + 1,
        }
    }

    fn glyph(self, letter: char) -> Glyph {
        let letters: &'static [Image] = match self.font {
            Font::Body => &fonts::BODY,
            Font::Heading => &fonts::HEADING,
        };
        if let Some(image) = letters.get((letter as usize).wrapping_sub(' ' as usize)) {
            return Glyph::Letter(image);
        }
        let button = |index: usize| Glyph::Picture(&ui::BUTTON[index], 1);
        match letter {
            'Ⓐ' => button(0),
            'Ⓑ' => button(1),
            'Ⓛ' => button(2),
            'Ⓡ' => button(3),
            '✚' => button(4),
            '↔' => button(5),
            '↕' => button(6),
            '⏵' => button(7), // START
            '⏏' => button(8), // SELECT
            SHORT_SELECT => button(9),
            '←' => Glyph::Picture(marks::LEFT, 0),
            '→' => Glyph::Picture(marks::RIGHT, 0),
            '↑' => Glyph::Picture(marks::UP, 0),
            '↓' => Glyph::Picture(marks::DOWN, 0),
            '★' => Glyph::Picture(&ui::ACORN_SMALL[0], 1),
            '☆' => Glyph::Picture(&ui::ACORN_SMALL[1], 1),
            '●' => Glyph::Picture(&ui::PIP[0], 0),
            '○' => Glyph::Picture(&ui::PIP[1], 0),
            '✓' => Glyph::Picture(&ui::TICK[0], 0),
            _ => Glyph::Letter(&letters[usize::from(b'?' - b' ')]),
        }
    }
}

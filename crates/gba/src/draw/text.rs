//! Proportional text, with small pictures among its letters.

use core::num::NonZeroU8;

use super::surface::Surface;
use super::{Area, Image, Point, vec2};

/// The letters of one size.
pub struct Font {
    /// Printable ASCII, from the space on, drawn in colour 1.
    pub letters: &'static [Image],
    /// The height of a capital.
    pub cap_height: u8,
    /// How far a letter without ink moves the pen.
    pub space_width: u8,
    /// The colour under [shadowed](Pen::shadowed) text.
    pub shadow_colour: u8,
    /// The picture for any other character. One that has none is written as `?`.
    pub symbol: fn(char) -> Option<Symbol>,
}

impl Font {
    /// With the gap after the last letter, unless there is a symbol. A dialog measures hundreds of letters in a frame.
    #[inline(never)] // It is in fast RAM.
    fn plain_width(&self, text: &[u8]) -> Option<i32> {
        let (letters, space_width) = (self.letters, i32::from(self.space_width));
        text.iter().try_fold(0, |width, &byte| {
            let ink = i32::from(letters.get(usize::from(byte).wrapping_sub(' ' as usize))?.ink_width);
            Some(width + if ink == 0 { space_width } else { ink + 1 })
        })
    }
}

/// A picture in a line of text. It keeps its own colours.
pub struct Symbol {
    /// In the palette of the canvas that it is written on.
    pub image: &'static Image,
    /// How far above the letters it starts.
    pub rise: i32,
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
    font: &'static Font,
    colour: u8,
    align: Align,
    shadowed: bool,
    /// Gives every letter the middle of a cell this wide.
    pitch: Option<NonZeroU8>,
}

enum Glyph {
    Letter(&'static Image),
    Symbol(Symbol),
}

impl Glyph {
    fn image(&self) -> &'static Image {
        let (Self::Letter(image) | Self::Symbol(Symbol { image, .. })) = self;
        image
    }
}

impl Pen {
    /// Writes from the left, in a colour of the canvas's palette.
    pub const fn new(font: &'static Font, colour: u8) -> Self {
        Self { font, colour, align: Align::Left, shadowed: false, pitch: None }
    }

    /// The same pen with other letters.
    pub const fn in_font(self, font: &'static Font) -> Self {
        Self { font, ..self }
    }

    /// Writes with the middle of the line at the given point.
    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    /// Writes with the end of the line at the given point.
    pub const fn right_aligned(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// Adds a shadow, one pixel down and to the right.
    pub const fn shadowed(self) -> Self {
        Self { shadowed: true, ..self }
    }

    /// Gives every letter a cell of this width, so that lines stand in columns.
    pub const fn spaced(self, pitch: u8) -> Self {
        Self { pitch: NonZeroU8::new(pitch), ..self }
    }

    /// Of one line, in pixels.
    pub fn width(self, text: &str) -> i32 {
        let plain = self.pitch.is_none().then(|| self.font.plain_width(text.as_bytes())).flatten();
        plain.unwrap_or_else(|| text.chars().map(|letter| self.step(letter)).sum()) - 1
    }

    /// As much of a line as fits in so many pixels.
    pub fn fitting(self, text: &str, width: i32) -> &str {
        // The last letter needs no space after it.
        let mut room = width + 1;
        let is_beyond = |letter| {
            room -= self.step(letter);
            room < 0
        };
        text.split(is_beyond).next().unwrap_or(text)
    }

    /// The distance to the next letter. Lists measure hundreds in a frame, so the usual ones take a short way.
    #[inline(always)]
    fn step(self, letter: char) -> i32 {
        match self.font.letters.get((letter as usize).wrapping_sub(' ' as usize)) {
            Some(image) => self.advance(image),
            None => self.step_over_symbol(letter),
        }
    }

    #[inline(never)]
    fn step_over_symbol(self, letter: char) -> i32 {
        self.advance(self.glyph(letter).image())
    }

    /// What a line takes up, to the foot of its capitals.
    pub(super) fn extent(self, text: &str, at: Point) -> Area {
        let width = self.width(text);
        let before = match self.align {
            Align::Left => 0,
            Align::Centre => width / 2,
            Align::Right => width,
        };
        Area::new(at.x - before, at.y, width, self.font.cap_height.into())
    }

    /// Paints one letter, and gives the distance to the next.
    pub(super) fn write(self, letter: char, corner: Point, surface: &mut Surface) -> i32 {
        let glyph = self.glyph(letter);
        match glyph {
            Glyph::Letter(image) => {
                let margin =
                    self.pitch.map_or(0, |pitch| i32::from(pitch.get() / 2) - i32::from(image.ink_width / 2));
                let corner = corner + vec2(margin, 0);
                if self.shadowed {
                    surface.stamp(image, corner + vec2(1, 1), Area::SCREEN, self.font.shadow_colour);
                }
                surface.stamp(image, corner, Area::SCREEN, self.colour);
            }
            Glyph::Symbol(Symbol { image, rise }) => {
                surface.stamp(image, corner - vec2(0, rise), Area::SCREEN, 1)
            }
        }
        self.advance(glyph.image())
    }

    fn advance(self, image: &Image) -> i32 {
        match (self.pitch, image.ink_width) {
            (Some(pitch), _) => pitch.get().into(),
            (_, 0) => self.font.space_width.into(),
            (_, width) => i32::from(width) + 1,
        }
    }

    fn glyph(self, letter: char) -> Glyph {
        let Font { letters, symbol, .. } = self.font;
        match letters.get((letter as usize).wrapping_sub(' ' as usize)) {
            Some(image) => Glyph::Letter(image),
            None => symbol(letter).map_or(Glyph::Letter(&letters[usize::from(b'?' - b' ')]), Glyph::Symbol),
        }
    }
}

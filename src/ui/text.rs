//! Our two fonts, the pictures among their letters, and the colours that they are written in.

use alloc::format;
use alloc::string::String;

use gba::draw::buttons::SHORT_SELECT;
use gba::draw::{Font, Image, Pen, Symbol};

use super::marks;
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

impl Colour {
    pub const fn pen(self) -> Pen {
        Pen::new(&BODY, self as u8)
    }
}

impl From<Colour> for u8 {
    fn from(colour: Colour) -> Self {
        colour as Self
    }
}

/// From one line of body text to the next.
pub const LINE: i32 = 12;

pub static BODY: Font =
    Font { letters: &fonts::BODY, cap_height: 7, space_width: 3, shadow_colour: Colour::Ink as u8, symbol };
pub static HEADING: Font = Font { letters: &fonts::HEADING, cap_height: 11, space_width: 5, ..BODY };

/// "1 shot" or "2 shots".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A button that stands alone in a picture, where a bare arrow would be lost.
pub fn button_image(letter: char) -> Option<&'static Image> {
    let on_pad = "→←↑↓".chars().position(|arrow| arrow == letter);
    on_pad.map(|index| &ui::BUTTON[10 + index]).or_else(|| Some(symbol(letter)?.image))
}

fn symbol(letter: char) -> Option<Symbol> {
    let (image, rise) = match letter {
        'Ⓐ' => (&ui::BUTTON[0], 1),
        'Ⓑ' => (&ui::BUTTON[1], 1),
        'Ⓛ' => (&ui::BUTTON[2], 1),
        'Ⓡ' => (&ui::BUTTON[3], 1),
        '✚' => (&ui::BUTTON[4], 1),
        '↔' => (&ui::BUTTON[5], 1),
        '↕' => (&ui::BUTTON[6], 1),
        '⏵' => (&ui::BUTTON[7], 1), // START
        '⏏' => (&ui::BUTTON[8], 1), // SELECT
        SHORT_SELECT => (&ui::BUTTON[9], 1),
        '←' => (marks::LEFT, 0),
        '→' => (marks::RIGHT, 0),
        '↑' => (marks::UP, 0),
        '↓' => (marks::DOWN, 0),
        '★' => (&ui::ACORN_SMALL[0], 1),
        '☆' => (&ui::ACORN_SMALL[1], 1),
        '❧' => (&ui::GOLD_LEAF_SMALL[0], 1),
        '●' => (&ui::PIP[0], 0),
        '○' => (&ui::PIP[1], 0),
        '✓' => (&ui::TICK[0], 0),
        _ => return None,
    };
    Some(Symbol { image, rise })
}

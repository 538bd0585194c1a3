//! The rivals' portraits, and which of their lines comes next.

use gba::draw::{Image, Point, Sprites, vec2, wave};
use logic::rivals::Rival;

use super::lines::LINES;
use crate::art::cast;
use crate::ui::Context;
use crate::ui::cast::Mood;

/// In the order of a portrait's frames, and of a rival's lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expression {
    Calm,
    Gleeful,
    Dismayed,
}

static PORTRAITS: [&[Image; 3]; 5] = [&cast::BURR, &cast::TANSY, &cast::SIXPENCE, &cast::LOAM, &cast::VESPER];
static HABITS: [&str; 5] = [
    "Slow, and\ncareful.",
    "Fast, and\nrather wild.",
    "Loves a\ntrick shot.",
    "Saves up for\none big blow.",
    "Rarely errs.",
];

pub fn habit(rival: Rival) -> &'static str {
    HABITS[rival as usize]
}

/// The lines come in turn. Where they start after power-on depends on the matches that have been played.
pub fn next_line(rival: Rival, expression: Expression, context: &mut Context) -> &'static str {
    let lines = LINES[rival as usize][expression as usize];
    let played =
        context.save.matches.get(0, Some(rival)).played + context.save.matches.get(1, Some(rival)).played;
    let last = &mut context.last_remarks[rival as usize * LINES[0].len() + expression as usize];
    let index = last.map_or(played.into(), |last| usize::from(last) + 1) % lines.len();
    *last = Some(index as u8);
    lines[index]
}

/// It looks to the left.
pub fn show_portrait(sprites: &mut Sprites, rival: Rival, expression: Expression, centre: Point, frame: u32) {
    let bob = wave(frame * if expression == Expression::Calm { 1 } else { 3 } / 2, 1).max(0);
    sprites.show(&PORTRAITS[rival as usize][expression as usize], centre + vec2(0, bob));
}

impl Expression {
    pub fn mood(self) -> Mood {
        [Mood::Watching(0), Mood::Cheering, Mood::Fretting][self as usize]
    }
}

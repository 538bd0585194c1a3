//! What stands around the cottage, behind the title and the main menu.

use gba::draw::{Depth, Image, Point, Sprites};

use crate::ui::Context;

pub struct Ornament {
    /// As it is named in the middle of a sentence.
    pub name: &'static str,
    /// In acorns.
    pub price: u32,
    /// They take turns.
    pub pictures: &'static [Image],
    pub centre: Point,
}

pub fn show(ornaments: &[Ornament], sprites: &mut Sprites, context: &Context) {
    sprites.set_depth(Depth::BehindBoard);
    for (Ornament { pictures, centre, .. }, delay) in ornaments.iter().zip((0..).step_by(7)) {
        // Out of step, so that one picture is loaded at a time.
        let turn = if context.save.options.less_motion { 0 } else { (context.frame + delay) / 64 };
        sprites.show(&pictures[turn as usize % pictures.len()], *centre);
    }
}

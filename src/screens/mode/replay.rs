use alloc::string::String;

use gba::draw::{Area, Sprites};

use crate::scenery::Scenery;
use crate::ui::Context;

/// The slate that says what is being watched, unless a game needs that corner.
pub const BADGE: Area = Area::new(192, 142, 47, 17);

/// A game that plays itself, in its own view. It leaves the save alone.
pub trait ReplayView {
    /// Names the game: its mode on one line, and its round, set or deal on another.
    fn caption(&self) -> String;
    fn scenery(&self) -> Scenery;
    fn paint_board(&mut self, context: &mut Context);
    fn paint(&mut self, context: &mut Context);

    fn badge(&self) -> Area {
        BADGE
    }

    /// Plays a frame of the game, and says whether it was light enough for another to follow at once.
    fn step(&mut self, is_fast: bool, context: &mut Context) -> bool;
    fn animate(&mut self, context: &mut Context);
    fn sprites(&self, sprites: &mut Sprites, context: &Context);
    fn score(&self) -> u32;
    fn is_over(&self) -> bool;
}

//! What a twist or a visitor adds to the view of a round: its props, its counts and its sounds.

use gba::draw::{Point, Sprites};
use gba::report::Values;
use gba::timing;
use logic::bough::Tile;
use logic::bough::basket::Impact;
use logic::bough::twist::{Happening, TwistGame};

use super::tree::Tree;
use crate::ui::Context;
use crate::ui::cast::MoodTimer;
use crate::ui::particles::Particles;

/// What a layer works with.
pub struct Stage<'a> {
    /// It is ahead of the tree, unless the view has caught up.
    pub game: &'a TwistGame,
    pub tree: &'a mut Tree,
    pub particles: &'a mut Particles,
    /// That of whoever holds the sling.
    pub mood: &'a mut MoodTimer,
    /// Whether the last shot has been answered, and the tree shows all that came of it.
    pub has_caught_up: bool,
    /// A dialog has the overlay.
    pub is_covered: bool,
}

impl Stage<'_> {
    /// Paints on the overlay, unless a dialog has it. [`Layer::paint`] follows when that closes.
    pub fn chalk(&self, context: &mut Context, paint: impl FnOnce(&mut Context)) {
        if !self.is_covered {
            paint(context);
        }
    }

    /// Whether this frame has room for something slow.
    pub fn has_time(&self) -> bool {
        timing::lines_used() < timing::line_at_percent(23)
    }
}

/// A layer is made from the game as it stands, so that it is right after Continue too.
pub trait Layer {
    /// On an overlay that has been wiped.
    fn paint(&mut self, _tree: &Tree, _context: &mut Context) {}

    /// The player's shot has landed in this frame. None of its harvest has been shown yet.
    fn landed(&mut self, _impact: &Impact, _stage: &mut Stage, _context: &mut Context) {}

    /// A tile leaves the tree at `centre`. Says whether the layer shows it going, so that it need not fall.
    fn take(
        &mut self,
        _tile: Tile,
        _centre: Point,
        _particles: &mut Particles,
        _context: &mut Context,
    ) -> bool {
        false
    }

    /// The view has come to a happening. Gives the frames for which the tree is to stay as it is.
    fn before(&mut self, _happening: &Happening, _stage: &mut Stage, _context: &mut Context) -> u8 {
        0
    }

    /// The tree shows the happening now. Gives the frames to wait before the next one, or the player's next shot.
    fn after(&mut self, _happening: &Happening, _stage: &mut Stage, _context: &mut Context) -> u8 {
        0
    }

    /// Once a frame, outside the blank.
    fn update(&mut self, _stage: &mut Stage, _context: &mut Context) {}

    /// In the blank, after the sling and the guide.
    fn sprites(&self, _sprites: &mut Sprites, _tree: &Tree, _context: &Context) {}

    /// Last of all, and only while [`Sprites::has_room_for_decoration`].
    fn decoration(&self, _sprites: &mut Sprites, _tree: &Tree, _context: &Context) {}

    /// The results wait a little for a layer that is not.
    fn is_at_rest(&self) -> bool {
        true
    }

    /// For the playtests.
    fn report(&self, _values: &mut Values) {}
}

//! The slates in the grass, on either side of the sling.

use logic::bough::{Game, Rule};

use crate::art::board as art;
use crate::draw::signs::{self, CHALK};
use crate::draw::{Area, Canvas, Depth, Sprites, vec2};

pub const LEFT_SLATE: Area = Area::new(1, 142, 47, 17);
pub const RIGHT_SLATE: Area = Area::new(192, 142, 47, 17);
/// A riddle's shots that are still to come, after the two in hand.
pub const QUEUE_SLATE: Area = Area::new(156, 141, 83, 18);

/// Two blank slates, and the button that swaps.
pub fn paint_plain(canvas: &mut Canvas) {
    signs::slate(canvas, LEFT_SLATE);
    signs::slate(canvas, RIGHT_SLATE);
    canvas.text("Ⓑ", vec2(151, 151), CHALK);
}

pub fn paint_for_riddle(canvas: &mut Canvas) {
    signs::slate(canvas, LEFT_SLATE);
    signs::slate(canvas, QUEUE_SLATE);
    signs::chalk(canvas, LEFT_SLATE, "Ⓑ Undo");
}

pub fn chalk_score(canvas: &mut Canvas, game: &Game) {
    signs::chalk(canvas, LEFT_SLATE, itoa::Buffer::new().format(game.score()));
}

/// Fills [`QUEUE_SLATE`].
pub fn show_queue(sprites: &mut Sprites, game: &Game) {
    sprites.set_depth(Depth::OverSigns);
    let Rule::Shots(shots) = game.rule() else { return };
    let pitch = if shots.len() > 8 { 7 } else { 12 };
    for (&fruit, place) in shots.iter().skip(usize::from(game.shots()) + 2).zip(0..) {
        sprites.show(
            &art::SMALL[fruit as usize],
            vec2(QUEUE_SLATE.left + 10 + place * pitch, QUEUE_SLATE.centre().y),
        );
    }
}

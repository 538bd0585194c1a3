//! The slates in the grass, on either side of the sling.

use gba::draw::{Area, Canvas, Depth, Sprites, vec2};
use logic::bough::{Game, Rule};

use crate::art::board as art;
use crate::ui::panels::{self, CHALK};

pub const LEFT_SLATE: Area = Area::new(1, 142, 47, 17);
pub const RIGHT_SLATE: Area = Area::new(192, 142, 47, 17);
/// A riddle's shots that are still to come, after the two in hand.
pub const QUEUE_SLATE: Area = Area::new(156, 141, 83, 18);

/// Two blank slates, and the button that swaps.
pub fn paint_plain(canvas: &mut Canvas) {
    panels::slate(canvas, LEFT_SLATE);
    panels::slate(canvas, RIGHT_SLATE);
    canvas.text("Ⓑ", vec2(151, 151), CHALK);
}

pub fn paint_for_riddle(canvas: &mut Canvas) {
    panels::slate(canvas, LEFT_SLATE);
    panels::slate(canvas, QUEUE_SLATE);
    panels::chalk(canvas, LEFT_SLATE, "Ⓑ Undo");
}

pub fn chalk_score(canvas: &mut Canvas, game: &Game) {
    panels::chalk(canvas, LEFT_SLATE, itoa::Buffer::new().format(game.score()));
}

/// Fills [`QUEUE_SLATE`].
pub fn show_queue(sprites: &mut Sprites, game: &Game) {
    sprites.set_depth(Depth::Front);
    let Rule::Shots(shots) = game.rule() else { return };
    let pitch = if shots.len() > 8 { 7 } else { 12 };
    for (&fruit, index) in shots.iter().skip(usize::from(game.shots()) + 2).zip(0..) {
        sprites.show(
            &art::SMALL[fruit as usize],
            vec2(QUEUE_SLATE.left + 10 + index * pitch, QUEUE_SLATE.centre().y),
        );
    }
}

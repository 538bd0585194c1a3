//! The slates in the grass, on either side of the sling.

use alloc::format;
use alloc::string::ToString;

use gba::draw::{Area, Canvas, Depth, Sprites, vec2};
use logic::bough::{Game, Rule};
use logic::clock::Seconds;

use crate::art::{board as art, ui};
use crate::sounds::effects;
use crate::ui::Context;
use crate::ui::panels::{self, CHALK};

pub const LEFT_SLATE: Area = Area::new(1, 142, 47, 17);
const RIGHT_SLATE: Area = Area::new(192, 142, 47, 17);
/// A riddle's shots that are still to come, after the two in hand.
pub const QUEUE_SLATE: Area = Area::new(156, 141, 83, 18);

/// Two slates, and what B does.
pub fn paint(canvas: &mut Canvas, game: &Game) {
    panels::slate(canvas, LEFT_SLATE);
    if game.can_swap() {
        panels::slate(canvas, RIGHT_SLATE);
        canvas.text("Ⓑ", vec2(151, 151), CHALK);
    } else {
        panels::slate(canvas, QUEUE_SLATE);
        panels::chalk(canvas, LEFT_SLATE, "Ⓑ Undo");
    }
}

/// The score on the left slate, which counts up to the game's.
pub struct Score {
    shown: u32,
    wait: u8,
}

impl Score {
    const FRAMES_A_STEP: u8 = 4;
    /// A gain of up to this is written at once.
    const SMALL_GAIN: u32 = 100;

    pub fn new(game: &Game) -> Self {
        Self { shown: game.score(), wait: 0 }
    }

    pub fn chalk(&self, canvas: &mut Canvas) {
        panels::chalk(canvas, LEFT_SLATE, itoa::Buffer::new().format(self.shown));
    }

    pub fn is_at(&self, game: &Game) -> bool {
        self.shown == game.score()
    }

    /// Each step halves what is left, so a greater gain counts for longer.
    pub fn count_up(&mut self, game: &Game, context: &mut Context) {
        self.wait = self.wait.saturating_sub(1);
        if self.is_at(game) || self.wait > 0 {
            return;
        }
        let gain = game.score().saturating_sub(self.shown);
        let is_last = gain <= Self::SMALL_GAIN || context.save.options.less_motion;
        (self.shown, self.wait) = (game.score() - if is_last { 0 } else { gain / 2 }, Self::FRAMES_A_STEP);
        if !is_last {
            context.sound.play(effects::TALLY);
        }
        self.chalk(&mut context.overlay);
    }
}

/// Says what [`chalk_shots`] writes.
pub fn label_shots(canvas: &mut Canvas, has_par: bool) {
    canvas.image_around(&ui::SHOTS_TAB[usize::from(has_par)], vec2(RIGHT_SLATE.centre().x, RIGHT_SLATE.top));
}

pub fn chalk_shots(canvas: &mut Canvas, game: &Game, par: Option<impl Into<u16>>) {
    let shots = game.shots().min(999);
    panels::chalk(
        canvas,
        RIGHT_SLATE,
        &par.map_or_else(|| shots.to_string(), |par| format!("{shots}/{}", par.into().min(999))),
    );
}

pub fn chalk_time(canvas: &mut Canvas, seconds: u32) {
    panels::chalk(canvas, RIGHT_SLATE, &Seconds(seconds.min(999 * 60)).to_string());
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

//! The seesaw's pulley, and the weight on each side. Its ropes are the tree's.

use core::fmt::Write;

use gba::draw::{Area, Canvas, Depth, Sprites};
use logic::bough::basket::Impact;
use logic::bough::twist::{Happening, Shift};

use super::margins::{Margins, SLATE_HEIGHT, Side};
use crate::art::twists as art;
use crate::games::bough::layer::{Layer, Stage};
use crate::games::bough::tree::Tree;
use crate::sounds::effects;
use crate::ui::{Context, panels};

pub struct Seesaw {
    slates: [Area; 2],
    weights: [usize; 2],
    is_stale: bool,
    /// How far the pulley has turned clockwise, and which way it is going.
    angle: u8,
    spin: i8,
}

impl Seesaw {
    pub fn new(tree: &Tree, margins: &mut Margins) -> Self {
        let slates = [Side::Left, Side::Right].map(|side| margins.take(side, SLATE_HEIGHT));
        Self { slates, weights: tree.board().weights(), is_stale: false, angle: 0, spin: 0 }
    }

    fn chalk(&self, context: &mut Context) {
        chalk_weights(&mut context.overlay, self.slates, self.weights);
    }
}

/// An arrow marks the heavier side.
pub fn chalk_weights(canvas: &mut Canvas, slates: [Area; 2], weights: [usize; 2]) {
    for (side, slate) in slates.into_iter().enumerate() {
        let (weight, mut text) = (weights[side], heapless::String::<8>::new());
        _ = write!(text, "{weight}{}", if weight > weights[1 - side] { "↓" } else { "" });
        panels::chalk(canvas, slate, &text);
    }
}

impl Layer for Seesaw {
    fn paint(&mut self, _: &Tree, context: &mut Context) {
        self.slates.iter().for_each(|&slate| panels::slate(&mut context.overlay, slate));
        self.chalk(context);
    }

    fn landed(&mut self, _: &Impact, _: &mut Stage, _: &mut Context) {
        self.is_stale = true;
    }

    fn before(&mut self, happening: &Happening, _: &mut Stage, context: &mut Context) -> u8 {
        if let Happening::Shifted(Shift::Tilt(rows)) = happening {
            self.spin = -rows;
            context.sound.play(effects::PULLEY);
        }
        0
    }

    fn update(&mut self, stage: &mut Stage, context: &mut Context) {
        if stage.tree.is_tilting() {
            self.angle = self.angle.wrapping_add_signed(self.spin);
        }
        if self.is_stale && stage.has_caught_up && stage.has_time() {
            (self.weights, self.is_stale) = (stage.game.game().board().weights(), false);
            stage.chalk(context, |context| self.chalk(context));
        }
    }

    fn sprites(&self, sprites: &mut Sprites, tree: &Tree, _: &Context) {
        sprites.set_depth(Depth::BehindBoard);
        sprites.show(&art::PULLEY[usize::from(self.angle / 2) % art::PULLEY.len()], tree.pulley_centre());
    }

    fn is_at_rest(&self) -> bool {
        !self.is_stale
    }
}

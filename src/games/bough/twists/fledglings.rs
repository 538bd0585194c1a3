//! Chicks that chirp in the tree, and fly off when they are cut loose.

use gba::draw::{Area, Depth, Point, Sprites, vec2};
use gba::video::WIDTH;
use logic::bough::twist::Loss;
use logic::bough::{Cell, Prop, Tile};

use super::fliers::Fliers;
use super::margins::{self, Margins, SLATE_HEIGHT, Side};
use crate::art::{board, twists as art};
use crate::games::bough::layer::{Layer, Stage};
use crate::games::bough::tree::Tree;
use crate::sounds::effects;
use crate::ui::particles::{self, Particles};
use crate::ui::{Context, panels};

/// From one chick's fidget to the next one's. Every fourth is heard.
const FIDGET_FRAMES: usize = 128;
/// Its pictures, for eight frames each: it chirps twice, and tries its wings.
const FIDGET: [Option<usize>; 6] = [Some(0), None, Some(0), Some(1), Some(3), Some(1)];

pub struct Fledglings {
    slate: Area,
    left: usize,
    chalked: usize,
    fliers: Fliers,
    age: usize,
    fidgeting: Option<Cell>,
}

impl Fledglings {
    pub fn new(tree: &Tree, margins: &mut Margins) -> Self {
        let (slate, left) =
            (margins.take(Side::Left, SLATE_HEIGHT + 4), tree.board().props(Prop::Chick).len());
        Self { slate, left, chalked: left, fliers: Fliers::default(), age: 0, fidgeting: None }
    }

    fn chalk(&self, context: &mut Context) {
        let line = Area { top: self.slate.top + 2, bottom: self.slate.bottom - 2, ..self.slate };
        let mut digits = itoa::Buffer::new();
        margins::chalk_beside_picture(
            &mut context.overlay,
            line,
            if self.chalked == 0 { "✓" } else { digits.format(self.chalked) },
        );
    }
}

impl Layer for Fledglings {
    fn paint(&mut self, _: &Tree, context: &mut Context) {
        panels::slate(&mut context.overlay, self.slate);
        self.chalk(context);
    }

    fn take(&mut self, tile: Tile, centre: Point, particles: &mut Particles, context: &mut Context) -> bool {
        if tile != Prop::Chick.into() {
            return false;
        }
        self.left = self.left.saturating_sub(1);
        particles.throw(&particles::FEATHER, centre, vec2(3, -4));
        context.sound.play(effects::FLUTTER);
        let away = vec2(centre.x + if centre.x < WIDTH / 2 { -56 } else { 56 }, -12);
        self.fliers.launch(&art::CHICK[1..], centre, away, 0);
        true
    }

    fn update(&mut self, stage: &mut Stage, context: &mut Context) {
        if self.fliers.update().is_some() {
            context.sound.play_note(effects::CHIRP, 4_usize.saturating_sub(self.left));
        }
        // Those that flee a breaking bough have not been freed.
        if self.chalked != self.left && stage.game.loss() != Some(Loss::TooLow) {
            self.chalked = self.left;
            stage.chalk(context, |context| self.chalk(context));
        }
        self.age += 1;
        if !stage.has_caught_up || stage.game.is_busy() {
            self.fidgeting = None;
        } else if self.age.is_multiple_of(FIDGET_FRAMES) && self.left > 0 {
            let turn = self.age / FIDGET_FRAMES;
            self.fidgeting = stage.tree.board().props(Prop::Chick).iter().nth(turn % self.left);
            if turn % 4 == 1 && stage.game.verdict().is_none() && !stage.is_covered {
                context.sound.play(effects::CHIRP);
            }
        }
    }

    fn sprites(&self, sprites: &mut Sprites, tree: &Tree, context: &Context) {
        sprites.set_depth(Depth::Front);
        self.fliers.sprites(sprites);
        if !sprites.is_covered() {
            sprites
                .show(&board::PROP[Prop::Chick as usize], vec2(self.slate.left + 11, self.slate.centre().y));
        }
        if let Some(cell) = self.fidgeting.filter(|_| !context.save.options.less_motion)
            && let Some(&Some(picture)) = FIDGET.get(self.age % FIDGET_FRAMES / 8)
        {
            sprites.set_depth(Depth::OverBoard);
            sprites.show(&art::CHICK[picture], tree.centre(cell));
        }
    }

    fn is_at_rest(&self) -> bool {
        self.fliers.is_empty()
    }
}

//! What the title shows when it is left alone: a round, won by its proof.

use alloc::boxed::Box;

use gba::draw::{Area, Sprites};
use gba::report::Values;
use logic::keys::Pad;

use crate::scenery::{self, Scenery};
use crate::screens::mode::{BADGE, ReplayView};
use crate::ui::{Context, Nav, Screen, panels};

const PROMPT: Area = Area::new(68, 108, 104, 17);
const PROMPT_FRAMES: u32 = 180;
const LAST_LOOK_FRAMES: u8 = 150;

pub struct Demonstration {
    game: Box<dyn ReplayView>,
    frames_left: u8,
}

impl Demonstration {
    pub fn open(make: fn() -> Box<dyn ReplayView>) -> Nav {
        Nav::AfterFade(Box::new(move |_| {
            let game = make();
            Nav::scene(|_| Self { game, frames_left: LAST_LOOK_FRAMES })
        }))
    }
}

impl Screen for Demonstration {
    fn name(&self) -> &'static str {
        "demonstration"
    }

    fn report(&self, values: &mut Values) {
        values.add("score", self.game.score()).add("over", self.game.is_over());
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(Scenery { tune: scenery::TITLE.tune, ..self.game.scenery() })
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.game.paint_board(context);
    }

    fn is_playback(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        self.game.paint(context);
        for (slate, words) in [(BADGE, "Demo"), (PROMPT, "Press any button")] {
            panels::slate(&mut context.overlay, slate);
            panels::chalk(&mut context.overlay, slate, words);
        }
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if context.frame == PROMPT_FRAMES {
            context.overlay.clear(PROMPT);
        }
        if pad.all_pressed().is_empty() { Nav::Stay } else { Nav::BACK }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.game.step(false, context);
        self.frames_left = self.frames_left.saturating_sub(self.game.is_over().into());
        if self.frames_left == 0 { Nav::BACK } else { Nav::Stay }
    }

    fn animate(&mut self, context: &mut Context) {
        self.game.animate(context);
    }

    /// Whoever wakes the console should find the title.
    fn suspend(&mut self, _: &mut Context) {
        self.frames_left = 0;
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.game.sprites(sprites, context);
    }
}

//! What the title shows when it is left alone: a round, won by its proof.

use alloc::boxed::Box;

use gba::draw::{Area, Sprites};
use gba::report::Values;
use logic::keys::Pad;

use crate::scenery::{self, Scenery};
use crate::screens::mode::{BADGE, Show};
use crate::ui::{Context, Nav, Screen, panels};

const PROMPT: Area = Area::new(68, 108, 104, 17);
const PROMPT_FRAMES: u32 = 180;
const LAST_LOOK_FRAMES: u8 = 150;

pub struct Demonstration {
    show: Box<dyn Show>,
    frames_left: u8,
}

impl Demonstration {
    pub fn open(show: fn() -> Box<dyn Show>) -> Nav {
        Nav::AfterFade(Box::new(move |_| {
            let show = show();
            Nav::scene(|_| Self { show, frames_left: LAST_LOOK_FRAMES })
        }))
    }
}

impl Screen for Demonstration {
    fn name(&self) -> &'static str {
        "demonstration"
    }

    fn report(&self, values: &mut Values) {
        values.add("score", self.show.score()).add("over", self.show.is_over());
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(Scenery { tune: scenery::TITLE.tune, ..self.show.scenery() })
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.show.paint_board(context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.show.paint(context);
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
        self.show.step(false, context);
        self.frames_left = self.frames_left.saturating_sub(self.show.is_over().into());
        if self.frames_left == 0 { Nav::BACK } else { Nav::Stay }
    }

    fn animate(&mut self, context: &mut Context) {
        self.show.animate(context);
    }

    /// Whoever wakes the console should find the title.
    fn suspend(&mut self, _: &mut Context) {
        self.frames_left = 0;
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.show.sprites(sprites, context);
    }
}

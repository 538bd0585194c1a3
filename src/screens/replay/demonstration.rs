//! What the title shows when it is left alone: a round, won by its proof.

use alloc::boxed::Box;

use logic::keys::Pad;

use super::{BADGE, Show};
use crate::console::report::Values;
use crate::draw::{Area, Sprites, signs};
use crate::places::{self, Place};
use crate::screens::{Context, Go, Screen, bough};

const PROMPT: Area = Area::new(68, 108, 104, 17);
const PROMPT_FRAMES: u32 = 180;
const LAST_LOOK_FRAMES: u8 = 150;

pub struct Demonstration {
    show: Box<dyn Show>,
    frames_left: u8,
}

impl Demonstration {
    pub fn open() -> Go {
        Go::InTheDark(Box::new(|_| {
            let show = bough::show::of_showpiece();
            Go::scene(|_| Self { show, frames_left: LAST_LOOK_FRAMES })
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

    fn place(&self) -> Option<Place> {
        Some(Place { tune: places::TITLE.tune, ..self.show.place() })
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.show.paint_board(context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.show.paint(context);
        for (slate, words) in [(BADGE, "Demo"), (PROMPT, "Press any button")] {
            signs::slate(&mut context.signs, slate);
            signs::chalk(&mut context.signs, slate, words);
        }
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        if context.frame == PROMPT_FRAMES {
            context.signs.clear(PROMPT);
        }
        if pad.all_pressed().is_empty() { Go::Stay } else { Go::BACK }
    }

    fn work(&mut self, context: &mut Context) -> Go {
        self.show.step(false, context);
        self.frames_left = self.frames_left.saturating_sub(self.show.is_over().into());
        if self.frames_left == 0 { Go::BACK } else { Go::Stay }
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

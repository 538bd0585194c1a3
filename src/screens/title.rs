use logic::keys::{Keys, Pad};

use super::main_menu::MainMenu;
use super::replay::Demonstration;
use super::{Context, Go, Screen};
use crate::art::logo::LOGO;
use crate::draw::medlar::Mood;
use crate::draw::signs::CHALK;
use crate::draw::{Area, Point, Sprites, vec2};
use crate::places::{self, Place};
use crate::sounds::effects;

/// Where Medlar sits in the title's backdrop.
pub const STUMP: Point = vec2(188, 124);
const PROMPT: Area = Area::new(70, 144, 100, 12);

/// About twenty seconds.
const FRAMES_TO_DEMONSTRATION: u32 = 1200;

#[derive(Default)]
pub struct Title {
    idle_frames: u32,
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn place(&self) -> Option<Place> {
        Some(places::TITLE)
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.idle_frames = 0;
        context.board.use_palette(&crate::art::PALETTES[usize::from(LOGO.palette)]);
        context.board.image(&LOGO, vec2(24, 8));
    }

    fn paint(&mut self, context: &mut Context) {
        context.signs.text("Press ⏵", vec2(PROMPT.centre().x, PROMPT.top + 2), CHALK.centred().shadowed());
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        if pad.pressed(Keys::START | Keys::A) {
            context.sound.play(effects::CONFIRM);
            return Go::scene(MainMenu::new);
        }
        self.idle_frames = if pad.all_held().is_empty() { self.idle_frames + 1 } else { 0 };
        match context.frame % 128 {
            112 => context.signs.clear(PROMPT),
            0 => self.paint(context),
            _ => {}
        }
        Go::Stay
    }

    fn work(&mut self, _: &mut Context) -> Go {
        if self.idle_frames >= FRAMES_TO_DEMONSTRATION { Demonstration::open() } else { Go::Stay }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        let mood = match context.frame / 64 % 8 {
            3 => Mood::Watching(-40),
            6 => Mood::Eating,
            _ => Mood::Idle,
        };
        mood.show(sprites, STUMP, context.frame);
    }
}

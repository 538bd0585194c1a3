use gba::draw::{Area, Canvas, Sprites, vec2};
use logic::keys::{Keys, Pad};

use super::garden::{self, Ornament};
use super::main_menu::{MainMenu, STUMP};
use super::mode::{self, ModeRow};
use super::replay::Demonstration;
use crate::art::logo::LOGO;
use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::panels::CHALK;
use crate::ui::{Context, Nav, Screen};

const PROMPT: Area = Area::new(70, 144, 100, 12);

/// About twenty seconds.
const FRAMES_TO_DEMONSTRATION: u32 = 1200;

pub fn open(modes: &'static [ModeRow]) -> Nav {
    Nav::scene(move |_| Title { modes, garden: &[], idle_frames: 0 })
}

struct Title {
    modes: &'static [ModeRow],
    garden: &'static [Ornament],
    idle_frames: u32,
}

fn paint_prompt(canvas: &mut Canvas) {
    canvas.text("Press ⏵", vec2(PROMPT.centre().x, PROMPT.top + 2), CHALK.centred().shadowed());
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::TITLE)
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.idle_frames = 0;
        context.board.use_palette(&crate::art::PALETTES[usize::from(LOGO.palette)]);
        context.board.image(&LOGO, vec2(24, 8));
    }

    fn paint(&mut self, context: &mut Context) {
        // The logo fills the frame of the board's painting.
        self.garden = mode::garden(self.modes, &context.save);
        paint_prompt(&mut context.overlay);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::START | Keys::A) {
            context.sound.play(effects::CONFIRM);
            let modes = self.modes;
            return Nav::scene(move |context| MainMenu::new(modes, context));
        }
        self.idle_frames = if pad.all_held().is_empty() { self.idle_frames + 1 } else { 0 };
        match context.frame % 128 {
            112 => context.overlay.clear(PROMPT),
            0 => paint_prompt(&mut context.overlay),
            _ => {}
        }
        Nav::Stay
    }

    fn work(&mut self, _: &mut Context) -> Nav {
        if self.idle_frames < FRAMES_TO_DEMONSTRATION {
            return Nav::Stay;
        }
        self.modes.iter().find_map(|mode| mode.demonstration).map_or(Nav::Stay, Demonstration::open)
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        let mood = match context.frame / 64 % 8 {
            3 => Mood::Watching(-40),
            6 => Mood::Eating,
            _ => Mood::Idle,
        };
        mood.show(sprites, STUMP, context.frame);
        garden::show(self.garden, sprites, context);
    }
}

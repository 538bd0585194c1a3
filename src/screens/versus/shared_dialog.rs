//! A dialog in the course of a match: a result, or the pause of a linked game. Either player can answer it.

use alloc::string::String;

use gba::draw::{Area, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Intake, Keys, Pad};

use super::lockstep::{self, Lockstep};
use crate::ui::menu::Action;
use crate::ui::{Answer, Context, Nav, Prompt, Screen, panels};

pub struct Content {
    /// For the playtests.
    pub name: &'static str,
    pub title: String,
    pub text: String,
    /// START gives the first, and B the one at `b_choice`.
    pub choices: &'static [(Answer, &'static str)],
    pub b_choice: usize,
    pub hides_board: bool,
}

pub struct SharedDialog {
    content: Content,
    prompt: Prompt<usize>,
    lockstep: Lockstep,
}

impl SharedDialog {
    pub fn open(content: Content) -> Nav {
        Nav::dialog(|_| {
            let labels = content.choices.iter().map(|(_, label)| *label).enumerate();
            let prompt = Prompt::new(vec2(120, 66), 180, &content.text, labels);
            Self { content, prompt, lockstep: Lockstep::default() }
        })
    }
}

impl Screen for SharedDialog {
    fn name(&self) -> &'static str {
        self.content.name
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.prompt.menu.position());
    }

    fn hides_board(&self) -> bool {
        self.content.hides_board
    }

    /// The game or the other player has called it up.
    fn intake(&self) -> Intake {
        Intake::AfterRest
    }

    fn paint(&mut self, context: &mut Context) {
        self.prompt.paint(&mut context.overlay, &self.content.title, &self.content.text);
        // The strip would cover the two faces, and they have something to say.
        let hint = alloc::format!("Ⓐ Go    Ⓑ {}", self.content.choices[self.content.b_choice].1);
        let slate = Area::new(60, 142, 120, 17);
        panels::slate(&mut context.overlay, slate);
        panels::chalk(&mut context.overlay, slate, &hint);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let Some(pad) = self.lockstep.shared_pad(pad, context) else { return Nav::Stay };
        match self.prompt.menu.handle(&pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(index)) => Nav::Close(self.content.choices[index].0),
            Some(Action::Back) => Nav::Close(self.content.choices[self.content.b_choice].0),
            _ if pad.pressed(Keys::START) => Nav::Close(self.content.choices[0].0),
            _ => Nav::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        lockstep::watch(context)
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        Nav::pass_on(answer)
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.prompt.menu.sprites(sprites, context.frame);
    }
}

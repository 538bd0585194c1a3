//! A sign in the course of a match: a result, or the pause of a linked game. Either player can answer it.

use alloc::string::String;

use logic::keys::{Intake, Keys, Pad};

use super::line::{self, Line};
use crate::console::report::Values;
use crate::draw::menu::Action;
use crate::draw::{Area, Prompt, Sprites, signs, vec2};
use crate::screens::{Context, Go, Reply, Screen};

pub struct Words {
    /// For the playtests.
    pub name: &'static str,
    pub title: String,
    pub text: String,
    /// START gives the first, and B the one at `b_choice`.
    pub choices: &'static [(Reply, &'static str)],
    pub b_choice: usize,
    pub hides_board: bool,
}

pub struct Aftermath {
    words: Words,
    prompt: Prompt<Reply>,
    line: Line,
}

impl Aftermath {
    pub fn open(words: Words) -> Go {
        Go::sign(|_| {
            let prompt = Prompt::new(vec2(120, 66), 180, &words.text, words.choices.iter().copied());
            Self { words, prompt, line: Line::default() }
        })
    }
}

impl Screen for Aftermath {
    fn name(&self) -> &'static str {
        self.words.name
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.prompt.menu.position());
    }

    fn hides_board(&self) -> bool {
        self.words.hides_board
    }

    /// The game or the other player has called it up.
    fn intake(&self) -> Intake {
        Intake::AfterRest
    }

    fn paint(&mut self, context: &mut Context) {
        self.prompt.paint(&mut context.signs, &self.words.title, &self.words.text);
        // The strip would cover the two faces, and they have something to say.
        let hint = alloc::format!("Ⓐ Go    Ⓑ {}", self.words.choices[self.words.b_choice].1);
        let slate = Area::new(60, 142, 120, 17);
        signs::slate(&mut context.signs, slate);
        signs::chalk(&mut context.signs, slate, &hint);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        let Some(pad) = self.line.shared_pad(pad, context) else { return Go::Stay };
        match self.prompt.menu.steer(&pad, &mut context.sound, &mut context.signs) {
            Some(Action::Chose(reply)) => Go::Close(reply),
            Some(Action::Back) => Go::Close(self.words.choices[self.words.b_choice].0),
            _ if pad.pressed(Keys::START) => Go::Close(self.words.choices[0].0),
            _ => Go::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Go {
        line::watch(context)
    }

    fn resume(&mut self, reply: Reply, _: &mut Context) -> Go {
        if reply == Reply::Leave { Go::Close(reply) } else { Go::Stay }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.prompt.menu.sprites(sprites, context.frame);
    }
}

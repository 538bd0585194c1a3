use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use logic::keys::Pad;

use super::{Context, Go, Screen};
use crate::console::report::Values;
use crate::draw::menu::Action;
use crate::draw::{Prompt, Sprites, signs, vec2};

const WIDTH: i32 = 204;

/// What follows from an answer. It must close the question, or go on to something else.
type Outcome = Box<dyn FnOnce(&mut Context) -> Go>;

/// A few lines, and some answers. B closes it without one, unless there is only one to give.
pub struct Question {
    name: &'static str,
    title: &'static str,
    text: String,
    answers: Vec<(&'static str, Option<Outcome>)>,
}

impl Question {
    /// The name is for the playtests.
    pub fn new(name: &'static str, title: &'static str, text: impl Into<String>) -> Self {
        Self { name, title, text: text.into(), answers: Vec::new() }
    }

    /// The first answer is one press away, so it should be the one that loses nothing.
    pub fn answer(mut self, label: &'static str, outcome: impl FnOnce(&mut Context) -> Go + 'static) -> Self {
        self.answers.push((label, Some(Box::new(outcome))));
        self
    }

    pub fn ask(self) -> Go {
        Go::sign(|_| {
            let answers = self.answers.iter().map(|(label, _)| *label).enumerate();
            Asking { prompt: Prompt::new(vec2(120, 78), WIDTH, &self.text, answers), question: self }
        })
    }
}

struct Asking {
    question: Question,
    prompt: Prompt<usize>,
}

impl Asking {
    fn answer(&mut self, index: usize) -> Go {
        let outcome = self.question.answers[index].1.take();
        Go::later(|context| outcome.map_or(Go::BACK, |outcome| outcome(context)))
    }
}

impl Screen for Asking {
    fn name(&self) -> &'static str {
        self.question.name
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.prompt.menu.position());
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.signs;
        self.prompt.paint(canvas, self.question.title, &self.question.text);
        signs::hints(
            canvas,
            if self.question.answers.len() > 1 { "↕ Choose    Ⓐ Go    Ⓑ Back" } else { "Ⓐ Go on" },
        );
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        match self.prompt.menu.steer(pad, &mut context.sound, &mut context.signs) {
            Some(Action::Chose(index)) => self.answer(index),
            Some(Action::Back) if self.question.answers.len() == 1 => self.answer(0),
            Some(Action::Back) => Go::BACK,
            _ => Go::Stay,
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.prompt.menu.sprites(sprites, context.frame);
    }
}

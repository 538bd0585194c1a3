use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use gba::draw::{Sprites, vec2};
use gba::report::Values;
use logic::keys::Pad;

use super::menu::Action;
use super::{Answer, Context, Dismissed, Nav, Prompt, Screen, panels};

const WIDTH: i32 = 204;

/// What follows from an answer. It must close the question, or go on to something else.
type Outcome = Box<dyn FnOnce(&mut Context) -> Nav>;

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

    /// An answer that does something itself. The first answer is one press away, so it should lose nothing.
    pub fn action(
        mut self,
        label: &'static str,
        outcome: impl FnOnce(&mut Context) -> Nav + 'static,
    ) -> Self {
        self.answers.push((label, Some(Box::new(outcome))));
        self
    }

    /// An answer that closes the question, and goes to the screen below.
    pub fn answer(self, label: &'static str, answer: Answer) -> Self {
        self.action(label, move |_| Nav::Close(answer))
    }

    /// An answer that does what B does.
    pub fn dismiss(self, label: &'static str) -> Self {
        self.answer(label, &Dismissed)
    }

    pub fn ask(self) -> Nav {
        Nav::dialog(|_| {
            let answers = self.answers.iter().map(|(label, _)| *label).enumerate();
            QuestionDialog { prompt: Prompt::new(vec2(120, 78), WIDTH, &self.text, answers), question: self }
        })
    }
}

struct QuestionDialog {
    question: Question,
    prompt: Prompt<usize>,
}

impl QuestionDialog {
    fn answer(&mut self, index: usize) -> Nav {
        let outcome = self.question.answers[index].1.take();
        Nav::later(|context| outcome.map_or(Nav::BACK, |outcome| outcome(context)))
    }
}

impl Screen for QuestionDialog {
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
        let canvas = &mut context.overlay;
        self.prompt.paint(canvas, self.question.title, &self.question.text);
        panels::hints(
            canvas,
            if self.question.answers.len() > 1 { "↕ Choose    Ⓐ Go    Ⓑ Back" } else { "Ⓐ Go on" },
        );
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        match self.prompt.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(index)) => self.answer(index),
            Some(Action::Back) if self.question.answers.len() == 1 => self.answer(0),
            Some(Action::Back) => Nav::BACK,
            _ => Nav::Stay,
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.prompt.menu.sprites(sprites, context.frame);
    }
}

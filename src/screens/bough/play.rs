//! The screen on which Bough is played alone, in any of its modes.

use logic::bough::Input;
use logic::keys::{Keys, Pad};
use logic::save::Controlled;

use super::lessons;
use super::modes::Mode;
use super::tree::Seat;
use super::view::View;
use crate::draw::{Area, Sprites};
use crate::places::Place;
use crate::screens::lesson::Lesson;
use crate::screens::opening::{Card, Opening};
use crate::screens::pause::Pause;
use crate::screens::{Context, Go, Reply, Screen};
use crate::sounds::effects;

const CARD: Area = Area::new(28, 92, 184, 34);
/// From the verdict to the results: a long windfall goes on behind them.
const SHORTEST_LAST_LOOK: u8 = 40;
const LONGEST_LAST_LOOK: u8 = 110;

pub struct Play<M> {
    mode: M,
    view: View,
    card: Card,
    opening: Option<Opening>,
    frames_since_verdict: u8,
    is_continued: bool,
    is_taped: bool,
}

impl<M: Mode> Play<M> {
    pub fn new(mode: M) -> Self {
        let view = View::new(mode.game(), mode.place(), Seat::Alone);
        Self {
            mode,
            view,
            card: Card::new(CARD),
            opening: Some(Opening::Lessons),
            frames_since_verdict: 0,
            is_continued: false,
            is_taped: false,
        }
    }

    /// A timed game comes back paused.
    pub fn continued(mode: M) -> Self {
        Self { opening: M::IS_TIMED.then_some(Opening::Pause), is_continued: true, ..Self::new(mode) }
    }

    fn pause(&self) -> Go {
        if !M::IS_KEPT {
            return Pause::open_unsaved(self.mode.caption(), M::HOW_TO_PLAY);
        }
        Pause::open(self.mode.caption(), M::HOW_TO_PLAY, M::IS_TIMED)
    }

    /// Paints everything afresh, after the game has jumped.
    fn start_view_again(&mut self, context: &mut Context) {
        (self.view, self.frames_since_verdict) =
            (View::new(self.mode.game(), self.mode.place(), Seat::Alone), 0);
        context.board.wipe();
        self.view.paint(context);
        self.mode.chalk_up(&mut context.signs);
        context.sound.play_tune(self.mode.place().tune);
    }
}

impl<M: Mode> Screen for Play<M> {
    fn name(&self) -> &'static str {
        "bough"
    }

    fn figures(&self) -> [i32; 4] {
        let game = self.mode.game();
        let is_busy = game.in_the_air().is_some() || !self.view.is_at_rest(game);
        [
            game.aim().degrees(),
            game.shots().into(),
            game.score() as i32,
            self.mode.figure() << 1 | i32::from(is_busy),
        ]
    }

    fn controlled(&self) -> Option<Controlled> {
        Some(Controlled::Bough)
    }

    fn place(&self) -> Option<Place> {
        Some(self.mode.place())
    }

    fn paint_board(&mut self, context: &mut Context) {
        if !core::mem::replace(&mut self.is_taped, true) {
            self.mode.begin_tape(&mut context.tape, self.is_continued);
        }
        self.view.paint(context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.mode.paint_slates(&mut context.signs);
        self.mode.chalk_up(&mut context.signs);
        self.card.paint(&mut context.signs, &self.mode.caption(), M::BUTTONS);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        if self.opening.is_some() && M::IS_TIMED {
            return Go::Stay;
        }
        self.card.update(pad, &mut context.signs);
        if pad.pressed(Keys::START) {
            return self.mode.verdict().map_or_else(|| self.pause(), |verdict| self.mode.results(verdict));
        }
        let (pad, options) = (context.pad_for(Controlled::Bough, pad), &context.save.options);
        let steered = self.mode.steer(Input::read(&pad, options.aim_speed, options.repeat), &pad);
        self.mode.note(steered, &mut context.tape);
        self.view.steered(self.mode.game(), steered, context);
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        match self.opening.take() {
            Some(Opening::Lessons) => {
                let pages = lessons::for_game(M::FIRST_LESSON, self.mode.game(), context);
                return Lesson::first_meeting(pages, context);
            }
            Some(Opening::Pause) => return self.pause(),
            None => {}
        }
        if self.mode.rewind(context) {
            self.start_view_again(context);
            return Go::Stay;
        }
        self.mode.advance(&mut self.view, context);
        if context.sound.set_urgent(self.mode.is_pressing()) {
            context.sound.play(effects::WARNING);
        }
        let Some(verdict) = self.mode.verdict() else { return Go::Stay };
        self.frames_since_verdict += 1;
        let is_shown =
            self.view.is_at_rest(self.mode.game()) && self.frames_since_verdict > SHORTEST_LAST_LOOK;
        if is_shown || self.frames_since_verdict >= LONGEST_LAST_LOOK {
            self.mode.results(verdict)
        } else {
            Go::Stay
        }
    }

    fn animate(&mut self, context: &mut Context) {
        self.view.animate(self.mode.game(), self.mode.leaves(), context);
    }

    fn suspend(&mut self, context: &mut Context) {
        self.mode.suspend(&mut context.save);
    }

    fn resume(&mut self, reply: Reply, context: &mut Context) -> Go {
        if reply == Reply::Back { Go::Stay } else { self.mode.follow(reply, context) }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.view.sprites(sprites, self.mode.game(), context);
        self.view.decoration(sprites);
        if !sprites.is_covered() {
            self.mode.sprites(sprites, &self.view, context.frame);
        }
    }
}

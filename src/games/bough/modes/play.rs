//! The screen on which Bough is played alone, in any of its modes.

use gba::draw::{Point, Sprites, vec2};
use gba::report::Values;
use logic::bough::Input;
use logic::keys::{Intake, Keys, Pad};
use logic::save::Controlled;

use super::Mode;
use crate::games::bough::labels::Labels;
use crate::games::bough::lessons;
use crate::games::bough::tree::Viewport;
use crate::games::bough::view::View;
use crate::scenery::Scenery;
use crate::screens::checkpoint::Checkpoint;
use crate::screens::last_look::LastLook;
use crate::screens::pause::Pause;
use crate::screens::results::Choice;
use crate::sounds::effects;
use crate::ui::countdown::Countdown;
use crate::ui::lesson::Lesson;
use crate::ui::opening::Opening;
use crate::ui::{Answer, Context, Nav, Screen};

/// Under the fruit, or beside the board if they hang that low.
const COUNTDOWN: [Point; 2] = [vec2(120, 102), vec2(210, 102)];
/// From the verdict to the results: a long windfall goes on behind them.
const SHORTEST_LAST_LOOK: u8 = 40;
const LONGEST_LAST_LOOK: u8 = 110;

pub struct Play<M> {
    mode: M,
    view: View,
    labels: Labels,
    opening: Option<Opening>,
    countdown: Countdown,
    checkpoint: Option<Checkpoint<M>>,
    last_look: LastLook,
    is_continued: bool,
    is_taped: bool,
}

impl<M: Mode> Play<M> {
    pub fn new(mode: M) -> Self {
        let view = View::new(mode.game(), mode.scenery(), Viewport::Alone);
        Self {
            labels: Labels::new(view.area(), mode.game()),
            opening: Some(Opening::Lessons),
            countdown: mode.clock().map_or(Countdown::OVER, Countdown::after),
            checkpoint: None,
            last_look: LastLook::default(),
            is_continued: false,
            is_taped: false,
            mode,
            view,
        }
    }

    /// A timed game comes back paused.
    pub fn continued(mode: M) -> Self {
        Self { opening: mode.clock().map(|_| Opening::Pause), is_continued: true, ..Self::new(mode) }
    }

    /// Paints the board afresh, after the game has jumped.
    fn start_view_again(&mut self, context: &mut Context) {
        self.view = View::new(self.mode.game(), self.mode.scenery(), Viewport::Alone);
        self.last_look = LastLook::default();
        context.board.wipe();
        self.view.paint(context);
    }

    /// Saves how the game ended, and opens the results once that has been seen.
    fn wind_up(&mut self, context: &mut Context) -> Nav {
        let Some(verdict) = self.mode.verdict().filter(|_| self.checkpoint.is_none()) else {
            return Nav::Stay;
        };
        if !self.last_look.has_begun() {
            self.mode.conclude(verdict, context);
            self.suspend(context);
        }
        let is_shown = self.view.is_at_rest(self.mode.game());
        let length = if is_shown { SHORTEST_LAST_LOOK } else { LONGEST_LAST_LOOK };
        if self.last_look.tick(length) { self.mode.results(verdict) } else { Nav::Stay }
    }
}

impl<M: Mode> Screen for Play<M> {
    fn name(&self) -> &'static str {
        "bough"
    }

    fn report(&self, values: &mut Values) {
        let game = self.mode.game();
        values.add("aim", game.aim().degrees()).add("shots", game.shots()).add("score", game.score());
        values.add("busy", game.in_the_air().is_some() || !self.view.is_at_rest(game));
        self.mode.report(values);
    }

    fn controlled(&self) -> Option<Controlled> {
        Some(Controlled::Bough)
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(self.mode.scenery())
    }

    fn intake(&self) -> Intake {
        match (self.countdown.is_over(), self.last_look.has_begun()) {
            // The countdown takes the presses that were meant for the screens before.
            (false, _) => Intake::Fresh,
            // Back from the results by an undo, which the player may well repeat.
            (true, true) => Intake::TypeAhead,
            (true, false) => Intake::AfterTapping,
        }
    }

    fn set_checkpoint(&mut self, context: &Context) {
        self.checkpoint = self.mode.verdict().is_none().then(|| Checkpoint::new(self.mode.clone(), context));
    }

    fn drop_checkpoint(&mut self) {
        self.checkpoint = None;
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        if let Some(checkpoint) = self.checkpoint.take() {
            self.mode = checkpoint.restore(context);
            self.start_view_again(context);
        }
    }

    fn pause(&self) -> Option<Nav> {
        let (shots, clock) = (self.mode.game().shots(), self.mode.clock());
        self.mode.verdict().is_none().then(|| {
            let pause = Pause {
                caption: self.mode.caption(),
                how_to_play: M::HOW_TO_PLAY,
                is_timed: clock.is_some(),
                is_kept: M::IS_KEPT,
                has_progress: shots > 0,
                restart: &Choice::Restart,
                next: None,
                leave: &Choice::Leave,
            };
            pause.open()
        })
    }

    fn is_counting_down(&self) -> bool {
        !self.countdown.is_over()
    }

    fn paint_board(&mut self, context: &mut Context) {
        if !core::mem::replace(&mut self.is_taped, true) {
            self.mode.begin_tape(&mut context.tape, self.is_continued);
        }
        self.view.paint(context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.mode.paint_slates(&mut context.overlay);
        self.mode.chalk_up(&mut context.overlay);
        let buttons = self.mode.are_buttons_new(&context.save).then_some(M::BUTTONS);
        self.labels.paint(&mut context.overlay, &self.mode.caption(), buttons);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if self.opening.is_some() {
            return Nav::Stay;
        }
        if pad.pressed(Keys::START) {
            match self.pause() {
                Some(pause) => return pause,
                None => self.last_look.hurry(),
            }
        }
        if self.countdown.tick(&mut context.sound) {
            return Nav::Stay;
        }
        let (pad, options) = (context.pad_for(Controlled::Bough, pad), &context.save.options);
        let steered = self.mode.steer(Input::read(&pad, options.aim_speed, options.repeat), &pad);
        self.mode.note(steered, &mut context.tape);
        self.view.steered(self.mode.game(), steered, context);
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        match self.opening.take() {
            Some(Opening::Lessons) => {
                let pages = lessons::for_game(M::FIRST_LESSON, self.mode.game(), context);
                return Lesson::first_meeting(pages, context);
            }
            Some(Opening::Pause) => return self.pause().unwrap_or(Nav::Stay),
            None if !self.countdown.is_over() => return Nav::Stay,
            None => {}
        }
        if self.mode.rewind(context) {
            self.start_view_again(context);
            self.mode.chalk_up(&mut context.overlay);
            context.sound.play_tune(self.mode.scenery().tune);
            return Nav::Stay;
        }
        self.labels.update(self.mode.game(), &mut context.overlay);
        self.mode.advance(&mut self.view, context);
        if context.sound.set_urgent(self.mode.is_pressing()) {
            context.sound.play(effects::WARNING);
        }
        self.wind_up(context)
    }

    fn animate(&mut self, context: &mut Context) {
        self.view.animate(self.mode.game(), self.mode.leaves(), context);
    }

    fn suspend(&mut self, context: &mut Context) {
        self.mode.suspend(&mut context.save);
    }

    fn resume(&mut self, answer: Answer, context: &mut Context) -> Nav {
        if let Some(&choice) = answer.downcast_ref() {
            return self.mode.follow(choice, context);
        }
        if let Some(frames) = self.mode.clock().filter(|_| self.mode.verdict().is_none()) {
            self.countdown = Countdown::after(frames);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.countdown.sprites(sprites, || COUNTDOWN[usize::from(self.mode.game().rows_to_spare() < 4)]);
        self.view.sprites(sprites, self.mode.game(), context);
        self.view.decoration(sprites);
        if !sprites.is_covered() {
            self.mode.sprites(sprites, &self.view, context.frame);
        }
    }
}

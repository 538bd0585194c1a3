//! A solo game from its lessons to its results.

use alloc::boxed::Box;

use gba::draw::Sprites;
use gba::report::Values;
use logic::keys::{Intake, Keys, Pad};
use logic::save::Controlled;
use logic::session::{Readiness, Sequel};

use super::results::Results;
use super::{Choice, PauseText, Presenter, Summary};
use crate::scenery::Scenery;
use crate::screens::pause::Pause;
use crate::screens::troubles;
use crate::sounds::effects;
use crate::ui::countdown::Countdown;
use crate::ui::lesson::Lesson;
use crate::ui::{Answer, Context, Nav, Screen};

/// Even a player who has pressed START waits this long for the results, while the score is written.
const FEWEST_FRAMES_TO_RESULTS: u8 = 8;

/// What comes before the first frame of play.
enum Opening {
    Lessons,
    Pause,
}

pub struct Play {
    game: Box<dyn Presenter>,
    /// The stack asks for it several times in each frame.
    scenery: Scenery,
    opening: Option<Opening>,
    countdown: Countdown,
    frames_over: u8,
    is_hurried: bool,
    /// Made a frame before the results open, since each of the two can fill one.
    summary: Option<Summary>,
}

impl Play {
    pub fn new(game: Box<dyn Presenter>) -> Self {
        let (scenery, countdown) = (game.scenery(), countdown_for(&*game));
        Self {
            game,
            scenery,
            opening: Some(Opening::Lessons),
            countdown,
            frames_over: 0,
            is_hurried: false,
            summary: None,
        }
    }

    /// A game against the clock comes back paused.
    pub fn continued(game: Box<dyn Presenter>) -> Self {
        Self { opening: game.session().clock().map(|_| Opening::Pause), ..Self::new(game) }
    }

    /// Opens the results, once the end of the game has been seen.
    fn wait_for_results(&mut self, context: &mut Context) -> Nav {
        if !self.game.session().is_over() {
            (self.frames_over, self.is_hurried, self.summary) = (0, false, None);
            return Nav::Stay;
        }
        self.frames_over = self.frames_over.saturating_add(1);
        let wait = if self.is_hurried { FEWEST_FRAMES_TO_RESULTS } else { self.game.frames_to_results() };
        match self.game.session().conclusion().copied() {
            Some(conclusion) if self.frames_over >= wait.saturating_sub(1) => match self.summary.take() {
                Some(summary) => {
                    // In a pack, it may be of another kind.
                    let next = self.game.session().next_added_level().map(|_| "Next level");
                    Results::open(summary, next, conclusion, self.game.prize(), self.game.hints_left())
                }
                None => {
                    self.summary = Some(self.game.summary(conclusion.outcome.verdict, context));
                    Nav::Stay
                }
            },
            _ => Nav::Stay,
        }
    }
}

fn countdown_for(game: &dyn Presenter) -> Countdown {
    game.session().clock().filter(|_| !game.session().is_over()).map_or(Countdown::OVER, Countdown::after)
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        self.game.name()
    }

    fn report(&self, values: &mut Values) {
        self.game.report(values);
    }

    fn controlled(&self) -> Option<Controlled> {
        Some(self.game.controlled())
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(self.scenery)
    }

    fn intake(&self) -> Intake {
        match (self.countdown.is_over(), self.game.session().is_over()) {
            // The countdown takes the presses that were meant for the screens before.
            (false, _) => Intake::Fresh,
            // Back from the results by an undo, which the player may well repeat.
            (true, true) => Intake::TypeAhead,
            (true, false) => Intake::AfterTapping,
        }
    }

    fn set_checkpoint(&mut self, context: &Context) {
        self.game.set_checkpoint(context);
    }

    fn drop_checkpoint(&mut self) {
        self.game.session_mut().drop_checkpoint();
    }

    fn restore_checkpoint(&mut self, context: &mut Context) {
        self.game.restore_checkpoint(context);
    }

    fn pause(&self) -> Option<Nav> {
        let session = Some(self.game.session()).filter(|session| !session.is_over())?;
        let PauseText { caption, how_to_play, next } = self.game.pause_text();
        let pause = Pause {
            caption,
            how_to_play,
            is_timed: session.clock().is_some(),
            is_kept: session.is_kept(),
            has_progress: session.has_progress(),
            hints_left: self.game.hints_left(),
            restart: &Choice::Again,
            next: next.map(|label| (label, &Choice::Next as Answer)),
            leave: &Choice::Leave,
        };
        Some(pause.open())
    }

    fn is_under_way(&self) -> bool {
        !self.countdown.is_over()
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.game.paint_board(context);
    }

    fn paint(&mut self, context: &mut Context) {
        self.game.paint(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if self.opening.is_some() {
            return Nav::Stay;
        }
        if pad.pressed(Keys::START) {
            match self.pause() {
                Some(pause) => return pause,
                None => self.is_hurried = true,
            }
        }
        if !self.countdown.tick(&mut context.sound) {
            self.game.update(pad, context);
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        match self.opening.take() {
            Some(Opening::Lessons) => {
                return Lesson::first_meeting(self.game.first_lessons(context), context);
            }
            Some(Opening::Pause) => return self.pause().unwrap_or(Nav::Stay),
            None if !self.countdown.is_over() => return Nav::Stay,
            None if self.game.session().readiness() == Readiness::Impossible => {
                return troubles::impossible_game(&Choice::Leave);
            }
            None => {}
        }
        // First, so that a move which is made below is saved in the next frame. Its own has enough to do.
        self.game.session_mut().update(&mut context.save);
        self.game.work(context);
        if let Some(scenery) = context.coming_scenery {
            self.scenery = scenery;
        }
        if context.sound.set_urgent(self.game.is_urgent()) {
            context.sound.play(effects::WARNING);
        }
        self.wait_for_results(context)
    }

    fn animate(&mut self, context: &mut Context) {
        self.game.animate(context);
    }

    fn suspend(&mut self, context: &mut Context) {
        self.game.session_mut().suspend(&mut context.save);
    }

    fn resume(&mut self, answer: Answer, context: &mut Context) -> Nav {
        let Some(choice) = answer.downcast_ref() else {
            self.countdown = countdown_for(&*self.game);
            return Nav::Stay;
        };
        let nav = match choice {
            Choice::Again => self.game.follow(Sequel::Again, context),
            Choice::Next => match self.game.session().next_added_level() {
                Some(level) => Nav::AddedLevel(level),
                None => self.game.follow(Sequel::Next, context),
            },
            Choice::Undo => {
                self.game.undo();
                Nav::Stay
            }
            Choice::Leave => {
                self.game.session_mut().leave(&mut context.save);
                self.game.way_out(context)
            }
        };
        if matches!(nav, Nav::Stay) {
            self.frames_over = 0;
            context.sound.play_tune(self.scenery.tune);
        }
        nav
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.countdown.sprites(sprites, || self.game.countdown_centre());
        self.game.sprites(sprites, context);
    }
}

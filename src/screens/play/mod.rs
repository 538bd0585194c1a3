//! The one screen on which every solo mode is played, and what a game gives to it.

mod results;
mod screen;
mod tally;

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use gba::draw::{Area, Point, Sprites};
use gba::report::Values;
use logic::Verdict;
use logic::keys::Pad;
use logic::level::{Level, LevelId};
use logic::profile::ModeId;
use logic::save::Controlled;
use logic::session::{Lifecycle, Mode, Readiness, Sequel, Session};

use super::troubles;
use crate::scenery::Scenery;
use crate::ui::lesson::Page;
use crate::ui::{Built, Context, Dismissed, Nav, ScreenBuilder, boxed, builder, panels};
use screen::Play;

/// Turns buttons into one game's input, and its events into motion and sound. It owns the game's session.
/// What it shares with a [`Screen`](crate::ui::Screen) is described there.
pub trait Presenter {
    fn session(&self) -> &dyn Lifecycle;
    fn session_mut(&mut self) -> &mut dyn Lifecycle;

    fn name(&self) -> &'static str;
    fn report(&self, values: &mut Values);
    fn controlled(&self) -> Controlled;
    fn scenery(&self) -> Scenery;
    fn paint_board(&mut self, context: &mut Context);
    fn paint(&mut self, context: &mut Context);
    fn update(&mut self, pad: &Pad, context: &mut Context);
    fn work(&mut self, context: &mut Context);
    fn animate(&mut self, context: &mut Context);
    fn sprites(&self, sprites: &mut Sprites, context: &Context);

    fn set_checkpoint(&mut self, context: &Context) {
        self.session_mut().set_checkpoint(&context.save);
    }

    /// Has the session go back, and shows the game as it then is.
    fn restore_checkpoint(&mut self, context: &mut Context);

    /// Those of these that the player has not met are shown before a new game.
    fn first_lessons(&self, context: &Context) -> Vec<&'static Page>;

    fn pause_text(&self) -> PauseText;

    /// Where a game against the clock counts down.
    fn countdown_centre(&self) -> Point {
        Area::SCREEN.centre()
    }

    /// Where the pause and the results name their buttons, clear of Medlar.
    fn hints_left(&self) -> i32 {
        panels::HINTS_IN_CORNER
    }

    /// Whether the music should hurry.
    fn is_urgent(&self) -> bool {
        false
    }

    /// The frames from the end of the game to its results.
    fn frames_to_results(&self) -> u8;

    /// The results are about to open.
    fn summary(&mut self, verdict: Verdict, context: &mut Context) -> Summary;

    /// How the results show what a won level has earned.
    fn prize(&self) -> Prize {
        Prize::Acorns
    }

    /// Undo has been chosen in the results.
    fn undo(&mut self) {}

    /// Where leaving leads.
    fn way_out(&self, _context: &Context) -> Nav {
        Nav::BACK
    }

    /// Most games go to [`sequel`].
    fn follow(&mut self, sequel: Sequel, context: &mut Context) -> Nav;
}

/// A presenter whose mode is known, so that a game of it can be started or continued.
pub trait SoloGame: Presenter + 'static {
    type Rules: Mode;
    /// It has something to show while its game is dealt or restored. Otherwise that is done in the dark.
    const SHOWS_PREPARING: bool = false;

    fn new(session: Session<Self::Rules>, context: &Context) -> Self;

    /// A waiting game: the mode on one line, and the game on another.
    fn describe(game: &Self::Rules) -> String;
}

pub struct PauseText {
    pub caption: String,
    pub how_to_play: Vec<&'static Page>,
    /// The name of a row that goes on to the next game.
    pub next: Option<&'static str>,
}

/// What a game has to say when it is over, besides its score, acorns and rank.
pub struct Summary {
    pub title: &'static str,
    /// Names and their values.
    pub lines: Vec<(&'static str, String)>,
    /// The first is one press away. B chooses `Undo` if that is among them, and otherwise `Leave`.
    pub choices: &'static [(Choice, &'static str)],
}

impl Summary {
    /// Of a riddle or a parcel. A win leads `onward` if there is a next level.
    pub fn of_puzzle(
        [won, lost]: [&'static str; 2],
        onward: &'static [(Choice, &'static str)],
        verdict: Verdict,
        level: Level,
        hints: u8,
    ) -> Self {
        const LEAVE: (Choice, &str) = (Choice::Leave, "Leave");
        let (title, choices): (_, &[_]) = match (verdict, level.next()) {
            (Verdict::Won, None) => (won, &[LEAVE]),
            (Verdict::Won, Some(_)) => (won, onward),
            (Verdict::Lost, _) => (lost, &[(Choice::Again, "Try again"), (Choice::Undo, "Undo"), LEAVE]),
        };
        let hints = level.outline().has_proof.then(|| ("Hints", hints.to_string()));
        Self { title, lines: hints.into_iter().collect(), choices }
    }
}

/// Either comes in three steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Acorns,
    /// Bronze, silver and gold.
    Medals,
}

/// What the player chooses in the pause or the results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Again,
    Next,
    Undo,
    Leave,
}

/// A new game, which is made when the screen has gone dark.
pub fn start<G: SoloGame>(make: impl FnOnce(&mut Context) -> G::Rules + 'static) -> ScreenBuilder {
    Box::new(|context| {
        let game = boxed(|| make(context));
        Built::Partly(builder(move |context| {
            let session = Session::start(*game, &mut context.save);
            Play::new(boxed(|| G::new(session, context)))
        }))
    })
}

/// The game that follows this one, which must have such a sequel.
pub fn sequel<G: SoloGame>(game: &G::Rules, sequel: Sequel) -> ScreenBuilder {
    let game = Box::new(game.clone());
    start::<G>(move |context| {
        game.sequel(sequel, &mut context.save, &mut context.rng).expect("it was offered")
    })
}

pub fn continue_game<G: SoloGame>(mode: ModeId, levels: fn(LevelId) -> Option<Level>) -> Nav {
    Nav::AfterFade(Box::new(move |context| match Session::resume_from(mode, levels, &mut context.save) {
        Some(session) => prepare::<G>(session),
        None => troubles::impossible_game(&Dismissed),
    }))
}

fn prepare<G: SoloGame>(mut session: Session<G::Rules>) -> Nav {
    if G::SHOWS_PREPARING || session.readiness() != Readiness::Preparing {
        return Nav::scene(|context| Play::continued(boxed(|| G::new(session, context))));
    }
    Nav::AfterFade(Box::new(move |_| {
        session.prepare();
        prepare::<G>(session)
    }))
}

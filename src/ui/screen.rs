//! Everything the player sees is a [`Screen`] on one [`Stack`]. Screens hold no rules: they turn buttons into
//! a game's input, and its events into motion and sound.

use alloc::boxed::Box;
use core::any::Any;

use gba::draw::Sprites;
use gba::report::Values;
use logic::job::Job;
use logic::keys::{Chord, Intake, Keys, Pad};
use logic::level::Level;
use logic::save::Controlled;

use super::Context;
use crate::scenery::Scenery;

/// A screen with a [`Scenery`] is a scene, and owns the board canvas. One without is a dialog that is put up in
/// front of the scene below it. The overlay belongs to whichever screen is on top.
pub trait Screen {
    /// For the playtests.
    fn name(&self) -> &'static str;

    /// Tells the playtests what they cannot well read from the picture.
    fn report(&self, _values: &mut Values) {}

    fn scenery(&self) -> Option<Scenery> {
        None
    }

    /// The game whose buttons this scene names, so that they are shown as the player has set them.
    fn controlled(&self) -> Option<Controlled> {
        None
    }

    /// Whether the board canvas and the scene's sprites are out of sight while this is up.
    fn hides_board(&self) -> bool {
        false
    }

    /// What it makes of the buttons as it comes to the top. In the place of [`Intake::TypeAhead`], one that
    /// [`Self::work`] has led to waits for a rest, since no press asked for it.
    fn intake(&self) -> Intake {
        if self.controlled().is_some() { Intake::AfterTapping } else { Intake::TypeAhead }
    }

    /// The buttons that it does not get while they may be part of a chord. A scene gets most at once, so one in
    /// which they can cost something has to keep a checkpoint.
    fn held_back(&self, context: &Context) -> Keys {
        if self.scenery().is_some() { context.key_map.button_for(Keys::SELECT) } else { Chord::KEYS }
    }

    /// The next press may be the first of a chord. Only scenes are asked.
    fn set_checkpoint(&mut self, _context: &Context) {}

    /// It was not.
    fn drop_checkpoint(&mut self) {}

    /// It was, if there is a checkpoint. The overlay is painted afresh afterwards.
    fn restore_checkpoint(&mut self, _context: &mut Context) {}

    /// The way into the pause, for a game that is in play.
    fn pause(&self) -> Option<Nav> {
        None
    }

    /// Whether it is in use although no button is, so that the console must not fall asleep.
    fn is_being_watched(&self) -> bool {
        false
    }

    /// Whether it shows a game that nobody is playing, which must not rumble.
    fn is_playback(&self) -> bool {
        false
    }

    /// For the playtests, which wait for a countdown, a card or the turn of a page to end.
    fn is_under_way(&self) -> bool {
        false
    }

    /// Paints the board canvas, which is clear. Only scenes are asked.
    fn paint_board(&mut self, _context: &mut Context) {}

    /// Paints the overlay, which is clear, each time the screen comes to the top.
    fn paint(&mut self, context: &mut Context);

    /// Answers the buttons. This runs in the vertical blank, so it must be quick.
    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav;

    /// Names this frame's sprites, the foremost first.
    fn sprites(&self, _sprites: &mut Sprites, _context: &Context) {}

    /// Does what is slow, after the picture has gone out.
    fn work(&mut self, _context: &mut Context) -> Nav {
        Nav::Stay
    }

    /// Moves what is only for show. A scene does this even while a dialog is in front of it.
    fn animate(&mut self, _context: &mut Context) {}

    /// Puts a game that is in hand into the save, because the power may be about to go. Only scenes are asked.
    fn suspend(&mut self, _context: &mut Context) {}

    /// The screen on top of this one has closed.
    fn resume(&mut self, _answer: Answer, _context: &mut Context) -> Nav {
        Nav::Stay
    }
}

/// Builds a screen. That is put off until the picture has gone out, and the screen it replaces is dropped.
pub type ScreenBuilder = Box<dyn FnOnce(&mut Context) -> Built>;

/// What a [`ScreenBuilder`] has come to.
pub enum Built {
    Whole(Box<dyn Screen>),
    /// The rest is for the next frame.
    Partly(ScreenBuilder),
}

/// Where a screen wants to go next.
pub enum Nav {
    Stay,
    /// Clears the overlay, and has this screen paint it again.
    Repaint,
    Dialog(ScreenBuilder),
    /// Takes down any dialogs, and puts a scene on top of this one.
    Scene(ScreenBuilder),
    /// Puts a scene in the place of this one.
    Replace(ScreenBuilder),
    /// The same with a level of a pack. It may be of any game, and no game knows the others.
    AddedLevel(Level),
    Close(Answer),
    /// Has the scene put its game into the save, and then goes on.
    Suspend(Box<Nav>),
    /// Closes this screen, and puts the console to sleep.
    Sleep,
    /// Decides after the picture has gone out, when there is time to think.
    Later(Box<dyn FnOnce(&mut Context) -> Nav>),
    /// Goes on in the next frame, because this one has had enough to do.
    NextFrame(Box<Nav>),
    /// Decides in as many frames as it takes. The scene moves on meanwhile, and presses wait for the next screen.
    Job(Option<Job<Nav>>),
    /// Fades out, and decides in a frame of its own. A chain of these spreads slow work before a scene.
    AfterFade(Box<dyn FnOnce(&mut Context) -> Nav>),
}

impl Nav {
    pub const BACK: Self = Self::Close(&Dismissed);

    /// Closes this screen too, if the one that was on top of it has given an answer.
    pub fn pass_on(answer: Answer) -> Self {
        if answer.is::<Dismissed>() { Self::Stay } else { Self::Close(answer) }
    }

    pub fn later(decide: impl FnOnce(&mut Context) -> Self + 'static) -> Self {
        Self::Later(Box::new(decide))
    }

    pub fn after(work: impl Future<Output = Self> + 'static) -> Self {
        Self::Job(Some(Job::new(work)))
    }

    pub fn dialog<S: Screen + 'static>(open: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Dialog(builder(open))
    }

    pub fn scene<S: Screen + 'static>(open: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Scene(builder(open))
    }

    pub fn replace<S: Screen + 'static>(open: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Replace(builder(open))
    }
}

pub fn builder<S: Screen + 'static>(open: impl FnOnce(&mut Context) -> S + 'static) -> ScreenBuilder {
    Box::new(|context| Built::Whole(Box::new(open(context))))
}

/// What a closing screen tells the one below it: a value of an enum that the one below has handed it, such as
/// `&Job::Delete`. [`Screen::resume`] gets it back with `answer.downcast_ref()`.
///
/// It is not a type parameter, so each dialog is in the ROM once, whatever its callers' enums.
pub type Answer = &'static dyn Any;

/// The answer of a screen that closes with nothing chosen.
pub struct Dismissed;

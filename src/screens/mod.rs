//! Everything the player sees is a [`Screen`] on one [`Stack`]. Screens hold no rules: they turn buttons into
//! a game's input, and its events into motion and sound.

mod bough;
mod cartload;
mod checkpoint;
mod context;
mod countdown;
mod input;
mod last_look;
mod lesson;
mod main_menu;
mod opening;
mod options;
mod pause;
mod power;
mod press;
mod question;
mod records;
mod replay;
mod results;
mod stack;
mod stage;
mod title;
mod troubles;
mod versus;
mod waiting;
mod workshop;

use alloc::boxed::Box;

pub use context::Context;
use logic::keys::{Chord, Intake, Keys, Pad};
use logic::save::Controlled;
pub use power::Power;
pub use stack::Stack;

use crate::console::report::Values;
use crate::draw::Sprites;
use crate::places::Place;

/// A screen with a [`Place`] is a scene, and owns the board canvas. One without is a sign that is put up in
/// front of the scene below it. The signs canvas belongs to whichever screen is on top.
pub trait Screen {
    /// For the playtests.
    fn name(&self) -> &'static str;

    /// Tells the playtests what they cannot well read from the picture.
    fn report(&self, _values: &mut Values) {}

    fn place(&self) -> Option<Place> {
        None
    }

    /// The game whose buttons this scene names, so that they are shown as the player has set them.
    fn controlled(&self) -> Option<Controlled> {
        None
    }

    /// Whether the scene behind is out of sight while this is up.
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
        if self.place().is_some() { context.key_map.button_for(Keys::SELECT) } else { Chord::KEYS }
    }

    /// The next press may be the first of a chord. Only scenes are asked.
    fn set_checkpoint(&mut self, _context: &Context) {}

    /// It was not.
    fn drop_checkpoint(&mut self) {}

    /// It was, if there is a checkpoint. The signs canvas is painted afresh afterwards.
    fn restore_checkpoint(&mut self, _context: &mut Context) {}

    /// The way into the pause, for a game that is in play.
    fn pause(&self) -> Option<Go> {
        None
    }

    /// Whether it is in use although no button is, so that the console must not fall asleep.
    fn is_being_watched(&self) -> bool {
        false
    }

    /// For the playtests.
    fn is_counting_down(&self) -> bool {
        false
    }

    /// Paints the board canvas, which is clear. Only scenes are asked.
    fn paint_board(&mut self, _context: &mut Context) {}

    /// Paints the signs canvas, which is clear, each time the screen comes to the top.
    fn paint(&mut self, context: &mut Context);

    /// Answers the buttons. This runs in the vertical blank, so it must be quick.
    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go;

    /// Names this frame's sprites, the foremost first.
    fn sprites(&self, _sprites: &mut Sprites, _context: &Context) {}

    /// Does what is slow, after the picture has gone out.
    fn work(&mut self, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Moves what is only for show. A scene does this even while a sign is in front of it.
    fn animate(&mut self, _context: &mut Context) {}

    /// Puts a game that is in hand into the save, because the power may be about to go. Only scenes are asked.
    fn suspend(&mut self, _context: &mut Context) {}

    /// The screen on top of this one has closed.
    fn resume(&mut self, _reply: Reply, _context: &mut Context) -> Go {
        Go::Stay
    }
}

/// Builds a screen. That is put off until the picture has gone out, and the screen it replaces is dropped.
pub type Opener = Box<dyn FnOnce(&mut Context) -> Box<dyn Screen>>;

/// Where a screen wants to go next.
pub enum Go {
    Stay,
    /// Clears the signs canvas, and has this screen paint it again.
    Repaint,
    Sign(Opener),
    /// Takes down any signs, and puts a scene on top of this one.
    Scene(Opener),
    /// Puts a scene in the place of this one.
    Instead(Opener),
    Close(Reply),
    /// Has the scene put its game into the save, and then goes on.
    Suspend(Box<Go>),
    /// Closes this screen, and puts the console to sleep.
    Sleep,
    /// Decides after the picture has gone out, when there is time to think.
    Later(Box<dyn FnOnce(&mut Context) -> Go>),
    /// Fades out, and decides in a frame of its own. A chain of these spreads slow work before a scene.
    InTheDark(Box<dyn FnOnce(&mut Context) -> Go>),
}

impl Go {
    pub const BACK: Self = Self::Close(Reply::Back);

    pub fn later(decide: impl FnOnce(&mut Context) -> Self + 'static) -> Self {
        Self::Later(Box::new(decide))
    }

    pub fn sign<S: Screen + 'static>(open: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Sign(opener(open))
    }

    pub fn scene<S: Screen + 'static>(open: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Scene(opener(open))
    }

    pub fn instead<S: Screen + 'static>(open: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Instead(opener(open))
    }
}

pub fn opener<S: Screen + 'static>(open: impl FnOnce(&mut Context) -> S + 'static) -> Opener {
    Box::new(|context| Box::new(open(context)))
}

/// What a closing screen tells the one below it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Back,
    Restart,
    Next,
    Undo,
    Leave,
}

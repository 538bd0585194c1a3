//! What differs between Bough's solo modes: the rules around the game, the slates, and what is saved.

mod history;
mod overgrowth;
mod play;
mod riddles;
mod seasons;
pub mod slates;
mod try_out;

use alloc::string::String;

use gba::draw::{Canvas, Sprites};
use gba::report::Values;
use logic::Verdict;
use logic::bough::{Event, Game, Input, Steered};
use logic::keys::Pad;
use logic::replay::Tape;
use logic::save::{SaveData, Tally};

use super::lessons;
use super::view::View;
use crate::scenery::Scenery;
use crate::screens::results::Choice;
use crate::ui::lesson::Page;
use crate::ui::{Context, Nav};
pub use overgrowth::{OvergrowthMode, leaves_to_row, pace_name};
pub use riddles::RiddleMode;
pub use seasons::SeasonsMode;
pub use try_out::try_out;

const AIM_AND_SHOOT: &str = "↔\nAim\nⒶ\nShoot";
/// For this many shots of a cartridge's life, the sling's buttons are named as a game starts.
const SHOTS_TO_LEARN: u32 = 12;

/// It is cloned as a checkpoint in the vertical blank, so what is large in it is shared.
pub trait Mode: Clone + 'static {
    /// It can be left, and continued later.
    const IS_KEPT: bool = true;
    /// The signs on the two trunks.
    const BUTTONS: [&str; 2] = [AIM_AND_SHOOT, "Ⓑ\nSwap"];
    const HOW_TO_PLAY: &[&Page] = lessons::HOW_TO_PLAY;
    /// The rule that sets this mode apart.
    const FIRST_LESSON: &Page;

    fn game(&self) -> &Game;
    fn caption(&self) -> String;
    fn scenery(&self) -> Scenery;

    /// The frames that have been played, if it runs against the clock.
    fn clock(&self) -> Option<u32> {
        None
    }

    fn are_buttons_new(&self, save: &SaveData) -> bool {
        save.tallies.get(Tally::Shots) < SHOTS_TO_LEARN
    }

    /// The first half of a frame.
    fn steer(&mut self, input: Input, pad: &Pad) -> Steered;

    /// Starts the replay of a game that is about to be played or continued.
    fn begin_tape(&self, _tape: &mut Tape, _is_continued: bool) {}

    /// Adds what the sling has just done to the replay.
    fn note(&self, _steered: Steered, _tape: &mut Tape) {}

    /// The second half: moves the game on, shows what happened, and saves it unless it is over.
    fn advance(&mut self, view: &mut View, context: &mut Context);

    /// Saves what a game that is over has earned.
    fn conclude(&mut self, verdict: Verdict, context: &mut Context);

    /// Takes moves back if that was asked for, and says whether it did.
    fn rewind(&mut self, _context: &mut Context) -> bool {
        false
    }

    fn verdict(&self) -> Option<Verdict> {
        self.game().verdict()
    }

    /// Whether the music should grow urgent.
    fn is_pressing(&self) -> bool {
        self.game().is_near_the_line()
    }

    /// Those on the bough.
    fn leaves(&self) -> u8 {
        self.game().leaves()
    }

    fn paint_slates(&self, canvas: &mut Canvas) {
        slates::paint_plain(canvas);
    }

    fn chalk_up(&self, canvas: &mut Canvas);

    fn sprites(&self, _sprites: &mut Sprites, _view: &View, _frame: u32) {}

    /// Tells the playtests what they cannot well read from the picture.
    fn report(&self, _values: &mut Values) {}

    fn results(&self, verdict: Verdict) -> Nav;

    /// Keeps the game in the save, or takes it out if it is over.
    fn suspend(&self, save: &mut SaveData);

    /// Acts on what was chosen in the pause or the results.
    fn follow(&mut self, answer: Choice, context: &mut Context) -> Nav;
}

/// Shows what a shot did, and adds it to the lifetime counts. Says whether it has settled.
fn show_shot(event: Option<&Event>, game: &Game, view: &mut View, context: &mut Context) -> bool {
    let Some(event) = event else { return false };
    view.happened(game, event, context);
    let Event::Landed(landing) = event else { return false };
    let (picked, fallen) = (landing.harvest.removed().len(), landing.harvest.windfall.len());
    let tallies = context.save.tallies.edit().add(Tally::Shots, 1).add(Tally::Picked, picked);
    tallies.add(Tally::Windfall, fallen).raise(Tally::LargestWindfall, fallen);
    true
}

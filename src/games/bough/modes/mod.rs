//! How each of Bough's solo modes looks: its words, its slates and its results.

pub mod added_round;
pub mod overgrowth;
mod presenter;
pub mod riddles;
pub mod seasons;
pub mod try_out;

use alloc::string::String;

use gba::draw::{Canvas, Sprites};
use gba::report::Values;
use logic::Verdict;
use logic::bough::basket::BasketGame;
use logic::bough::twist::TwistGame;
use logic::bough::{Game, Thicket};
use logic::modes::bough::{Event, Input};
use logic::profile::Profile;
use logic::save::Tally;
use logic::session::{Mode, Sequel};

use super::lessons;
use super::view::View;
use crate::scenery::Scenery;
use crate::screens::play::Summary;
use crate::ui::lesson::Page;
use crate::ui::{Context, ScreenBuilder};

/// For this many shots of a cartridge's life, the sling's buttons are named as a game starts.
const SHOTS_TO_LEARN: u32 = 12;

/// The title of the results, when the fruit has come down too far.
const IN_THE_GRASS: &str = "In the grass!";

pub trait BoughMode: Mode<Input = Input, Event = Event> {
    fn basket_game(&self) -> &BasketGame;

    fn game(&self) -> &Game {
        self.basket_game().game()
    }

    /// Only Overgrowth has one.
    fn thicket(&self) -> Option<&Thicket> {
        None
    }

    /// Only a mode whose rounds may have twists has one.
    fn twist_game(&self) -> Option<&TwistGame> {
        None
    }

    fn scenery(&self) -> Scenery;
    fn caption(&self) -> String;
    /// As a waiting game.
    fn describe(&self) -> String;
    fn summary(&self, verdict: Verdict, save: &Profile) -> Summary;

    /// The rule that sets this mode apart, and all of How to play.
    fn lessons(&self) -> (&'static Page, &'static [&'static Page]) {
        if self.game().can_swap() {
            (&lessons::SAG, lessons::HOW_TO_PLAY)
        } else {
            (&lessons::RIDDLE, lessons::HOW_TO_RIDDLE)
        }
    }

    /// The sign on the right trunk, while the buttons are new.
    fn buttons(&self, save: &Profile) -> Option<&'static str> {
        let sign = if self.game().can_swap() { "Ⓑ\nSwap" } else { "Ⓑ\nUndo" };
        // Later, Overgrowth's news needs the room, and a twist's counts do from the start.
        let has_room = self.thicket().is_none_or(|thicket| thicket.rows() == 0)
            && self.twist_game().is_none_or(|game| game.twists().is_plain());
        (has_room && save.lifetime().get(Tally::Shots) < SHOTS_TO_LEARN).then_some(sign)
    }

    /// Those on the bough.
    fn leaves(&self) -> u8 {
        self.game().leaves()
    }

    /// Says what the numbers on the right slate are, once it has been painted.
    fn label_slates(&self, _canvas: &mut Canvas) {}

    /// Writes on the right slate at the start, and after each shot unless it is a riddle's.
    fn chalk_slates(&self, _canvas: &mut Canvas) {}

    fn sprites(&self, _sprites: &mut Sprites, _view: &View, _frame: u32) {}

    fn report(&self, _values: &mut Values) {}

    /// What comes of a sequel, given the way straight to it.
    fn lead_to(&self, _sequel: Sequel, game: ScreenBuilder, _context: &mut Context) -> ScreenBuilder {
        game
    }

    /// What the player who leaves is shown on the way back.
    fn way_out(&self, _save: &Profile) -> Option<ScreenBuilder> {
        None
    }
}

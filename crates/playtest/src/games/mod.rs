//! How a [`Player`] reaches and plays each game, by key presses alone.

pub mod bough;
pub mod cartload;
pub mod duel;
pub mod gifts;
pub mod levels;
pub mod link;
pub mod map;
pub mod options;
pub mod overgrowth;
pub mod packs;
pub mod parcels;
pub mod press;
pub mod profiles;
pub mod records;
pub mod replays;
pub mod rewards;
pub mod riddles;
pub mod rivals;
pub mod saves;
pub mod seasons;
pub mod sharing;
pub mod side_by_side;
pub mod stores;
pub mod story;
pub mod thicket;
pub mod trips;
pub mod twists;
pub mod vintages;
pub mod visits;
pub mod workshop;
pub mod workshop_twists;

pub use crate::deprecated::games::*;
use crate::{Keys, Player};

/// The buttons of play: all but START and SELECT.
pub const PLAY_KEYS: Keys = Keys::all().difference(Keys::START).difference(Keys::SELECT);

/// The main menu, from the top, after Continue. A ROM with packs also has Packs, after Workshop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Opens "map", or a scene that is due.
    Seasons,
    /// Opens "overgrowth setup".
    Overgrowth,
    /// Opens a "map" of its own.
    Riddles,
    /// Opens "hall", which also leads to the cable.
    Duel,
    /// Opens "cartload setup".
    Cartload,
    /// Opens "press setup".
    CiderPress,
    /// Opens "shelf".
    Workshop,
    /// Opens "records", at the first page.
    Records,
    /// Opens "options", with the row that erases the save.
    Options,
}

/// The pause menu, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum PauseRow {
    /// Does what B does.
    Resume,
    /// Asks first, if a move has been made.
    Restart,
    /// Only Cider Press has this row.
    NewDeal,
    /// Opens "lesson".
    HowToPlay,
    /// Opens "options", without the row that erases the save.
    Options,
    /// Says how to wake the console, before it sleeps.
    Sleep,
    /// Keeps the game for Continue, if its mode can.
    Leave,
}

impl Player {
    /// From a game in play. If it is asked whether to throw the game away, it says yes.
    #[track_caller]
    pub fn pause_and_choose(&mut self, row: PauseRow) -> &mut Self {
        let moves_up = row > PauseRow::NewDeal && self.screen() != "press";
        self.press(Keys::START).expect("pause").choose(row as usize - usize::from(moves_up));
        if self.screen() == "throw game away" { self.choose(1) } else { self }
    }

    /// From the title or the main menu.
    pub fn enter(&mut self, entry: Entry) -> &mut Self {
        let is_below_packs =
            entry as usize > Entry::Workshop as usize && self.emulator.cartridge().has_packs();
        self.enter_row(entry as usize + usize::from(is_below_packs))
    }

    /// Counted after Continue.
    fn enter_row(&mut self, row: usize) -> &mut Self {
        if self.screen() == "title" {
            self.press(Keys::START);
        }
        let first = self.expect("menu").value("has continue") as usize;
        self.choose(first + row)
    }
}

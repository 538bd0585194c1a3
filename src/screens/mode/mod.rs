//! What a mode tells the shared screens. `modes.rs` has the table of them.

pub mod records;
mod replay;

use alloc::boxed::Box;
use alloc::string::String;

use logic::level::{Level, LevelId};
use logic::profile::{ModeId, Profile, Replay, Waiting};
use logic::session::{Mode, Session};
pub use replay::{BADGE, ReplayView};

use super::garden::Ornament;
use super::play::{self, SoloGame};
use crate::ui::Nav;

pub struct ModeRow {
    pub label: &'static str,
    /// Three short lines for the main menu's notice.
    pub about: &'static str,
    /// Leads to the screen from which its games are begun.
    pub open: fn() -> Nav,
    /// Whether the main menu lists it.
    pub is_offered: fn() -> bool,
    pub solo: Option<&'static SoloMode>,
    pub records: Option<&'static records::Page>,
    /// The title plays the first of these when it is left alone.
    pub demonstration: Option<fn() -> Box<dyn ReplayView>>,
    /// What it has added to the cottage's garden, which is behind the title and the main menu.
    pub ornaments: Option<fn(&Profile) -> &'static [Ornament]>,
}

impl ModeRow {
    pub const fn new(label: &'static str, about: &'static str, open: fn() -> Nav) -> Self {
        Self {
            label,
            about,
            open,
            is_offered: || true,
            solo: None,
            records: None,
            demonstration: None,
            ornaments: None,
        }
    }

    /// A mode that is reached from another's set-up.
    pub const fn unlisted(label: &'static str, open: fn() -> Nav) -> Self {
        Self::new(label, "", open).only_if(|| false)
    }

    pub const fn only_if(self, is_offered: fn() -> bool) -> Self {
        Self { is_offered, ..self }
    }

    pub const fn solo(self, solo: &'static SoloMode) -> Self {
        Self { solo: Some(solo), ..self }
    }

    pub const fn records(self, page: &'static records::Page) -> Self {
        Self { records: Some(page), ..self }
    }

    pub const fn demonstration(self, open: fn() -> Box<dyn ReplayView>) -> Self {
        Self { demonstration: Some(open), ..self }
    }

    pub const fn ornaments(self, earned: fn(&Profile) -> &'static [Ornament]) -> Self {
        Self { ornaments: Some(earned), ..self }
    }
}

/// Counting what has been won takes a good part of a frame.
pub fn garden(modes: &[ModeRow], save: &Profile) -> &'static [Ornament] {
    modes.iter().find_map(|mode| mode.ornaments).map_or(&[], |earned| earned(save))
}

/// A mode whose games can be left and continued, and watched again.
pub struct SoloMode {
    pub id: ModeId,
    pub find_level: fn(LevelId) -> Option<Level>,
    /// This and the next are given the mode under which the game is kept, since a pack's levels are kept under Packs.
    pub resume: fn(&'static SoloMode) -> Nav,
    pub describe: fn(&SoloMode, &Profile) -> Option<String>,
    pub replay: OpenReplay,
    /// All its games are races, so a replay is known by its time.
    pub is_race: bool,
}

/// Gives nothing for a replay that was made with other rules or levels.
type OpenReplay = fn(&Replay) -> Option<Box<dyn ReplayView>>;

impl SoloMode {
    pub const fn of<G: SoloGame>(replay: OpenReplay) -> Self {
        Self {
            id: G::Rules::ID,
            find_level: |_| None,
            resume: |solo| play::continue_game::<G>(solo.id, solo.find_level),
            describe: |solo, save| {
                Session::waiting_game(solo.id, solo.find_level, save).as_ref().map(G::describe)
            },
            replay,
            is_race: false,
        }
    }

    pub const fn with_levels(self, find_level: fn(LevelId) -> Option<Level>) -> Self {
        Self { find_level, ..self }
    }

    pub const fn race(self) -> Self {
        Self { is_race: true, ..self }
    }

    pub fn waiting<'a>(&self, save: &'a Profile) -> Option<&'a Waiting> {
        save.waiting(self.id, self.find_level)
    }

    /// Nothing unless there is one that can be read.
    pub fn describe_waiting(&self, save: &Profile) -> Option<String> {
        (self.describe)(self, save)
    }

    pub fn continue_game(&'static self) -> Nav {
        (self.resume)(self)
    }
}

/// Of the waiting games, those that cannot be read. Says whether there were any.
pub fn discard_impossible_games(modes: &[ModeRow], save: &mut Profile) -> bool {
    let mut has_found_one = false;
    for solo in modes.iter().filter_map(|mode| mode.solo) {
        if solo.waiting(save).is_some() && solo.describe_waiting(save).is_none() {
            save.discard_game(solo.id);
            has_found_one = true;
        }
    }
    has_found_one
}

/// For a check while the ROM is built.
pub const fn have_distinct_numbers(mut modes: &[ModeRow]) -> bool {
    let mut taken = [false; ModeId::NUMBERS as usize];
    while let [mode, rest @ ..] = modes {
        if let Some(solo) = mode.solo
            && core::mem::replace(&mut taken[solo.id.number as usize], true)
        {
            return false;
        }
        modes = rest;
    }
    true
}

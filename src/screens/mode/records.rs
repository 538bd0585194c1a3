//! What is on a page of the records.

use alloc::string::String;

use gba::draw::Image;
use logic::level::LevelList;
use logic::profile::{Profile, TableId};
use logic::save::Tally;

use crate::screens::versus::VersusGame;

pub enum Page {
    /// Its title is the mode's label.
    Scores {
        /// At most two: Up and Down turn the first, and SELECT the second.
        filters: &'static [Filter],
        /// The table for these positions of the filters.
        table: fn([usize; 2], &Profile) -> Table,
        /// What stands on the steps, in 16 by 16 pictures. There are at least five.
        produce: &'static [Image],
    },
    /// Two columns of counts.
    Counts { title: &'static str, columns: &'static [Column] },
    /// The matches won and lost at each of these games.
    Matches { games: &'static [&'static VersusGame] },
}

/// Chooses among a page's tables.
pub struct Filter {
    pub name: &'static str,
    /// With only one, it is not offered.
    pub positions: fn(&Profile) -> usize,
    pub start: fn(&Profile) -> usize,
}

pub struct Table {
    pub id: TableId,
    pub caption: String,
    /// A score from one of these is shown with that level's number.
    pub numbered: LevelList,
}

impl Table {
    pub fn new(id: TableId, caption: String) -> Self {
        Self { id, caption, numbered: LevelList::EMPTY }
    }
}

/// Counts that belong together, under a picture.
pub struct Group {
    pub picture: &'static Image,
    pub counts: &'static [(&'static str, Tally)],
}

pub type Column = &'static [&'static Group];

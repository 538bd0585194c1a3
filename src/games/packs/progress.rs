//! How much of a pack has been solved. A pack may have thousands of levels, so they are counted over several frames.

use logic::level::{Level, LevelKind, LevelList};
use logic::profile::Profile;

pub const LEVELS_A_FRAME: usize = 48;

pub struct Progress {
    pack: LevelList,
    counted: usize,
    pub solved: usize,
    pub sets: usize,
}

impl Progress {
    pub fn of(pack: LevelList) -> Self {
        Self { pack, counted: 0, solved: 0, sets: 0 }
    }

    pub fn is_counted(&self) -> bool {
        self.counted == self.pack.len()
    }

    /// Counts up to so many more levels, and says how many those were.
    pub fn count(&mut self, most: usize, save: &Profile) -> usize {
        let first = self.counted;
        for level in (first..first + most).map_while(|index| Level::at(self.pack, index)) {
            self.counted += 1;
            self.sets += usize::from(level.kind() == LevelKind::Set);
            self.solved += usize::from(save.best(level.id()).is_some());
        }
        self.counted - first
    }

    /// The levels that can be solved.
    pub fn puzzles(&self) -> usize {
        self.pack.len() - self.sets
    }
}

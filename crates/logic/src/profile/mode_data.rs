//! What is kept of each solo mode. Nothing here knows which modes there are.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Profile, Replay, Saved, Table};
use crate::level::{FindLevel, LevelId};
use crate::replay::Which;
use crate::save::Tallies;

/// Stands for a solo mode in the save. No two modes share a number, and none ever changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeId {
    /// Under 48.
    pub number: u8,
    /// It is saved too, so that the tool can name a mode that it has never heard of.
    pub name: &'static str,
}

impl ModeId {
    /// The levels of every added pack are kept under this one, whichever mode plays them. So they leave the waiting
    /// games, the bookmarks and the records of the cartridge's own levels alone.
    pub const PACKS: Self = Self { number: 10, name: "packs" };
}

/// What a mode's finished games have left. It is one record, so that a game is counted exactly once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// That of its [`ModeId`].
    pub name: String,
    /// The serial number of the last game that has ended for good, from 1.
    pub games: u32,
    /// Of the games that have ended.
    pub counts: Tallies,
    /// The one that was begun last.
    pub last_level: Option<LevelId>,
    /// Only those that have a score.
    pub tables: Vec<Table>,
}

/// A game that can be continued.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// Of its snapshot, which is that of a [`Replay`].
    pub version: u8,
    /// It has ended if this is not above [`Standing::games`]: the power went before it could be removed.
    pub serial: u32,
    /// The game with the highest was played last.
    pub stamp: u32,
    /// Nothing in a mode that has no levels.
    pub level: Option<LevelId>,
    /// What it adds to the lifetime counts as it stands. Format 1 has added that to [`Profile::tallies`] already.
    pub counts: Option<Tallies>,
    /// The mode's own state, in postcard.
    pub snapshot: Vec<u8>,
}

/// All that the save has of a mode, for a reader that does not know the modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModeSummary<'a> {
    /// That of its [`ModeId`].
    pub number: u8,
    /// Its name, its tables and its counts.
    pub standing: &'a Standing,
    /// Whether this ROM has its level or not.
    pub waiting: Option<&'a Waiting>,
    /// It may be the best game too.
    pub last_game: Option<&'a Replay>,
    /// Nothing until a game has competed in a table.
    pub best_game: Option<&'a Replay>,
}

#[derive(Default)]
pub(super) struct ModeData {
    pub number: u8,
    pub standing: Saved<Standing>,
    pub waiting: Saved<Option<Waiting>>,
    /// The last game and the best, in either order. One replay serves while they are the same.
    pub replays: [Saved<Option<Replay>>; 2],
}

impl ModeData {
    pub fn waiting(&self) -> Option<&Waiting> {
        self.waiting.as_ref().filter(|waiting| waiting.serial > self.standing.games)
    }
}

impl Profile {
    pub(super) fn mode(&self, mode: ModeId) -> Option<&ModeData> {
        self.modes.iter().find(|data| data.number == mode.number)
    }

    pub(super) fn mode_numbered(&mut self, number: u8) -> &mut ModeData {
        let at = self.modes.binary_search_by_key(&number, |data| data.number).unwrap_or_else(|at| {
            self.modes.insert(at, ModeData { number, ..ModeData::default() });
            at
        });
        &mut self.modes[at]
    }

    pub(super) fn mode_mut(&mut self, mode: ModeId) -> &mut ModeData {
        let data = self.mode_numbered(mode.number);
        if data.standing.name.is_empty() {
            data.standing.edit().name = mode.name.into();
        }
        data
    }

    pub(super) fn standing(&self, mode: ModeId) -> Option<&Standing> {
        self.mode(mode).map(|data| &*data.standing)
    }

    /// The level that was begun last.
    pub fn last_level(&self, mode: ModeId) -> Option<LevelId> {
        self.standing(mode)?.last_level
    }

    /// Those that have been played, in the order of their numbers.
    pub fn modes(&self) -> impl Iterator<Item = ModeSummary<'_>> {
        self.modes.iter().map(|data| ModeSummary {
            number: data.number,
            standing: &data.standing,
            waiting: data.waiting(),
            last_game: data.replay(Which::Last).map(|(_, replay)| replay),
            best_game: data.replay(Which::Best).map(|(_, replay)| replay),
        })
    }

    /// A game whose level is not among `levels` stays in the save, and is offered again when its level is back.
    pub fn waiting(&self, mode: ModeId, levels: impl FindLevel) -> Option<&Waiting> {
        let waiting = self.mode(mode)?.waiting()?;
        waiting.level.is_none_or(|id| levels.find_level(id).is_some()).then_some(waiting)
    }

    /// The counts of all games that were ever played, the waiting ones included.
    pub fn lifetime(&self) -> Tallies {
        let mut sum = self.tallies.clone();
        for data in &self.modes {
            sum.merge(&data.standing.counts);
            data.waiting().iter().flat_map(|waiting| &waiting.counts).for_each(|counts| sum.merge(counts));
        }
        sum
    }

    /// Ends the mode's waiting game for good, if it has one. What it counted stays.
    pub fn discard_game(&mut self, mode: ModeId) {
        if let Some(waiting) = self.mode(mode).and_then(ModeData::waiting) {
            self.end_game(mode, waiting.serial, &waiting.counts.clone().unwrap_or_default());
        }
    }

    /// Makes way for a new game, and gives its serial number.
    pub(crate) fn begin_game(&mut self, mode: ModeId) -> u32 {
        self.discard_game(mode);
        self.mode_mut(mode).standing.games.saturating_add(1)
    }

    pub(crate) fn bookmark(&mut self, mode: ModeId, level: LevelId) {
        self.mode_mut(mode).standing.set(|standing| &mut standing.last_level, Some(level));
    }

    pub(crate) fn keep_game(
        &mut self,
        mode: ModeId,
        serial: u32,
        level: Option<LevelId>,
        counts: Tallies,
        snapshot: Vec<u8>,
    ) {
        let stamps = self.modes.iter().filter_map(ModeData::waiting).map(|waiting| waiting.stamp);
        let stamp = stamps.max().map_or(0, |stamp| stamp.saturating_add(1));
        *self.mode_mut(mode).waiting.edit() =
            Some(Waiting { version: Replay::VERSION, serial, stamp, level, counts: Some(counts), snapshot });
    }

    /// A game that has ended already is not counted again.
    pub(crate) fn end_game(&mut self, mode: ModeId, serial: u32, counts: &Tallies) {
        let data = self.mode_mut(mode);
        if serial > data.standing.games {
            let standing = data.standing.edit();
            standing.games = serial;
            standing.counts.merge(counts);
            data.waiting.take();
        }
    }
}

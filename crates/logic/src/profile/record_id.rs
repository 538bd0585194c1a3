//! The profile's records, and the key that each has in the store.

use save::{Key, Protection};
use serde::Serialize;

use super::bests::BUCKETS;
use super::encoding::Entry;
use super::mode_data::ModeData;
use super::{ModeId, Profile};
use crate::save::WORKSHOP_SLOTS;

/// It is there only while a format 1 save is being taken over.
pub(super) const MIGRATION_KEY: Key = 6;
const FIRST_WORKSHOP_KEY: Key = 16;
const FIRST_BESTS_KEY: Key = 32;
const FIRST_MODE_KEY: Key = 64;
const KEYS_PER_MODE: u8 = 4;

impl ModeId {
    /// The save has keys for the numbers below this.
    pub const NUMBERS: u8 = (Key::MAX - FIRST_MODE_KEY) / KEYS_PER_MODE + 1;
}

/// What a record is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RecordKind {
    /// With the preferences.
    Options,
    /// What was last chosen on the way into a game.
    Choices,
    /// Acorns, lessons seen, rivals beaten and deals emptied.
    Progress,
    /// Lifetime counts, and those of matches.
    Tallies,
    /// A mode's tables and counts.
    Scores,
    /// One mode's.
    WaitingGame,
    /// The round that was being edited.
    Draft,
    /// One slot's.
    WorkshopRound,
    /// A mode's last game, or its best.
    Replay,
    /// The save's own.
    Bookkeeping,
}

/// The last three are by the mode's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RecordId {
    Options,
    Choices,
    Preferences,
    Matches,
    Emptied,
    Milestones,
    Tallies,
    Draft,
    Workshop(u8),
    Bests(u8),
    Standing(u8),
    Waiting(u8),
    Replay { mode: u8, which: u8 },
}

impl RecordId {
    /// A key never changes, and is never given to another record.
    pub fn key(self) -> Key {
        let of_mode = |mode: u8| {
            assert!(mode < ModeId::NUMBERS, "the save has no keys for this mode's number");
            FIRST_MODE_KEY + mode * KEYS_PER_MODE
        };
        match self {
            Self::Options => 1,
            Self::Choices => 2,
            Self::Milestones => 3,
            Self::Tallies => 4,
            Self::Draft => 5,
            Self::Preferences => 7,
            Self::Matches => 8,
            Self::Emptied => 9,
            Self::Workshop(slot) => FIRST_WORKSHOP_KEY + slot,
            Self::Bests(bucket) => FIRST_BESTS_KEY + bucket,
            Self::Standing(mode) => of_mode(mode),
            Self::Waiting(mode) => of_mode(mode) + 1,
            Self::Replay { mode, which } => of_mode(mode) + 2 + which,
        }
    }

    /// Nothing for a key that only a later version knows.
    pub fn from_key(key: Key) -> Option<Self> {
        let among = |first: Key, count: usize| key.checked_sub(first).filter(|&it| usize::from(it) < count);
        if let Some(offset) = key.checked_sub(FIRST_MODE_KEY) {
            let mode = offset / KEYS_PER_MODE;
            return Some(match offset % KEYS_PER_MODE {
                0 => Self::Standing(mode),
                1 => Self::Waiting(mode),
                part => Self::Replay { mode, which: part - 2 },
            });
        }
        let singles = [
            Self::Options,
            Self::Choices,
            Self::Preferences,
            Self::Milestones,
            Self::Tallies,
            Self::Matches,
            Self::Emptied,
            Self::Draft,
        ];
        (singles.into_iter().find(|id| id.key() == key))
            .or(among(FIRST_WORKSHOP_KEY, WORKSHOP_SLOTS).map(Self::Workshop))
            .or(among(FIRST_BESTS_KEY, BUCKETS).map(Self::Bests))
    }

    pub fn kind(self) -> RecordKind {
        match self {
            Self::Options | Self::Preferences => RecordKind::Options,
            Self::Choices => RecordKind::Choices,
            Self::Milestones | Self::Emptied | Self::Bests(_) => RecordKind::Progress,
            Self::Tallies | Self::Matches => RecordKind::Tallies,
            Self::Draft => RecordKind::Draft,
            Self::Workshop(_) => RecordKind::WorkshopRound,
            Self::Standing(_) => RecordKind::Scores,
            Self::Waiting(_) => RecordKind::WaitingGame,
            Self::Replay { .. } => RecordKind::Replay,
        }
    }

    pub fn protection(self) -> Protection {
        if matches!(self, Self::Replay { .. }) { Protection::Checksum } else { Protection::Parity }
    }
}

impl Profile {
    pub(super) fn entry(&mut self, id: RecordId) -> &mut dyn Entry {
        match id {
            RecordId::Options => &mut self.options,
            RecordId::Choices => &mut self.choices,
            RecordId::Preferences => &mut self.preferences,
            RecordId::Milestones => &mut self.milestones,
            RecordId::Tallies => &mut self.tallies,
            RecordId::Matches => &mut self.matches,
            RecordId::Emptied => &mut self.emptied,
            RecordId::Draft => &mut self.draft,
            RecordId::Workshop(slot) => &mut self.workshop[usize::from(slot)],
            RecordId::Bests(bucket) => &mut self.bests[usize::from(bucket)],
            RecordId::Standing(mode) => &mut self.mode_numbered(mode).standing,
            RecordId::Waiting(mode) => &mut self.mode_numbered(mode).waiting,
            RecordId::Replay { mode, which } => &mut self.mode_numbered(mode).replays[usize::from(which)],
        }
    }

    /// Asked in every frame, so it has no branches to speak of.
    fn is_any_dirty(&self) -> bool {
        let Self {
            options,
            choices,
            preferences,
            milestones,
            tallies,
            matches,
            emptied,
            workshop,
            draft,
            bests,
            modes,
            ..
        } = self;
        let of_mode = |ModeData { standing, waiting, replays: [first, second], .. }: &ModeData| {
            standing.is_dirty | waiting.is_dirty | first.is_dirty | second.is_dirty
        };
        (options.is_dirty | choices.is_dirty | milestones.is_dirty | tallies.is_dirty | draft.is_dirty)
            | (preferences.is_dirty | matches.is_dirty | emptied.is_dirty)
            | workshop.iter().fold(false, |any, it| any | it.is_dirty)
            | bests.iter().fold(false, |any, it| any | it.is_dirty)
            | modes.iter().any(of_mode)
    }

    /// The record to write next. A cut may come between any two, so what is earned goes before what earned it
    /// is forgotten: a made round before its draft, acorns before the standing that ends the game, and a new
    /// replay before the one that it outdoes.
    pub(super) fn first_dirty(&self) -> Option<RecordId> {
        if !self.is_any_dirty() {
            return None;
        }
        let mode = |is_dirty: fn(&ModeData) -> bool| self.modes.iter().find(|data| is_dirty(data));
        let replay = |is_new: bool| {
            self.modes.iter().find_map(|data| {
                let which = data.replays.iter().position(|it| it.is_dirty && it.is_some() == is_new)?;
                Some(RecordId::Replay { mode: data.number, which: which as u8 })
            })
        };
        (self.workshop.iter().position(|it| it.is_dirty).map(|slot| RecordId::Workshop(slot as u8)))
            .or_else(|| self.bests.iter().position(|it| it.is_dirty).map(|it| RecordId::Bests(it as u8)))
            .or(self.milestones.is_dirty.then_some(RecordId::Milestones))
            .or(self.emptied.is_dirty.then_some(RecordId::Emptied))
            .or_else(|| mode(|it| it.standing.is_dirty).map(|data| RecordId::Standing(data.number)))
            .or_else(|| mode(|it| it.waiting.is_dirty).map(|data| RecordId::Waiting(data.number)))
            .or(self.draft.is_dirty.then_some(RecordId::Draft))
            .or(self.options.is_dirty.then_some(RecordId::Options))
            .or(self.choices.is_dirty.then_some(RecordId::Choices))
            .or(self.preferences.is_dirty.then_some(RecordId::Preferences))
            .or(self.tallies.is_dirty.then_some(RecordId::Tallies))
            .or(self.matches.is_dirty.then_some(RecordId::Matches))
            .or_else(|| replay(true))
            .or_else(|| replay(false))
    }
}

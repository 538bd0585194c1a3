//! All that the cartridge remembers, as the game sees it. `docs/saves.md` describes how it is stored.

mod bests;
mod emptied;
mod encoding;
mod matches;
mod migration;
mod mode_data;
mod preferences;
mod record_id;
mod replays;
mod saved;
mod scores;
mod storage;
mod workshop;
mod workshop_round;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub use bests::{LevelBest, ListProgress};
pub use emptied::EmptiedDeals;
pub use matches::{MatchCount, Matches};
pub use migration::released_place;
pub use mode_data::{ModeId, ModeSummary, Standing, Waiting};
pub use preferences::{CartloadPreferences, Preferences};
pub use record_id::RecordKind;
pub use replays::Replay;
pub use save::Step;
pub use saved::Saved;
pub use scores::{DealName, Marks, Owner, Rank, Score, Table, TableId};
use serde::{Deserialize, Serialize};
pub use storage::{SlotTrouble, Troubles};
pub use workshop::{SlotState, round_from_code, round_from_code_in_steps};
pub use workshop_round::{WorkshopDraft, WorkshopRound};

use crate::Rng;
use crate::replay::Tape;
use crate::save::{Choices, Options, Tallies, WORKSHOP_SLOTS};

/// What has been shown or unlocked once and for all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Milestones {
    /// A bit for each lesson and scene. It is stored as a varint, so it can grow wider.
    pub lessons_seen: u128,
    /// At Duel and at Side by side.
    pub rivals_beaten: [u8; 2],
    /// A bit for each [`Character`](crate::Character) who has been beaten on a visit.
    pub visitors_beaten: u8,
    /// A bit for each [`Route`](crate::campaign::Route) whose opening has been announced.
    pub byways_told: u16,
    /// How many rounds of Seasons were open in the format 1 save that this one comes from. They stay open.
    pub released_rounds_open: u8,
    /// The acorns at the last call at the bandstand. What more of them have opened since is news.
    pub acorns_told: u16,
}

/// The whole save, in RAM. [`Self::load`] fills it, and [`Self::step`] writes what has changed.
#[derive(Default)]
pub struct Profile {
    /// What the Options screen sets.
    pub options: Saved<Options>,
    /// What was last chosen on the way into a game.
    pub choices: Saved<Choices>,
    /// The options and choices that format 1 has no room for.
    pub preferences: Saved<Preferences>,
    /// Lessons seen, and rivals beaten.
    pub milestones: Saved<Milestones>,
    /// The counts of two-player matches.
    pub matches: Saved<Matches>,
    /// The marks on Cider Press's deals.
    pub emptied: Saved<EmptiedDeals>,
    /// What no solo mode counts. [`Self::lifetime`] has the sum.
    pub tallies: Saved<Tallies>,
    /// By slot. Change one with [`Self::put_round`], which minds the draft.
    pub workshop: [Saved<Option<WorkshopRound>>; WORKSHOP_SLOTS],
    /// The round that was being edited, which outlives a power cut.
    pub draft: Saved<Option<WorkshopDraft>>,
    bests: [Saved<bests::Bucket>; bests::BUCKETS],
    /// Of each solo mode that has been played, whether this ROM has it or not.
    modes: Vec<mode_data::ModeData>,
    /// Nothing until it has been loaded.
    storage: Option<Box<storage::Storage>>,
    /// The solo game that was begun last, as it is taken down for its replay. It is not saved.
    pub(crate) tape: Box<Tape>,
    /// That game's mode and serial number.
    pub(crate) taped_game: Option<(ModeId, u32)>,
}

impl Profile {
    /// For a deal that is left to chance. These are counted, since `rng` can be the same after each power-on.
    pub fn new_seed(&mut self, rng: &mut Rng) -> u32 {
        rng.next_u32().wrapping_add(self.tallies.edit().count_deal())
    }
}

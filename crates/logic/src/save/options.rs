use serde::{Deserialize, Serialize};

use super::Record;
use crate::bough::{AimSpeed, Pace};
use crate::cartload::{self, Mode};
use crate::keys::{KeyMap, Repeat};
use crate::press::Deal;

/// How much of a shot's way Bough shows before it is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guide {
    /// Only the sling shows the aim.
    Off,
    /// The start of the way.
    Short,
    /// With the landing cell.
    #[default]
    Full,
}

/// The games, each of which has its own buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controlled {
    /// With Duel.
    Bough,
    /// With Parcels and Side by side.
    Cartload,
    /// With Vintages.
    Press,
}

/// What the Options screen sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// From 0 to [`Options::LOUDEST`].
    pub music: u8,
    /// Their volume, from 0 to [`Options::LOUDEST`].
    pub effects: u8,
    /// The Full one rules out a gold leaf.
    pub guide: Guide,
    /// Of Bough's sling.
    pub aim_speed: AimSpeed,
    /// How a held button repeats in a game. Menus have their own.
    pub repeat: Repeat,
    /// By [`Controlled`].
    pub key_maps: [KeyMap; 3],
    /// Lighter shades, for a screen without a light.
    pub bright: bool,
    /// No shaking, drifting sky or weather.
    pub less_motion: bool,
    /// Without a press, until the console sleeps. Zero is never.
    pub idle_minutes: u8,
    /// A bough that never sinks.
    pub gentle: bool,
}

impl Options {
    /// The top volume. Zero is silence.
    pub const LOUDEST: u8 = 4;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music: 3,
            effects: 3,
            guide: Guide::default(),
            aim_speed: AimSpeed::default(),
            repeat: cartload::DEFAULT_REPEAT,
            key_maps: [KeyMap::default(); 3],
            bright: false,
            less_motion: false,
            idle_minutes: 5,
            gentle: false,
        }
    }
}

impl Record for Options {
    fn is_possible(&self) -> bool {
        self.music.max(self.effects) <= Self::LOUDEST
            && (1..=60).contains(&self.repeat.delay)
            && (1..=30).contains(&self.repeat.interval)
            && self.key_maps.iter().all(KeyMap::is_possible)
            && self.idle_minutes <= 60
    }
}

/// What was last chosen on the way into a game. An index that this ROM does not have stands for the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Format 1's bookmark in Seasons. A profile has [`last_level`](crate::profile::Profile::last_level).
    pub round: u8,
    /// The same in Riddles.
    pub riddle: u8,
    /// An index into [`Pace::ALL`].
    pub pace: u8,
    /// The last plain one. A profile has [`cartload_goal`](crate::profile::Profile::cartload_goal).
    pub cartload_mode: Mode,
    /// An index into the ROM's sets.
    pub figure_set: u8,
    /// Cider Press's.
    pub deal: Deal,
    /// New scores are entered under these.
    pub initials: super::Initials,
}

impl Default for Choices {
    fn default() -> Self {
        let (cartload_mode, deal, initials) = Default::default();
        Self {
            round: 0,
            riddle: 0,
            pace: Pace::default() as u8,
            cartload_mode,
            figure_set: 0,
            deal,
            initials,
        }
    }
}

impl Record for Choices {
    fn is_possible(&self) -> bool {
        self.deal.is_offered() && self.initials.is_possible()
    }
}

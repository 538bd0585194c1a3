use serde::{Deserialize, Serialize};

use crate::bough::basket::Gift;
use crate::rivals::Rival;

/// Who holds the sling: Medlar, and then the rivals from the foot of the ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Character {
    /// Earns the conker.
    #[default]
    Medlar,
    /// Earns the thorn.
    Burr,
    /// Earns the honey.
    Tansy,
    /// Earns the coin.
    Sixpence,
    /// Earns the hoe.
    Loam,
    /// Earns the blossom.
    Vesper,
}

impl Character {
    /// Indexed by `character as usize`.
    pub const ALL: [Self; 6] =
        [Self::Medlar, Self::Burr, Self::Tansy, Self::Sixpence, Self::Loam, Self::Vesper];

    /// As the player reads it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Medlar => "Medlar",
            rival => Rival::ALL[rival as usize - 1].name(),
        }
    }

    /// What their basket earns.
    pub const fn gift(self) -> Gift {
        Gift::ALL[self as usize]
    }
}

impl From<Rival> for Character {
    fn from(rival: Rival) -> Self {
        Self::ALL[rival as usize + 1]
    }
}

/// Those who can be played. Medlar always can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharacterSet(u8);

impl CharacterSet {
    /// A bit for each, from Medlar's. Bits that stand for nobody are dropped.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & ((1 << Character::ALL.len()) - 1) | 1)
    }

    /// As [`Self::from_bits`] takes them.
    pub fn bits(self) -> u8 {
        self.0
    }

    /// Always true of Medlar.
    pub fn contains(self, character: Character) -> bool {
        self.0 >> character as u8 & 1 != 0
    }

    /// Whether there is anyone to choose besides Medlar.
    pub fn has_rivals(self) -> bool {
        self.0 != 1
    }

    /// The next one for a `step` of 1, or the one before for -1, round and round.
    pub fn after(self, from: Character, step: i32) -> Character {
        let count = Character::ALL.len() as i32;
        let away = |steps: i32| Character::ALL[(from as i32 + steps * step).rem_euclid(count) as usize];
        (1..=count).map(away).find(|&character| self.contains(character)).unwrap_or_default()
    }
}

use serde::{Deserialize, Serialize};

use crate::bough::basket::Gift;
use crate::rivals::Rival;

/// Who holds the sling: Medlar, and then the rivals from the foot of the ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Character {
    #[default]
    Medlar,
    Burr,
    Tansy,
    Sixpence,
    Loam,
    Vesper,
}

impl Character {
    pub const ALL: [Self; 6] =
        [Self::Medlar, Self::Burr, Self::Tansy, Self::Sixpence, Self::Loam, Self::Vesper];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Medlar => "Medlar",
            rival => Rival::ALL[rival as usize - 1].name(),
        }
    }

    pub const fn gift(self) -> Gift {
        Gift::ALL[self as usize]
    }
}

impl From<Rival> for Character {
    fn from(rival: Rival) -> Self {
        Self::ALL[rival as usize + 1]
    }
}

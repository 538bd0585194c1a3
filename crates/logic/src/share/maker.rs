//! Who has made a shared round, and the shots to beat.

use serde::{Deserialize, Serialize};

use crate::save::Initials;

/// The default says nothing, as a code of the first version does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maker {
    pub initials: Option<Initials>,
    /// The fewest in which they have won the round. At least 1.
    pub shots: Option<u16>,
}

impl Maker {
    pub(crate) fn is_possible(&self) -> bool {
        self.initials.is_none_or(|initials| initials.is_possible()) && self.shots != Some(0)
    }
}

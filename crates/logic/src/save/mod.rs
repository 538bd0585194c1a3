//! Save format 1, which release 0.1.0 wrote, and the values that today's [`profile`](crate::profile) shares with it.
//!
//! The game still uses [`Options`], [`Choices`], [`Tallies`] and [`Initials`], whose layouts must therefore stay. The
//! rest serves the migration and the tool. `docs/save-migration.md` describes the format.

mod copy;
mod data;
mod journey;
mod kept;
mod map;
mod memory;
mod options;
mod records;
mod store;
mod suspended;
mod workshop;

pub(crate) use copy::CRC;
pub use copy::has_any_record;
pub use data::{Levels, SaveData};
pub use journey::{Journey, Tallies, Tally};
pub use kept::Kept;
pub use map::{SAVE_BYTES, Slot, SlotSet};
pub use memory::Memory;
pub(crate) use memory::write_and_check;
pub use options::{Choices, Controlled, Guide, Options};
pub use records::{Best, Contest, Initials, PLACES, Records, SCORED_SETS};
pub use store::{Record, Store, Troubles};
pub use suspended::{InHand, RiddleInHand, RoundInHand, Solo, Suspended};
pub(crate) use workshop::Packed;
pub use workshop::{Draft, Made, WORKSHOP_SLOTS};

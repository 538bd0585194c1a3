//! One keyed store of bytes over a cartridge's SRAM or flash. It knows nothing of the game.
//!
//! A record is replaced or removed as a whole, whenever the power is cut. The work is done in steps that are
//! short enough to share a frame with a game. `docs/save-store.md` describes the format.
//!
//! ```
//! use boughfall_save::{ChipKind, Model, Protection, Step, Store};
//!
//! let mut chip = Model::blank(ChipKind::Flash64);
//! let mut store = Store::open(&mut chip);
//! store.write(7, b"medlar".to_vec(), Protection::Parity).unwrap();
//! while store.step(&mut chip) != Step::Idle {}
//!
//! assert_eq!(Store::open(&mut chip).read(&mut chip, 7).unwrap(), b"medlar");
//! ```
//!
//! The chip's size bounds the heap: a few bytes for each page, the record that is being written, and while the
//! store opens, all records.
#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod chip;
mod index;
mod model;
mod page;
mod page_set;
mod record;
mod scan;
mod space;
mod store;
mod writer;

pub use chip::{Chip, ChipKind, SECTOR_BYTES};
pub use model::Model;
pub use page::{Key, LONGEST_RECORD, PAGE_BYTES, Protection};
pub use record::ReadError;
pub use scan::Contents;
pub use space::CAPACITY_PAGES;
pub use store::{NoRoom, Step, Store};

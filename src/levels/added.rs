//! The packs that the tool has added to the ROM.

use alloc::vec::Vec;

use agb::external::once_cell::sync::Lazy;
use logic::level::{DamagedPack, Level, LevelId, LevelKind, LevelList, MAX_PACKS, Pack};

pub type AddedPack = Result<LevelList, DamagedPack>;

static PACKS: Lazy<Vec<AddedPack>> =
    Lazy::new(|| Pack::all_in(gba::appendix::words()).take(MAX_PACKS).collect());

pub fn packs() -> &'static [AddedPack] {
    &PACKS
}

pub fn sound_packs() -> impl Iterator<Item = LevelList> {
    packs().iter().flatten().copied()
}

/// A level that can be won, from the first pack that has it.
pub fn find(id: LevelId) -> Option<Level> {
    sound_packs().find_map(|pack| Level::find(pack, id)).filter(|level| level.kind() != LevelKind::Set)
}

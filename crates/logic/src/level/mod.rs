//! Levels as a ROM stores them: in packs, which are read in place. `docs/packs.md` has the layout.

mod id;
mod pack;
mod stored;

use serde::de::DeserializeOwned;

pub use id::LevelId;
pub use pack::{DamagedPack, MAX_LEVELS, MAX_PACKS, MAX_SETS, Pack, PackName};
pub use stored::{LevelKind, Outline, StoredLevel};

/// Who has made a round or a pack, in the game's font.
pub type Author = heapless::String<MAX_AUTHOR>;
const MAX_AUTHOR: usize = 24;

/// A mode's levels in the ROM, in the order in which they are offered.
pub type LevelList = Pack<'static>;

/// Where a saved game or a replay looks for its level: in one list, or by a function that knows several.
pub trait FindLevel {
    /// Nothing if this ROM has no such level.
    fn find_level(&self, id: LevelId) -> Option<Level>;
}

impl FindLevel for LevelList {
    fn find_level(&self, id: LevelId) -> Option<Level> {
        Level::find(*self, id)
    }
}

impl FindLevel for fn(LevelId) -> Option<Level> {
    fn find_level(&self, id: LevelId) -> Option<Level> {
        self(id)
    }
}

/// One level of a list.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    list: LevelList,
    index: usize,
}

/// The same place in the same list, which two copies of a level have not.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.list.words(), other.list.words()) && self.index == other.index
    }
}

impl Level {
    /// From 0. Nothing beyond the end of the list.
    pub fn at(list: LevelList, index: usize) -> Option<Self> {
        (index < list.len()).then_some(Self { list, index })
    }

    /// In the list's order.
    pub fn all(list: LevelList) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..list.len()).map(move |index| Self { list, index })
    }

    /// Of several that play the same, the first.
    pub fn find(list: LevelList, id: LevelId) -> Option<Self> {
        list.index_of(id).map(|index| Self { list, index })
    }

    /// It is read from the index, so the level is not unpacked.
    pub fn id(self) -> LevelId {
        self.list.id_at(self.index)
    }

    /// It says which type [`Self::read`] gives.
    pub fn kind(self) -> LevelKind {
        self.list.kind_at(self.index)
    }

    /// From 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// Nothing for one of the cartridge's own levels, whose lists have no names.
    pub fn added_pack(self) -> Option<LevelList> {
        Some(self.list).filter(|list| list.has_name())
    }

    /// The one to play after it. A figure set cannot be won, so it is passed over.
    pub fn next(self) -> Option<Self> {
        let mut later = (self.index + 1..self.list.len()).map(|index| Self { index, ..self });
        later.find(|level| level.kind() != LevelKind::Set)
    }

    /// This is quick, while [`Self::read`] takes a good part of a frame.
    pub fn outline(self) -> Outline<'static> {
        self.list.outline_at(self.index)
    }

    /// The moves of a replay that wins a round, or the start of one that earns a vintage's gold. It may be empty.
    pub fn proof(self) -> &'static [u8] {
        self.parts().proof
    }

    /// # Panics
    /// If the level is of another kind.
    pub fn read<T: DeserializeOwned>(self) -> T {
        decode(self.parts().level)
    }

    fn parts(self) -> stored::Parts<'static> {
        self.list.parts_at(self.index)
    }
}

fn decode<'a, T: serde::Deserialize<'a>>(bytes: &'a [u8]) -> T {
    postcard::from_bytes(bytes).expect("a sound pack holds what its index says")
}

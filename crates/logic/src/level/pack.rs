//! A pack in memory: a header, an index and the levels' bodies, in 32-bit words.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use super::stored::Parts;
use super::{Author, LevelId, LevelKind, MAX_AUTHOR, Outline, StoredLevel, decode};
use crate::is_in_font;

/// This and the next two are for all that is added to one ROM.
pub const MAX_PACKS: usize = 64;
/// Of every kind together.
pub const MAX_LEVELS: usize = 5_000;
/// The save has one byte for the set that was chosen last.
pub const MAX_SETS: usize = 200;

/// At most 32 characters of the game's font.
pub type PackName = heapless::String<MAX_NAME>;
const MAX_NAME: usize = 32;

/// It changes with the layout, and with the encoding of any type that a pack holds.
const VERSION: u8 = 1;
/// No name has its first byte.
const MARK: [u32; 2] = [u32::from_le_bytes(*b"\xB0UGH"), u32::from_le_bytes([b'P', b'A', b'K', VERSION])];

// The header, in words.
const CHECKSUM: usize = 2;
const LENGTH: usize = 3;
const COUNT: usize = 4;
const NAME: Range<usize> = 5..5 + MAX_NAME / 4;
const AUTHOR: Range<usize> = NAME.end..NAME.end + MAX_AUTHOR / 4;
const HEADER: usize = AUTHOR.end;

// The words of a level's entry in the index.
const ID: usize = 0;
/// Its body's offset in bytes, above a byte for its kind.
const PLACE: usize = 1;
/// The index of the level that would stand here if they were sorted by identity.
const SORTED: usize = 2;
const ENTRY: usize = 3;

/// A list of levels with a name and an author. The cartridge's own lists have neither.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pack<'a>(&'a [u32]);

/// What lies where a pack should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamagedPack {
    /// As much of it as can be read.
    pub name: String,
}

impl<'a> Pack<'a> {
    /// For a mode that has no levels.
    pub const EMPTY: Pack<'static> = Pack(&[0; HEADER]);

    /// For words that [`Self::write`] has just given, or that are part of the program.
    pub const fn trusted(words: &'a [u32]) -> Self {
        Self(words)
    }

    /// The packs that lie one after another here. Damage to one costs no other: the next is found by its mark.
    pub fn all_in(mut words: &'a [u32]) -> impl Iterator<Item = Result<Self, DamagedPack>> {
        core::iter::from_fn(move || {
            let sound = Self::checked(words);
            let next_mark = || words.windows(2).skip(1).position(|pair| pair == MARK).map(|at| at + 1);
            let length = sound.map(|pack| pack.0.len()).or_else(next_mark).unwrap_or(words.len());
            let taken = words.split_off(..length).filter(|taken| !taken.is_empty())?;
            Some(sound.ok_or_else(|| DamagedPack::of(taken)))
        })
    }

    fn checked(words: &'a [u32]) -> Option<Self> {
        let pack = words.get(..*words.get(LENGTH)? as usize)?;
        let is_whole = pack.len() >= HEADER && pack.starts_with(&MARK);
        (is_whole && pack[CHECKSUM] == checksum(&pack[CHECKSUM + 1..])).then_some(Self(pack))
    }

    /// The words of a pack of at most [`MAX_LEVELS`].
    pub fn write(name: &PackName, author: &Author, levels: &[StoredLevel]) -> Vec<u32> {
        let mut sorted: Vec<_> = (0..levels.len()).collect();
        sorted.sort_by_key(|&index| levels[index].id);
        let (mut index, mut bodies) = (Vec::new(), Vec::new());
        for (level, sorted) in levels.iter().zip(sorted) {
            let offset = 4 * (HEADER + ENTRY * levels.len()) + bodies.len();
            index.extend([level.id.0, (offset as u32) << 8 | level.kind as u32, sorted as u32]);
            bodies.extend_from_slice(&level.body);
        }
        let mut words = [&MARK[..], &[0, 0, levels.len() as u32]].concat();
        for (bytes, end) in [(name.as_bytes(), NAME.end), (author.as_bytes(), AUTHOR.end)] {
            words.extend(bytemuck::pod_collect_to_vec::<u8, u32>(bytes));
            words.resize(end, 0);
        }
        words.extend(index.into_iter().chain(bytemuck::pod_collect_to_vec(&bodies)));
        words[LENGTH] = words.len() as u32;
        words[CHECKSUM] = checksum(&words[CHECKSUM + 1..]);
        words
    }

    /// A list without a name, as a ROM has its own. Its memory is never given back.
    pub fn leak(levels: impl IntoIterator<Item = StoredLevel>) -> Pack<'static> {
        Pack(Self::write(&PackName::new(), &Author::new(), &Vec::from_iter(levels)).leak())
    }

    /// The whole pack, as it lies in a ROM.
    pub fn words(self) -> &'a [u32] {
        self.0
    }

    /// Empty for one of the cartridge's own lists.
    pub fn name(self) -> &'a str {
        text(&self.0[NAME])
    }

    pub(super) fn has_name(self) -> bool {
        self.0[NAME.start] != 0
    }

    /// It may be empty.
    pub fn author(self) -> &'a str {
        text(&self.0[AUTHOR])
    }

    /// In levels.
    pub const fn len(self) -> usize {
        self.0[COUNT] as usize
    }

    /// Whether it has no level.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// In the order of the levels.
    pub fn ids(self) -> impl Iterator<Item = LevelId> {
        self.index().iter().map(|entry| LevelId(entry[ID]))
    }

    /// In the order of the levels, none of which is unpacked.
    pub fn level_names(self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(move |index| self.outline_at(index).name)
    }

    /// How many of its levels are of this kind.
    pub fn count_of(self, kind: LevelKind) -> usize {
        self.index().iter().filter(|entry| entry[PLACE] as u8 == kind as u8).count()
    }

    fn index(self) -> &'a [[u32; ENTRY]] {
        &self.0[HEADER..].as_chunks().0[..self.len()]
    }

    pub(super) fn index_of(self, LevelId(id): LevelId) -> Option<usize> {
        let index = self.index();
        let first = index.partition_point(|entry| index[entry[SORTED] as usize][ID] < id);
        Some(index.get(first)?[SORTED] as usize).filter(|&found| index[found][ID] == id)
    }

    pub(super) fn id_at(self, index: usize) -> LevelId {
        LevelId(self.0[HEADER + ENTRY * index + ID])
    }

    pub(super) fn kind_at(self, index: usize) -> LevelKind {
        LevelKind::ALL[usize::from(self.0[HEADER + ENTRY * index + PLACE] as u8)]
    }

    pub(super) fn parts_at(self, index: usize) -> Parts<'a> {
        decode(&bytemuck::cast_slice(self.0)[self.0[HEADER + ENTRY * index + PLACE] as usize >> 8..])
    }

    pub(super) fn outline_at(self, index: usize) -> Outline<'a> {
        decode(self.parts_at(index).outline)
    }
}

impl fmt::Debug for Pack<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Pack({:?}, {} levels)", self.name(), self.len())
    }
}

impl DamagedPack {
    fn of(words: &[u32]) -> Self {
        let bytes: &[u8] = bytemuck::cast_slice(words.get(NAME).unwrap_or_default());
        let shown = |&byte: &u8| Some(char::from(byte)).filter(|&it| is_in_font(it)).unwrap_or('?');
        // A zero byte may be damage, but two are the end.
        let length = bytes.windows(2).position(|pair| pair == [0, 0]).unwrap_or(bytes.len());
        Self { name: if length == 0 { "?".into() } else { bytes[..length].iter().map(shown).collect() } }
    }
}

/// Filled up with zeros.
fn text(words: &[u32]) -> &str {
    str::from_utf8(bytemuck::cast_slice(words)).unwrap_or_default().trim_end_matches('\0')
}

/// Every pack is checked at each start, and the console is too slow for a CRC, which goes byte by byte. Each step here
/// is one-to-one, so damage within one word always shows.
fn checksum(words: &[u32]) -> u32 {
    const ODD: u32 = 0x9E37_79B9;
    words.iter().fold(ODD, |sum, &word| (sum.rotate_left(13) ^ word).wrapping_mul(ODD))
}

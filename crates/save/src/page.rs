//! A page: one piece of one version of a record. It describes itself, so it may lie anywhere on any chip.

use crc::{CRC_32_ISCSI, Crc, Table};

use crate::Chip;

/// With its checksum and header, which leave 52 for its share of a record.
pub const PAGE_BYTES: usize = 64;
/// The checksum covers all that follows it.
const CHECKSUM_BYTES: usize = 4;
/// Sequence number (4), key, index, length and protection (2).
const HEADER_BYTES: usize = 8;
pub const PAYLOAD_BYTES: usize = PAGE_BYTES - CHECKSUM_BYTES - HEADER_BYTES;
/// A page's index is a byte, and the parity page needs one too.
pub const LONGEST_RECORD: usize = u8::MAX as usize * PAYLOAD_BYTES;
/// What flash holds where nothing has been written.
pub const ERASED: u8 = 0xFF;
/// In the header's length.
const HAS_PARITY: u16 = 1 << 15;

/// Not the CRC-32 of format 1, some of whose records would pass for pages. Its large table opens a
/// full save a frame sooner.
static CRC: Crc<u32, Table<16>> = Crc::<u32, Table<16>>::new(&CRC_32_ISCSI);

/// Names a record. Key 0 is the store's own.
pub type Key = u8;
/// Where a page lies, counted in pages.
pub type Place = u16;
pub type Payload = [u8; PAYLOAD_BYTES];

pub fn address(place: Place) -> usize {
    usize::from(place) * PAGE_BYTES
}

/// What a record spends on surviving damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    /// Damage is noticed, and loses the record.
    Checksum,
    /// One more page, from which any one ruined page is worked out again.
    Parity,
}

impl Protection {
    /// The pages that a record of this many bytes takes.
    pub fn pages_for(self, length: usize) -> usize {
        length.div_ceil(PAYLOAD_BYTES).max(1) + self.spare_pages()
    }

    pub(crate) fn spare_pages(self) -> usize {
        usize::from(self == Self::Parity)
    }
}

/// What all pages of one version of a record have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    /// Counts all writes to the store, from 1.
    pub sequence: u32,
    pub key: Key,
    pub length: u16,
    pub protection: Protection,
}

impl Version {
    pub fn pages(self) -> usize {
        self.protection.pages_for(self.length.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub version: Version,
    pub index: u8,
}

/// What a look at a page's header shows, without the cost of its checksum.
pub enum Glance {
    Erased,
    Foreign,
    Plausible(Header),
}

impl Glance {
    pub fn at(chip: &mut dyn Chip, place: Place) -> Self {
        let mut bytes = [0; HEADER_BYTES];
        chip.read(address(place) + CHECKSUM_BYTES, &mut bytes);
        let [a, b, c, d, key, index, low, high] = bytes;
        let (sequence, field) = (u32::from_le_bytes([a, b, c, d]), u16::from_le_bytes([low, high]));
        if (sequence, field) == (u32::MAX, u16::MAX) {
            return Self::Erased;
        }
        let length = field & !HAS_PARITY;
        let is_too_far_on = usize::from(index) * PAYLOAD_BYTES > usize::from(length) + PAYLOAD_BYTES;
        if sequence == 0 || usize::from(length) > LONGEST_RECORD || is_too_far_on {
            return Self::Foreign;
        }
        let protection = if field & HAS_PARITY == 0 { Protection::Checksum } else { Protection::Parity };
        Self::Plausible(Header { version: Version { sequence, key, length, protection }, index })
    }
}

/// Aligned, so that the console copies it by words.
#[derive(Clone, PartialEq, Eq)]
#[repr(align(4))]
pub struct Page(pub [u8; PAGE_BYTES]);

impl Page {
    pub const BLANK: Self = Self([ERASED; PAGE_BYTES]);

    /// A short payload is filled up with bytes that cost flash nothing to write.
    pub fn new(Header { version, index }: Header, payload: &[u8]) -> Self {
        let parity = if version.protection == Protection::Parity { HAS_PARITY } else { 0 };
        let ([a, b, c, d], [low, high]) =
            (version.sequence.to_le_bytes(), (version.length | parity).to_le_bytes());
        let mut page = Self::BLANK;
        let (checksum, rest) = page.0.split_at_mut(CHECKSUM_BYTES);
        rest[..HEADER_BYTES].copy_from_slice(&[a, b, c, d, version.key, index, low, high]);
        rest[HEADER_BYTES..][..payload.len()].copy_from_slice(payload);
        checksum.copy_from_slice(&CRC.checksum(rest).to_le_bytes());
        page
    }

    pub fn read(chip: &mut dyn Chip, place: Place) -> Self {
        let mut page = Self::BLANK;
        chip.read(address(place), &mut page.0);
        page
    }

    pub fn is_whole(&self) -> bool {
        let (checksum, rest) = self.0.split_at(CHECKSUM_BYTES);
        checksum == CRC.checksum(rest).to_le_bytes()
    }

    pub fn payload(&self) -> &[u8] {
        &self.0[PAGE_BYTES - PAYLOAD_BYTES..]
    }

    /// The payloads of a record's pages, the parity page's among them, cancel out.
    pub fn add_to_parity(&self, parity: &mut Payload) {
        parity.iter_mut().zip(self.payload()).for_each(|(sum, byte)| *sum ^= byte);
    }
}

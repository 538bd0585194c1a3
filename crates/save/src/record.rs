//! One version of a record: where its pages lie, and how they are read.

use alloc::vec::Vec;
use core::fmt;

use crate::Chip;
use crate::page::{Header, PAYLOAD_BYTES, Page, Place, Version};

/// Why a key gives no bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It was never written, or it was removed.
    Absent,
    /// It was written, and is damaged beyond repair.
    Ruined,
    /// Flash is erasing. Ask again in a later frame.
    Busy,
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Absent => "there is no such record",
            Self::Ruined => "the record is damaged",
            Self::Busy => "the save chip is erasing",
        })
    }
}

impl core::error::Error for ReadError {}

pub struct Record {
    pub version: Version,
    /// By index. There is none for a page that is ruined, or not yet written.
    pub places: Vec<Option<Place>>,
}

impl Record {
    pub fn without_pages(version: Version) -> Self {
        Self { version, places: alloc::vec![None; version.pages()] }
    }

    pub fn can_be_read(&self) -> bool {
        self.places.iter().filter(|place| place.is_none()).count() <= self.version.protection.spare_pages()
    }

    pub fn header(&self, index: usize) -> Header {
        Header { version: self.version, index: index as u8 }
    }

    /// Works a page out from all the others.
    pub fn rebuild_page(&self, chip: &mut dyn Chip, index: usize) -> Option<Page> {
        if self.version.protection.spare_pages() == 0 {
            return None;
        }
        let mut payload = [0; PAYLOAD_BYTES];
        for other in (0..self.places.len()).filter(|&other| other != index) {
            self.read_page(chip, other)?.add_to_parity(&mut payload);
        }
        Some(Page::new(self.header(index), &payload))
    }

    fn read_page(&self, chip: &mut dyn Chip, index: usize) -> Option<Page> {
        Some(Page::read(chip, self.places[index]?)).filter(Page::is_whole)
    }

    pub fn read(&self, chip: &mut dyn Chip) -> Result<Vec<u8>, ReadError> {
        let length = usize::from(self.version.length);
        let mut bytes = Vec::with_capacity(length);
        for index in 0..length.div_ceil(PAYLOAD_BYTES) {
            let page = self.read_page(chip, index).or_else(|| self.rebuild_page(chip, index));
            let wanted = PAYLOAD_BYTES.min(length - bytes.len());
            bytes.extend_from_slice(&page.ok_or(ReadError::Ruined)?.payload()[..wanted]);
        }
        Ok(bytes)
    }
}

//! Cuts a record into pages, and puts one page on the chip in steps.

use alloc::vec::Vec;

use crate::Chip;
use crate::page::{ERASED, PAGE_BYTES, PAYLOAD_BYTES, Page, Payload, Place, Version, address};
use crate::record::Record;
use crate::space::{Space, Stream};

/// Flash takes about 700 cycles for each.
const FLASH_BYTES_A_STEP: usize = 12;
/// The places that may fail to take a page before the chip counts as broken.
const ATTEMPTS: u8 = 4;

/// A record on its way to the chip. It counts once its last page has read back.
pub struct RecordWriter {
    pub record: Record,
    bytes: Vec<u8>,
    parity: Payload,
    pub pages_given: usize,
}

impl RecordWriter {
    pub fn new(version: Version, bytes: Vec<u8>) -> Self {
        Self { record: Record::without_pages(version), bytes, parity: [0; _], pages_given: 0 }
    }

    pub fn next_page(&mut self) -> Option<Page> {
        let (index, pages) = (self.pages_given, self.record.places.len());
        if index == pages {
            return None;
        }
        self.pages_given += 1;
        let header = self.record.header(index);
        if index + header.version.protection.spare_pages() == pages {
            return Some(Page::new(header, &self.parity));
        }
        let rest = &self.bytes[index * PAYLOAD_BYTES..];
        let page = Page::new(header, &rest[..rest.len().min(PAYLOAD_BYTES)]);
        page.add_to_parity(&mut self.parity);
        Some(page)
    }
}

pub enum Progress {
    Unfinished,
    /// It has read back from here.
    Written(Place),
    /// Flash must be erased before it can go on.
    OutOfPages,
    Failed,
}

pub struct PageWriter {
    page: Page,
    /// Where it is going on flash, and how many bytes have gone.
    target: Option<(Place, usize)>,
    attempts: u8,
}

impl PageWriter {
    pub fn new(page: Page) -> Self {
        Self { page, target: None, attempts: 0 }
    }

    pub fn step(&mut self, chip: &mut dyn Chip, space: &mut Space, stream: Stream) -> Progress {
        let Some((place, done)) = self.target.take() else {
            let Some(place) = space.next_writable(stream) else { return Progress::OutOfPages };
            if !space.is_flash {
                chip.write(address(place), &self.page.0);
                return self.check(chip, place);
            }
            // Opening saw only its header, and a bit may have flipped since.
            self.target = (Page::read(chip, place) == Page::BLANK).then_some((place, 0));
            return Progress::Unfinished;
        };
        if self.page.0[done..].iter().all(|&byte| byte == ERASED) {
            return self.check(chip, place);
        }
        let end = PAGE_BYTES.min(done + FLASH_BYTES_A_STEP);
        chip.write(address(place) + done, &self.page.0[done..end]);
        self.target = Some((place, end));
        Progress::Unfinished
    }

    fn check(&mut self, chip: &mut dyn Chip, place: Place) -> Progress {
        if Page::read(chip, place) == self.page {
            return Progress::Written(place);
        }
        self.attempts += 1;
        if self.attempts < ATTEMPTS { Progress::Unfinished } else { Progress::Failed }
    }
}

use boughfall_save::{Chip, ChipKind, Model, PAGE_BYTES, ReadError, Step, Store};

use crate::bench::{Bench, Change, noise, write, write_unprotected};

/// The pages whose payload starts so.
fn pages_with(bench: &Bench, start: &[u8]) -> Vec<usize> {
    let pages = bench.chip.image().chunks(PAGE_BYTES).enumerate();
    pages.filter(|(_, page)| page[12..].starts_with(start)).map(|(place, _)| place * PAGE_BYTES).collect()
}

fn ruin(bench: &mut Bench, start: &[u8]) {
    let pages = pages_with(bench, start);
    assert!(!pages.is_empty());
    pages.into_iter().for_each(|address| bench.chip.image_mut()[address + 20] ^= 1);
}

#[test]
fn one_flipped_byte_anywhere_costs_a_protected_record_nothing() {
    for kind in ChipKind::ALL {
        let mut bench = Bench::well_used(kind);
        (5..25).for_each(|key| bench.make(Change::Remove(key)));
        let contents = bench.contents();
        // The second half of 128 KB is never read.
        for address in (0..kind.bytes()).filter(|&address| address < 64 << 10 || address % 61 == 0) {
            let bits = [0x01, 0x80, 0xFF][address % 3];
            bench.chip.image_mut()[address] ^= bits;
            let found = Store::open_and_read(&mut bench.chip).1;
            assert!(found.into_iter().eq(contents.clone()), "{kind:?} at {address}");
            bench.chip.image_mut()[address] ^= bits;
        }
    }
}

#[test]
fn the_next_write_mends_a_damaged_record() {
    for kind in ChipKind::ALL {
        let (mut bench, bytes) = (Bench::blank(kind), noise(200, 7));
        bench.make(write(1, 200, 7));
        for page in bytes.chunks(52) {
            ruin(&mut bench, page);
            assert_eq!(bench.store.read(&mut bench.chip, 1).as_ref(), Ok(&bytes));
            bench = bench.restarted();
            bench.make(write(2, 10, 0));
        }
        assert_eq!(bench.restarted().contents()[&1], Ok(bytes));
    }
}

#[test]
fn a_flip_after_a_cut_costs_at_most_the_last_write() {
    for kind in ChipKind::ALL {
        let mut bench = Bench::blank(kind);
        bench.make(write(1, 104, 1));
        // Both pages are written, and the parity is not.
        bench.chip.cut_power_after(2 * 64);
        bench.try_to_make(write(1, 104, 2)).unwrap();
        let mut bench = bench.restarted();
        assert_eq!(bench.contents()[&1], Ok(noise(104, 2)));
        ruin(&mut bench, &noise(52, 2));
        assert_eq!(bench.restarted().contents()[&1], Ok(noise(104, 1)));
    }
}

#[test]
fn a_ruined_record_is_told_from_one_that_was_never_written_until_it_is_removed() {
    for kind in ChipKind::ALL {
        let mut bench = Bench::blank(kind);
        bench.make(write(1, 200, 7));
        noise(104, 7).chunks(52).for_each(|page| ruin(&mut bench, page));
        let mut bench = bench.restarted();
        bench.make(write(3, 10, 0));
        let mut bench = bench.restarted();
        assert_eq!(bench.store.read(&mut bench.chip, 1), Err(ReadError::Ruined));
        assert_eq!(bench.store.read(&mut bench.chip, 2), Err(ReadError::Absent));
        bench.make(Change::Remove(1));
        assert_eq!(bench.restarted().store.keys().collect::<Vec<_>>(), [3]);
    }
}

#[test]
fn a_removed_record_does_not_stand_in_for_a_ruined_one() {
    for kind in ChipKind::ALL {
        let mut bench = Bench::blank(kind);
        for change in [write_unprotected(1, 30, 1), Change::Remove(1), write_unprotected(1, 30, 2)] {
            bench.make(change);
        }
        ruin(&mut bench, &noise(30, 2));
        assert_eq!(bench.restarted().contents()[&1], Err(ReadError::Ruined));
    }
}

#[test]
fn flipped_bytes_in_erased_flash_spoil_no_write() {
    for every in [64, 200, 4096] {
        let mut chip = Model::blank(ChipKind::Flash64);
        chip.image_mut().iter_mut().skip(40).step_by(every).for_each(|byte| *byte = 0x7F);
        let mut bench = Bench::switch_on(chip);
        for round in 0..300 {
            bench.make(write(1, 300, round));
            assert_eq!(bench.restarted().contents()[&1], Ok(noise(300, round)));
        }
    }
}

/// A chip with one cell that keeps its value.
struct Stuck(Model, usize);

impl Chip for Stuck {
    fn kind(&self) -> ChipKind {
        self.0.kind()
    }

    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        self.0.image_mut()[self.1] = 0xFF;
        self.0.read(address, bytes);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.0.write(address, bytes);
    }

    fn begin_erase(&mut self, sector: usize) {
        self.0.begin_erase(sector);
    }

    fn is_busy(&mut self) -> bool {
        self.0.is_busy()
    }
}

#[test]
fn a_page_that_does_not_read_back_goes_elsewhere() {
    for kind in ChipKind::ALL {
        let mut bench = Bench::blank(kind);
        bench.begin(write_unprotected(1, 200, 1)).unwrap();
        let mut chip = Stuck(bench.chip, 64 + 8);
        bench.store.finish(&mut chip);
        assert!(!bench.store.take_failure());
        assert_eq!(Bench::switch_on(chip.0).contents()[&1], Ok(noise(200, 1)));
    }
}

#[test]
fn a_chip_that_takes_nothing_is_reported_and_tried_again() {
    for kind in ChipKind::ALL {
        let zeroed = Bench::switch_on(Model::with_image(kind, &vec![0; kind.bytes()]));
        for mut bench in [Bench::well_used(kind), zeroed] {
            let contents = bench.contents();
            bench.chip.cut_power_after(0);
            for change in [write(1, 300, 1), Change::Clear, write(99, 1, 1)] {
                bench.try_to_make(change).unwrap();
                assert!(bench.store.take_failure() && bench.store.is_ready());
                assert!(bench.contents() == contents);
            }
            bench.chip.restart();
            bench.make(write(1, 300, 2));
            assert!(bench.restarted().contents() == write(1, 300, 2).applied_to(&contents));
        }
    }
}

#[test]
fn nothing_is_read_while_flash_erases() {
    let mut bench = Bench::well_used(ChipKind::Flash64);
    bench.begin(write(1, 5000, 1)).unwrap();
    while bench.store.step(&mut bench.chip) != Step::Waiting {}
    assert_eq!(bench.store.read(&mut bench.chip, 2), Err(ReadError::Busy));
}

//! One format for all chips, and whatever was on the chip before.

use boughfall_save::{ChipKind, Model, PAGE_BYTES, Step};

use crate::bench::{Bench, Change, noise, write};

#[test]
fn blank_memory_and_foreign_data_are_a_new_store() {
    for kind in ChipKind::ALL {
        let text = b"ANOTHER GAME\x01\0\0\0".repeat(kind.bytes() / 16);
        for image in [vec![], vec![0; kind.bytes()], noise(kind.bytes(), 5), text] {
            let mut bench = Bench::switch_on(Model::with_image(kind, &image));
            assert!(bench.store.is_new() && bench.contents().is_empty());
            bench.make(write(9, 700, 1));
            assert_eq!(bench.restarted().contents(), [(9, Ok(noise(700, 1)))].into());
            bench.make(Change::Clear);
            assert!(!bench.restarted().store.is_new());
        }
    }
}

#[test]
fn opening_writes_nothing_even_to_a_damaged_save() {
    for kind in ChipKind::ALL {
        let mut bench = Bench::well_used(kind);
        bench.chip.image_mut().iter_mut().step_by(999).for_each(|byte| *byte ^= 1);
        let mut opened = bench.restarted();
        assert_eq!(opened.store.step(&mut opened.chip), Step::Idle);
        assert_eq!(opened.chip.operations(), bench.chip.operations());
    }
}

#[test]
fn a_full_sram_save_goes_on_as_flash_however_it_is_padded() {
    let mut sram = Bench::well_used(ChipKind::Sram);
    while sram.store.free_pages() > 20 {
        sram.make(write(sram.store.keys().last().unwrap() + 1, 500, 3));
    }
    let contents = sram.contents();
    for kind in [ChipKind::Flash64, ChipKind::Flash128] {
        for padding in [vec![0; 32 << 10], vec![0xFF; 32 << 10], sram.chip.image().to_vec()] {
            let image = [sram.chip.image(), &padding, &padding, &padding].concat();
            let mut flash = Bench::switch_on(Model::with_image(kind, &image));
            assert!(flash.contents() == contents && flash.store.fits_sram());
            flash.make(write(1, 400, 0));
            (1..200).for_each(|round| flash.make(write(1, 400, round)));
            assert!(flash.restarted().contents() == write(1, 400, 199).applied_to(&contents));
        }
    }
    let mut flash = Bench::blank(ChipKind::Flash64);
    (0..60).for_each(|round| flash.make(write(1, 400, round)));
    assert!(!flash.store.fits_sram());
}

#[test]
fn a_full_flash_save_goes_on_as_sram() {
    let mut flash = Bench::well_used(ChipKind::Flash64);
    while flash.store.free_pages() > 20 {
        flash.make(write(flash.store.keys().last().unwrap() + 1, 500, 3));
    }
    assert!(!flash.store.fits_sram());
    let (contents, image) = (flash.contents(), flash.store.image_for_sram(&mut flash.chip));
    assert_eq!(image.len(), ChipKind::Sram.bytes());
    let mut sram = Bench::switch_on(Model::with_image(ChipKind::Sram, &image));
    assert!(sram.contents() == contents);
    sram.make(write(1, 400, 9));
    assert!(sram.restarted().contents() == write(1, 400, 9).applied_to(&contents));
}

#[test]
fn the_last_page_of_sram_is_left_to_the_driver() {
    assert_eq!(Bench::well_used(ChipKind::Sram).chip.image()[0x7FC0..], [0xFF; PAGE_BYTES]);
}

#[test]
fn reserved_addresses_are_left_alone_until_they_are_released() {
    for kind in ChipKind::ALL {
        let mut image = noise(32 << 10, 1);
        image[5000..5200].fill(0xFF);
        let mut bench = Bench::switch_on(Model::with_image(kind, &image));
        let free = bench.store.free_pages();
        bench.store.reserve(4990..9000);
        assert_eq!(bench.store.free_pages(), free - (9024 - 4928) / PAGE_BYTES);
        (0..600).for_each(|round| bench.make(write(1, 400, round)));
        assert_eq!(bench.chip.image()[4990..9000], image[4990..9000]);
        bench.store.release(4990..9000);
        (0..600).for_each(|round| bench.make(write(1, 400, round)));
        assert_ne!(bench.chip.image()[4990..9000], image[4990..9000]);
    }
}

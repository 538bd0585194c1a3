//! A million moves erase no sector more than 20,000 times.

use boughfall_save::{ChipKind, Protection, Store};

use crate::bench::{Bench, write};

const LARGEST_MOVE: usize = 650;

/// The erases of the most worn sector. The console is switched off after each hundred moves.
fn wear(moves: u32, length: usize, is_full: bool) -> u32 {
    let mut bench = Bench::blank(ChipKind::Flash64);
    bench.make(write(1, length, 0));
    let mut key = 1;
    while is_full && bench.store.free_pages() >= Protection::Parity.pages_for(length) + 8 {
        key += 1;
        bench.make(write(key, 250, 0));
        bench.make(write(1, length, 0));
    }
    for count in 0..moves {
        if count % 100 == 0 {
            bench.store = Store::open(&mut bench.chip);
        }
        bench.make(write(1, length, count));
    }
    let most = *bench.chip.erases().iter().max().unwrap();
    println!("{moves} moves of {length} bytes, full: {is_full}: at most {most} erases of a sector");
    most
}

#[test]
fn the_largest_moves_in_a_full_store_wear_it_slowly_enough() {
    assert!(wear(250_000, LARGEST_MOVE, true) <= 20_000 / 4);
}

#[test]
#[ignore = "it gives the figures in docs/save-store.md"]
fn a_million_moves_of_each_size() {
    for (length, is_full) in [120, 300, LARGEST_MOVE].into_iter().flat_map(|it| [(it, false), (it, true)]) {
        assert!(wear(1_000_000, length, is_full) <= 20_000);
    }
}

//! The store against a plain map, with restarts, cuts and flipped bytes in between.

use boughfall_save::{ChipKind, Model};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::bench::{Bench, Change, Contents, noise, write, write_unprotected};

#[derive(Clone, Copy, Debug)]
enum Mishap {
    None,
    /// The next change begins before flash has been tidied.
    Hurry,
    Restart,
    Cut(u64),
    Flip(usize),
}

fn changes(is_all_protected: bool) -> impl Strategy<Value = Change> {
    let long = if is_all_protected { write } else { write_unprotected };
    prop_oneof![
        120 => (1..40u8, 0..700usize, any::<u32>()).prop_map(|(key, length, seed)| write(key, length, seed)),
        40 => (40..52u8, 0..2700usize, any::<u32>()).prop_map(move |(key, length, seed)| long(key, length, seed)),
        20 => (1..52u8).prop_map(Change::Remove),
        1 => Just(Change::Clear),
    ]
}

fn mishaps() -> impl Strategy<Value = Mishap> {
    prop_oneof![
        Just(Mishap::None),
        Just(Mishap::Hurry),
        Just(Mishap::Restart),
        (0..1200u64).prop_map(Mishap::Cut),
        (0..64usize << 10).prop_map(Mishap::Flip),
    ]
}

fn run(kind: ChipKind, seed: u32, script: Vec<(Change, Mishap)>, has_flips: bool) {
    let mut bench = Bench::switch_on(Model::with_image(kind, &noise(seed as usize % kind.bytes(), seed)));
    let mut expected = Contents::new();
    for (change, mishap) in script {
        let operations = bench.chip.operations();
        if bench.begin(change).is_err() {
            continue;
        }
        let old = std::mem::take(&mut expected);
        expected = change.applied_to(&old);
        if let Mishap::Cut(operations) = mishap {
            bench.chip.cut_power_after(operations);
        }
        while !bench.store.is_ready() {
            bench.store.step(&mut bench.chip);
        }
        assert!(!bench.chip.has_power() || !bench.store.take_failure());
        match mishap {
            Mishap::Hurry => continue,
            Mishap::None => bench.store.finish(&mut bench.chip),
            Mishap::Restart | Mishap::Cut(_) => {
                let was_cut = !bench.chip.has_power();
                bench = bench.restarted();
                if was_cut && bench.contents() == old {
                    expected = old;
                }
            }
            Mishap::Flip(address) => {
                // Only a write mends the damage before.
                if has_flips && bench.chip.operations() > operations {
                    bench.chip.image_mut()[address % kind.bytes()] ^= 0x10;
                }
                bench = bench.restarted();
            }
        }
        assert!(bench.contents() == expected, "after {change:?} and {mishap:?}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn it_holds_what_a_map_holds(kind in 0..3usize, seed: u32, script in prop::collection::vec((changes(false), mishaps()), 400)) {
        run(ChipKind::ALL[kind], seed, script, false);
    }

    #[test]
    fn protected_records_bear_a_flip_after_each_write(kind in 0..3usize, seed: u32, script in prop::collection::vec((changes(true), mishaps()), 400)) {
        run(ChipKind::ALL[kind], seed, script, true);
    }
}

use boughfall_save::{ChipKind, LONGEST_RECORD, NoRoom};

use crate::bench::{Bench, Change, noise, write};

#[test]
fn records_may_have_any_length_up_to_the_longest() {
    for kind in ChipKind::ALL {
        let mut bench = Bench::blank(kind);
        for length in (0..160).chain([LONGEST_RECORD]) {
            bench.make(write(255, length, 1));
            assert_eq!(bench.restarted().contents()[&255], Ok(noise(length, 1)));
        }
        bench.make(Change::Clear);
        assert_eq!(bench.begin(write(1, LONGEST_RECORD + 1, 1)), Err(NoRoom { pages_short: 1 }));
    }
}

#[test]
fn a_full_store_refuses_a_record_and_can_still_remove_one() {
    let counts = ChipKind::ALL.map(|kind| {
        let mut bench = Bench::blank(kind);
        let count = (1..=255).take_while(|&key| bench.try_to_make(write(key, 52, 0)).is_ok()).count();
        let contents = bench.contents();
        assert!(!bench.store.take_failure() && contents.len() == count && count < 255);
        assert!(bench.begin(write(1, 52, 1)).is_err());
        assert!(bench.restarted().contents() == contents);
        bench.make(Change::Remove(2));
        bench.make(Change::Remove(3));
        bench.make(write(1, 52, 1));
        count
    });
    assert_eq!(counts, [counts[0]; 3], "every chip has the same room");
}

#[test]
fn there_is_room_for_a_game_twice_this_size() {
    let bests = [500 * 10 / 8; 8];
    let waiting_games = [650, 650, 300, 300, 300, 300, 300, 300, 300, 300, 120, 120];
    let tables = [300; 12];
    let workshop = [300; 17];
    let others = [100; 4];
    let mut bench = Bench::blank(ChipKind::Sram);
    let lengths = [&bests[..], &waiting_games, &tables, &workshop, &others].concat();
    (1..).zip(lengths).for_each(|(key, length)| bench.make(write(key, length, 0)));
    println!("{} pages are left for replays, and for replacing a record", bench.store.free_pages());
    bench.make(crate::bench::write_unprotected(100, 2700, 0));
    bench.make(write(9, 650, 1));
}

use boughfall_save::ChipKind;

use crate::bench::{Bench, Change, write, write_unprotected};

/// Cuts the power at each byte and each erase of a change, and then makes it.
fn cut_everywhere(bench: &mut Bench, change: Change) {
    let old = bench.contents();
    let new = change.applied_to(&old);
    let mut has_been_new = false;
    for operations in 0.. {
        let mut trial = bench.restarted();
        trial.chip.cut_power_after(operations);
        trial.try_to_make(change).unwrap();
        let was_cut = !trial.chip.has_power();
        let mut after = Bench::switch_on(trial.chip);
        let found = after.contents();
        assert!(found == new || (found == old && was_cut), "{change:?}, cut after {operations}");
        has_been_new |= found == new;
        // What the cut left behind must not spoil the next write, nor change its mind.
        let next = write(200, 60, 1);
        after.make(next);
        assert!(
            after.restarted().contents() == next.applied_to(&found),
            "{change:?}, cut after {operations}"
        );
        if !was_cut {
            break;
        }
    }
    assert!(has_been_new);
    *bench = bench.restarted();
    bench.make(change);
}

#[test]
fn a_cut_at_any_byte_leaves_the_old_records_or_the_new() {
    let changes = [
        write(1, 130, 1),
        write(1, 0, 2),
        write_unprotected(40, 110, 3),
        write_unprotected(40, 52, 4),
        Change::Remove(1),
        write(1, 20, 5),
        Change::Clear,
    ];
    for kind in ChipKind::ALL {
        for mut bench in [Bench::blank(kind), Bench::well_used(kind)] {
            changes.into_iter().for_each(|change| cut_everywhere(&mut bench, change));
        }
    }
}

#[test]
fn a_cut_while_a_sector_is_emptied_and_erased_loses_nothing() {
    for kind in [ChipKind::Flash64, ChipKind::Flash128] {
        // A record that stays after each one that goes, so that every sector has pages to move.
        let mut bench = Bench::blank(kind);
        let erases = |bench: &Bench| bench.chip.erases().iter().sum::<u32>();
        for key in 1.. {
            let mut next = bench.restarted();
            next.make(write(key, 52, 0));
            next.make(write(100, 900, 0));
            if erases(&next) > 0 {
                break;
            }
            bench = next;
        }
        let operations = bench.chip.operations();
        cut_everywhere(&mut bench, write(100, 30 * 52, 1));
        assert!(erases(&bench) > 0 && bench.chip.operations() - operations > 33 * 64, "no page was moved");
    }
}

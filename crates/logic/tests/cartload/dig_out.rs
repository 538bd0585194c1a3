//! Dig Out, against a count of the rubble that is in plain sight.

use boughfall_logic::Verdict;
use boughfall_logic::cartload::{Crate, Depth, DigOut, Goal, Start};

use crate::sets::{CUP, PAIR, SQUARE, set_of};
use crate::trips::{full_rows, play, rows_of};

fn has_rubble(row: &[Option<Crate>]) -> bool {
    row.contains(&Some(Crate::Rubble))
}

#[test]
fn it_is_won_by_carting_off_just_its_rows_of_rubble() {
    let mut wins = 0;
    for (seed, depth) in (0..24).zip(Depth::ALL.into_iter().flat_map(|depth| [depth; 12])) {
        let (all, mut dug) = (usize::from(depth.rows()), 0);
        let trip = play(seed, Goal::DigOut(depth), Start { level: 2, deal: None }, |before, step, after| {
            if let Some(settled) = &step.events.settled {
                let full = full_rows(rows_of(before.game().cart()), settled, before.set());
                dug += full.iter().filter(|row| has_rubble(row)).count();
            }
            assert_eq!(
                (after.dig_out().unwrap().rows_left(), after.score()),
                ((all - dug) as u32, dug as u32 * 100)
            );
            assert_eq!((after.game().verdict() == Some(Verdict::Won), after.game().level()), (dug == all, 2));
            if step.events.appeared {
                let rows = rows_of(before.game().cart());
                let in_sight = rows.iter().filter(|row| has_rubble(row)).count();
                assert_eq!(in_sight, (all - dug).min(rows.len() / 3), "seed {seed}");
            }
        });
        wins += u32::from(trip.game().verdict() == Some(Verdict::Won));
    }
    assert!(wins >= 8, "{wins}");
}

#[test]
fn each_row_has_one_gap_and_none_is_under_the_last() {
    for seed in 0..12 {
        let mut gaps = Vec::new();
        play(seed, Goal::DigOut(Depth::Deep), Start::default(), |before, step, after| {
            let rows = rows_of(if before.game().frames() == 0 { before } else { after }.game().cart());
            let new = if before.game().frames() == 0 { rows.len() / 3 } else { step.rubble.is_some().into() };
            for row in rows[..new].iter().rev() {
                assert_eq!(row.iter().filter(|cell| cell.is_none()).count(), 1);
                gaps.extend(row.iter().position(Option::is_none));
            }
            assert!(step.rubble.is_none_or(|rubble| Some(&rubble.gap) == gaps.last()));
        });
        assert!(gaps.len() >= 2 && gaps.windows(2).all(|pair| pair[0] != pair[1]), "{gaps:?}");
    }
}

#[test]
fn a_set_without_a_point_cannot_dig() {
    assert!(!DigOut::suits(&set_of(9, 13, &[SQUARE, CUP])));
    assert!(DigOut::suits(&set_of(9, 13, &[SQUARE, PAIR])));
}

//! Trips with any set, played by a bot that slips now and then.

use boughfall_logic::Rng;
use boughfall_logic::cartload::bot::{Bot, Style, Weights};
use boughfall_logic::cartload::{Cart, Crate, FigureSet, Goal, Settled, Start};
use boughfall_logic::modes::cartload::{Snapshot, Step, Trip};

use crate::sets::{ELBOW, LINE, MIXED, PAIR, POLE, SINGLE, SQUARE, any_input, odd_set, set_of};

/// A cart as plain rows, from the floor.
pub type Rows = Vec<Vec<Option<Crate>>>;

pub fn rows_of(cart: &Cart) -> Rows {
    (0..cart.rows()).map(|row| (0..cart.columns()).map(|column| cart.get(column, row)).collect()).collect()
}

/// The rows that this figure fills.
pub fn full_rows(mut rows: Rows, Settled { figure, .. }: &Settled, set: &FigureSet) -> Rows {
    for (column, row) in figure.cells() {
        rows[row as usize][column as usize] = Some(Crate::Of(set.figures[usize::from(figure.figure())].kind));
    }
    rows.retain(|row| row.iter().all(Option::is_some));
    rows
}

pub fn any_set(seed: u32) -> FigureSet {
    match seed % 4 {
        0 => set_of(5, 12, &[SINGLE, PAIR, LINE, ELBOW]),
        1 => set_of(6, 14, &[POLE, PAIR, SQUARE, LINE]),
        2 => set_of(9, 13, &MIXED),
        _ => odd_set(&mut Rng::new(seed)),
    }
}

/// Plays to the end, and gives `check` the trip before and after each step.
pub fn play(seed: u32, goal: Goal, start: Start, mut check: impl FnMut(&Trip, &Step, &Trip)) -> Trip {
    let (mut trip, rng) = (Trip::new(any_set(seed), goal, start, seed), &mut Rng::new(seed));
    let mut bot = Bot::new(Style { looks_ahead: false, weights: Weights { lone_row: 90, ..Weights::TIDY } });
    while trip.game().verdict().is_none() && trip.game().frames() < 12_000 {
        let wish = bot.play(trip.set(), trip.game());
        let before = trip.clone();
        let step = trip.step(if rng.below(60) == 0 { any_input(rng) } else { wish });
        check(&before, &step, &trip);
    }
    trip
}

#[test]
fn a_trip_comes_back_from_its_snapshot_just_as_it_was() {
    for (seed, goal) in (0..24).zip(Goal::ALL.into_iter().flat_map(|goal| [goal; 4])) {
        play(seed, goal, Start { level: 1 + seed as u8 % 7, deal: Some(7) }, |_, _, trip| {
            if trip.game().verdict().is_none() && trip.game().frames().is_multiple_of(7) {
                let bytes = postcard::to_extend(&trip.snapshot(), Vec::new()).unwrap();
                let restored = Trip::restore(postcard::from_bytes(&bytes).unwrap(), any_set(seed));
                assert_eq!(restored.as_ref(), Some(trip), "seed {seed}");
            }
        });
    }
}

#[test]
fn a_damaged_snapshot_is_refused_or_plays_without_a_panic() {
    let (rng, mut refused, mut played) = (&mut Rng::new(1), 0, 0);
    for goal in Goal::ALL {
        let mut saved = Vec::new();
        play(2, goal, Start::default(), |_, _, trip| {
            if trip.game().frames() == 150 {
                saved = postcard::to_extend(&trip.snapshot(), Vec::new()).unwrap();
            }
        });
        for _ in 0..600 {
            let mut bytes = saved.clone();
            // The start and the wrapper are at the end.
            bytes[saved.len() - 1 - rng.below(20)] = [rng.below(256), rng.below(8)][rng.below(2)] as u8;
            match postcard::from_bytes::<Snapshot>(&bytes).ok().and_then(|it| Trip::restore(it, any_set(2))) {
                Some(mut trip) => {
                    (0..600).for_each(|_| _ = trip.step(any_input(rng)));
                    played += 1;
                }
                None => refused += 1,
            }
        }
    }
    assert!(refused > 500 && played > 500, "{refused}, {played}");
}

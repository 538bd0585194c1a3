//! Market Day's prices, against a reference that looks at whole rows.

use boughfall_logic::cartload::{Crate, Goal, Start};
use boughfall_logic::modes::cartload::Trip;
use boughfall_logic::{Verdict, clock};

use crate::sets::{IDLE, LINE, SINGLE, set_of};
use crate::trips::{full_rows, play, rows_of};

#[test]
fn every_figure_is_paid_what_the_manual_says() {
    // How often each thing that pays more came about: several rows, a run, a rich row, an emptied cart.
    let mut seen = [0; 4];
    for seed in 0..16 {
        let mut run = 0;
        play(seed, Goal::MarketDay, Start::default(), |before, step, after| {
            let (earned, market) = (after.score() - before.score(), before.market().unwrap());
            let Some(settled) = &step.events.settled else { return assert_eq!(earned, 0) };
            let full = full_rows(rows_of(before.game().cart()), settled, before.set());
            let wanted = Some(Crate::Of(market.customer().kind));
            let is_rich = |row: &Vec<_>| {
                let count = row.iter().filter(|&&cell| cell == wanted).count();
                count >= 2 && count * 4 >= row.len()
            };
            let price = (100..).step_by(200).take(full.len()).last().unwrap_or(0) + 100 * run.min(4);
            let is_empty = rows_of(after.game().cart()).concat().iter().all(Option::is_none);
            let rows: u32 = full.iter().map(|row| if is_rich(row) { 2 * price } else { price }).sum();
            assert_eq!(earned, rows + if is_empty { 1000 } else { 0 }, "seed {seed}");
            assert_eq!(settled.points, earned);

            let is_served = full.iter().any(is_rich);
            let (was, is) = (market.customer(), after.market().unwrap().customer());
            assert_eq!(
                (was.who != is.who, after.market().unwrap().served() - market.served()),
                (is_served, is_served.into())
            );
            assert!(is_served || was.kind == is.kind);
            for (count, has) in
                seen.iter_mut().zip([full.len() > 1, earned > 0 && run > 0, is_served, is_empty])
            {
                *count += u32::from(has);
            }
            run = if full.is_empty() { 0 } else { run + 1 };
        });
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn the_coins_mark_just_the_rows_that_are_rich_and_levels_go_by_rows() {
    for seed in 0..8 {
        play(seed, Goal::MarketDay, Start { level: 3, deal: None }, |_, step, trip| {
            let (market, cart) = (trip.market().unwrap(), trip.game().cart());
            assert_eq!(trip.game().level(), (1 + trip.game().rows() / 8).max(3));
            for (index, row) in rows_of(cart).iter().enumerate().filter(|_| step.events.settled.is_some()) {
                let count =
                    row.iter().filter(|&&cell| cell == Some(Crate::Of(market.customer().kind))).count();
                assert_eq!(market.is_rich(cart, index), count >= 2 && count * 4 >= row.len());
            }
        });
    }
}

#[test]
fn a_customer_asks_only_for_what_a_deal_has_enough_of() {
    for seed in 0..50 {
        let set = set_of(9, 13, &[SINGLE, LINE]);
        let kind = set.figures[1].kind;
        assert_eq!(
            Trip::new(set, Goal::MarketDay, Start::default(), seed).market().unwrap().customer().kind,
            kind
        );
    }
}

#[test]
fn the_market_closes_after_three_minutes_to_the_frame() {
    // Left alone, singles pile up too slowly to fill this cart.
    let mut trip = Trip::new(set_of(9, 24, &[SINGLE]), Goal::MarketDay, Start::default(), 1);
    while trip.game().verdict().is_none() {
        trip.step(IDLE);
    }
    let frames = trip.game().frames();
    assert_eq!(
        (trip.game().verdict(), clock::seconds(frames - 1), clock::seconds(frames)),
        (Some(Verdict::Won), 179, 180)
    );
}

//! What each gift meets in its flight, and what it does to the board.

use boughfall_logic::Fruit::{self, Apple};
use boughfall_logic::bough::basket::{Gift, GiftFlight, Strike};
use boughfall_logic::bough::{Aim, Cell, CellSet, Flight, Progress};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::boards::{WIDTHS, any_kind, any_piece, check, drawn, samples, scattered, winding};
use crate::reference::{Cells, Orchard, Outcome};

/// Strikes by both sets of rules, which must agree, and gives what happened and what is left.
fn strike(orchard: &Orchard, strike: Strike) -> (Outcome, Orchard) {
    let (mut board, mut expected) = (orchard.board(), orchard.clone());
    let marked: Cells = board.reach(&strike).iter().collect();
    let outcome = Outcome::from(&board.strike(&strike));
    assert_eq!(outcome, expected.strike(&strike), "{strike:?} in {orchard:?}");
    assert_eq!(Orchard::from(&board), expected);
    assert!(board.filled().iter().eq(expected.pieces.keys().copied()));
    let taken =
        outcome.picked.union(&outcome.burst).copied().filter(|cell| orchard.pieces.contains_key(cell));
    assert_eq!(marked, taken.collect(), "the guide's marks for {strike:?} in {orchard:?}");
    (outcome, expected)
}

fn agrees_with_the_reference(strike_at: impl Fn(&Orchard, Index, Fruit) -> Strike) {
    for width in WIDTHS {
        let boards =
            prop_oneof![2 => scattered(width, 10, 40..=100, any_piece()), 1 => winding(width, any_piece())];
        let boards = boards.prop_filter("it is empty", |orchard| !orchard.pieces.is_empty());
        check(60, (boards, any::<[Index; 5]>(), any_kind()), |(orchard, choices, kind)| {
            choices.into_iter().for_each(|choice| _ = strike(&orchard, strike_at(&orchard, choice, kind)));
        });
    }
}

fn perch(orchard: &Orchard, choice: Index) -> Cell {
    *choice.get(&orchard.perches())
}

fn piece(orchard: &Orchard, choice: Index) -> Option<Cell> {
    orchard.pieces.keys().copied().nth(choice.index(orchard.pieces.len() + 1))
}

#[test]
fn a_conker_bursts_as_in_the_reference() {
    agrees_with_the_reference(|orchard, choice, _| Strike::Conker(perch(orchard, choice)));
}

#[test]
fn a_blossom_picks_as_in_the_reference() {
    agrees_with_the_reference(|orchard, choice, _| Strike::Blossom(perch(orchard, choice)));
}

#[test]
fn honey_turns_and_picks_as_in_the_reference() {
    agrees_with_the_reference(|orchard, choice, kind| Strike::Honey(perch(orchard, choice), kind));
}

#[test]
fn a_coin_takes_a_kind_as_in_the_reference() {
    agrees_with_the_reference(|orchard, choice, _| Strike::Coin(piece(orchard, choice)));
}

#[test]
fn a_hoe_takes_a_run_as_in_the_reference() {
    agrees_with_the_reference(|orchard, choice, _| Strike::Hoe(piece(orchard, choice)));
}

#[test]
fn a_thorn_takes_what_it_has_pierced_as_in_the_reference() {
    agrees_with_the_reference(|orchard, choice, _| {
        let (board, aim) = (orchard.board(), Aim::new(choice.index(161) as i32 - 80));
        let mut thorn = GiftFlight::new(Gift::Thorn, Apple, Flight::new(&board, 0, aim));
        let end = thorn.finish(&board);
        thorn.strike(&board, end)
    });
}

#[test]
fn a_blossom_judges_every_kind_before_any_goes() {
    // Both groups need the blossom at the top to make three.
    let orchard = drawn(&["# * P # # # # #", "A . . . . . P"]);
    let (outcome, left) = strike(&orchard, Strike::Blossom(Cell::new(1, 1)));
    assert_eq!((outcome.picked.len(), left), (4, drawn(&["# . . # # # # #", ". . . . . . P"])));
}

#[test]
fn a_blossom_that_makes_no_group_stays() {
    let (outcome, left) = strike(&drawn(&["~A ~A . P L L . ."]), Strike::Blossom(Cell::new(0, 2)));
    assert_eq!((outcome, left), (Outcome::default(), drawn(&["~A ~A * P L L . ."])));
}

/// Every aim on some random boards, each with the rows that its bough has sunk.
fn for_many_shots(mut test: impl FnMut(&Orchard, u8, Aim, &dyn Fn(Gift) -> GiftFlight)) {
    let boards = (WIDTHS, 0..=5_u8).prop_flat_map(|(width, sunk)| {
        (scattered(width, 10 - usize::from(sunk), 35..=95, any_piece()), Just(sunk))
    });
    for (orchard, sunk) in samples(30, boards) {
        let board = orchard.board();
        for aim in Aim::all() {
            test(&orchard, sunk, aim, &|gift| GiftFlight::new(gift, Apple, Flight::new(&board, sunk, aim)));
        }
    }
}

/// Compares the pieces that a gift meets, and gives how many shots met none, one, two and so on.
fn meets_as_in_the_reference(gift: Gift, most: usize) -> Vec<usize> {
    let mut counts = vec![0; most + 1];
    for_many_shots(|orchard, sunk, aim, shoot| {
        let Some(expected) = orchard.in_the_way(sunk, aim, most) else { return };
        let (board, mut flight) = (orchard.board(), shoot(gift));
        let end = flight.finish(&board);
        let met: Cells = match (gift, flight.strike(&board, end)) {
            (Gift::Thorn, Strike::Thorn(pierced)) => pierced.iter().collect(),
            (Gift::Coin, Strike::Coin(hit)) | (Gift::Hoe, Strike::Hoe(hit)) => hit.into_iter().collect(),
            other => panic!("{other:?}"),
        };
        counts[met.len()] += 1;
        assert_eq!((met, flight.flight().has_bounced()), expected, "{aim:?}, sunk {sunk}, in {orchard:?}");
    });
    assert!(counts.iter().sum::<usize>() > 30 * 161 * 3 / 4, "too many shots were passed over: {counts:?}");
    counts
}

#[test]
fn a_thorn_flies_through_the_first_five_pieces_or_on_to_the_bough() {
    assert!(!meets_as_in_the_reference(Gift::Thorn, 5).contains(&0));
}

#[test]
fn a_coin_and_a_hoe_hit_the_first_piece_or_the_bough() {
    for gift in [Gift::Coin, Gift::Hoe] {
        assert!(!meets_as_in_the_reference(gift, 1).contains(&0));
    }
}

#[test]
fn the_gifts_that_settle_do_so_where_a_fruit_would() {
    for_many_shots(|orchard, sunk, aim, shoot| {
        let board = orchard.board();
        let cell = Flight::new(&board, sunk, aim).finish(&board);
        let strikes = [Gift::Conker, Gift::Honey, Gift::Blossom].map(|gift| {
            let mut flight = shoot(gift);
            let end = flight.finish(&board);
            flight.strike(&board, end)
        });
        assert_eq!(strikes, [Strike::Conker(cell), Strike::Honey(cell, Apple), Strike::Blossom(cell)]);
    });
}

#[test]
fn a_thorn_pierces_the_same_in_steps_of_any_length() {
    for_many_shots(|orchard, _, aim, shoot| {
        let (board, mut whole, mut stepped) = (orchard.board(), shoot(Gift::Thorn), shoot(Gift::Thorn));
        let (end, sub_steps) = (whole.finish(&board), 1 + aim.degrees().unsigned_abs() % 4);
        let mut before = CellSet::default();
        while stepped.fly(&board, sub_steps) != Progress::Settled(end) {
            assert!((before - *stepped.pierced()).is_empty() && stepped.flight().position().y > 0);
            before = *stepped.pierced();
        }
        assert_eq!(stepped, whole);
    });
}

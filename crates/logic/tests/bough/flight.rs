//! Shots, held against lines drawn with real numbers.

use boughfall_logic::bough::{Aim, Board, Cell, Flight, Piece, Progress};

use crate::boards::{WIDTHS, check, plain_fruit, scattered};
use crate::reference::{Orchard, cells, distance, touch};

/// In pixels: what fixed-point numbers may lose over the longest flight.
pub const ROUNDING: f64 = 0.3;
/// In pixels: a shot whose centre comes nearer than this to a piece's is passing through it.
const TOO_NEAR: f64 = 8.5;

/// Where a shot is after each sub-step of two pixels, if nothing stops it.
pub fn line(width: usize, sunk: u8, aim: Aim) -> impl Iterator<Item = (f64, f64)> {
    let (sin, cos) = f64::from(aim.degrees()).to_radians().sin_cos();
    let span = 14.0 * (width - 1) as f64;
    (1..).map(move |sub_steps| {
        let flown = 2.0 * f64::from(sub_steps);
        let unfolded = (span / 2.0 + flown * sin).rem_euclid(2.0 * span);
        (7.0 + span - (unfolded - span).abs(), 136.0 - 12.0 * f64::from(sunk) - flown * cos)
    })
}

fn least_distance(from: (f64, f64), cells: impl Iterator<Item = Cell>) -> f64 {
    cells.map(|cell| distance(from, cell)).fold(f64::INFINITY, f64::min)
}

fn assert_flies_true(orchard: &Orchard, board: &Board, sunk: u8, aim: Aim) {
    let filled: Vec<_> = orchard.pieces.keys().copied().collect();
    let mut flight = Flight::new(board, sunk, aim);
    for point in line(orchard.width, sunk, aim) {
        let progress = flight.fly(board, 1);
        let shown = flight.position();
        let error = (f64::from(shown.x) - point.0).abs().max((f64::from(shown.y) - point.1).abs());
        assert!(error <= 0.5 + ROUNDING, "{aim:?} is at {shown:?}, not {point:?}");
        let clearance = least_distance(point, filled.iter().copied());
        assert!(clearance > TOO_NEAR && point.1 > 4.5, "{aim:?} passes through something at {point:?}");

        let Progress::Settled(cell) = progress else { continue };
        let is_nearest_empty_cell = |wanted: &dyn Fn(Cell) -> bool| {
            let rivals = cells(orchard.width, 11).filter(|&rival| wanted(rival) && !filled.contains(&rival));
            wanted(cell) && distance(point, cell) <= least_distance(point, rivals) + ROUNDING
        };
        let mut hits = filled.iter().filter(|&&hit| distance(point, hit) <= (clearance + ROUNDING).min(14.0));
        assert!(board.has_cell(cell) && board.get(cell).is_none(), "{aim:?} lands on {cell:?}");
        assert!(
            hits.any(|&hit| is_nearest_empty_cell(&|rival| touch(rival, hit)))
                || point.1 <= 7.0 + ROUNDING && is_nearest_empty_cell(&|rival| rival.row() == 0),
            "{aim:?} stops at {point:?} and lands in {cell:?}"
        );
        assert!(distance(point, cell) < 14.0, "{aim:?} jumps from {point:?} to {cell:?}");
        assert_eq!(Flight::new(board, sunk, aim).finish(board), cell);
        return;
    }
}

fn assert_every_aim_flies_true(orchard: &Orchard, sunk: u8) {
    let board = orchard.board();
    Aim::all().for_each(|aim| assert_flies_true(orchard, &board, sunk, aim));
}

fn knots(width: usize, cells: impl Iterator<Item = Cell>) -> Orchard {
    Orchard { width, pieces: cells.map(|cell| (cell, Piece::Knot)).collect() }
}

#[test]
fn every_shot_at_every_width_and_sag_settles_in_the_nearest_empty_cell_that_touches_what_it_hit() {
    for width in WIDTHS {
        for sunk in 0..10 {
            for percent in [30..=55, 65..=95] {
                let boards = scattered(width, 10 - usize::from(sunk), percent, plain_fruit());
                check(5, boards, |orchard| assert_every_aim_flies_true(&orchard, sunk));
            }
        }
    }
}

#[test]
fn no_shot_squeezes_between_a_trunk_and_full_rows() {
    for width in WIDTHS {
        for rows in 0..=10 {
            for sunk in 0..=10 - rows {
                assert_every_aim_flies_true(&knots(width, cells(width, rows.into())), sunk);
            }
        }
    }
}

#[test]
fn a_gap_one_fruit_wide_lets_a_shot_by() {
    for width in WIDTHS {
        // In these rows, one cell is straight above the sling.
        let row = 5 - width % 2;
        let gap = Cell::new(row, (width - 1) / 2);
        let wall =
            knots(width, cells(width, row + 1).filter(|&cell| cell.row() == row && cell != gap)).board();
        for degrees in -1..=1 {
            assert_eq!(Flight::new(&wall, 0, Aim::new(degrees)).finish(&wall).row(), 0, "width {width}");
        }
    }
}

#[test]
fn a_shot_has_bounced_only_once_it_has_met_a_trunk() {
    let board = Board::new(8).unwrap();
    for aim in Aim::all() {
        let mut flight = Flight::new(&board, 0, aim);
        flight.finish(&board);
        // The trunks are 49 pixels to each side and the bough is 129 up, which makes 20.8 degrees.
        assert_eq!(flight.has_bounced(), aim.degrees().abs() > 20, "{aim:?}");
    }
}

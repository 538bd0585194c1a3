//! What the twists ask of the grid, held against pixels.

use boughfall_logic::bough::{Board, Cell, ROWS};

use super::reference::{Canopy, Spots, spot, spots, touch};
use super::turns::all_turns;
use crate::boards::WIDTHS;

/// Of each width, with a long top row and with a short one.
pub fn grids() -> impl Iterator<Item = Board> {
    WIDTHS.map(|width| Board::new(width).unwrap()).flat_map(|board| [board.staggered(), board])
}

#[test]
fn a_cell_is_found_at_its_middle_and_nowhere_else() {
    for board in grids() {
        for (row, across) in (-3..ROWS as i32 + 8).flat_map(|row| (-4..40).map(move |across| (row, across))) {
            let expected = board.cells().find(|&cell| spot(&board, cell) == (row, 7 * across));
            assert_eq!(board.cell_at(row, across), expected, "row {row}, {across} across");
            assert!(expected.is_none_or(|cell| board.across(cell) == across));
        }
    }
}

#[test]
fn a_distance_is_the_steps_of_the_shortest_walk() {
    for board in grids() {
        let touches = |one, other| touch(spot(&board, one), spot(&board, other));
        for start in board.cells() {
            let (mut ring, mut rest): (Vec<Cell>, Vec<Cell>) = board.cells().partition(|&cell| cell == start);
            let mut steps = 0;
            while !ring.is_empty() {
                for &cell in &ring {
                    assert_eq!(board.distance(start, cell), steps, "{start:?} to {cell:?}");
                }
                (ring, rest) = rest.iter().partition(|&&cell| ring.iter().any(|&near| touches(near, cell)));
                steps += 1;
            }
        }
    }
}

#[test]
fn an_opening_is_an_empty_perch_with_nothing_below_it() {
    for played in all_turns().into_iter().step_by(4) {
        let board = played.board();
        let filled = Canopy::from(board).holding(|_| true);
        let is_open = |&(row, x): &(i32, i32)| {
            !filled.contains(&(row, x))
                && (row == 0 || filled.iter().any(|&other| touch(other, (row, x))))
                && !filled.iter().any(|&(its_row, its_x)| its_row > row && (its_x - x).abs() < 11)
        };
        let expected: Spots = board.cells().map(|cell| spot(board, cell)).filter(is_open).collect();
        assert_eq!(spots(board, &board.openings()), expected, "{played:?}");
    }
}

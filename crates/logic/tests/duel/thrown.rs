//! Thrown pieces land in their pattern, and neither overwrite nor float.

use std::collections::BTreeSet;

use boughfall_logic::bough::duel::{Spread, perch};
use boughfall_logic::bough::{Board, Cell, MAX_WIDTH, MIN_WIDTH, Piece, ROWS_ABOVE_GRASS};
use boughfall_logic::{Character, Fruit, Rng};

use crate::table::Table;

/// Throws twenty, and gives how many found a place.
fn throw_twenty(mut board: Board, seed: u32) -> usize {
    let mut scatter = Rng::new(seed);
    for landed in 0..20 {
        let Some(cell) = perch(&board, &mut scatter) else {
            assert!(board.cells().all(|cell| board.get(cell).is_some()));
            return landed;
        };
        assert!(board.has_cell(cell) && board.get(cell).is_none());
        let has_room = board.cells().any(|cell| cell.row() < ROWS_ABOVE_GRASS && board.get(cell).is_none());
        assert_eq!(cell.row() < ROWS_ABOVE_GRASS, has_room);
        board.set(cell, Some(Piece::Fruit(Fruit::ALL[1])));
        assert!(board.hanging_from_nothing().is_empty());
    }
    20
}

#[test]
fn twenty_at_an_almost_empty_board() {
    for seed in 0..200 {
        let mut board = Board::new(MIN_WIDTH).unwrap();
        board.set(Cell::new(0, seed as usize % MIN_WIDTH), Some(Piece::Fruit(Fruit::ALL[0])));
        assert_eq!(throw_twenty(board, seed), 20);
    }
}

#[test]
fn twenty_at_an_almost_full_board() {
    for seed in 0..200 {
        let mut board = Board::new(MIN_WIDTH).unwrap();
        (0..ROWS_ABOVE_GRASS).for_each(|_| board.push_row(&[Fruit::ALL[0]; MAX_WIDTH]));
        for row in [2, 5, 9] {
            board.set(Cell::new(row, seed as usize % 7), None);
        }
        let room = 3 + board.row_len(ROWS_ABOVE_GRASS);
        assert_eq!(throw_twenty(board, seed), room);
    }
}

/// A board of up to ten rows, grown at random from the bough.
fn ragged_board(rng: &mut Rng) -> Board {
    let mut board = Board::new(MIN_WIDTH).unwrap();
    (0..rng.below(8)).for_each(|_| board.push_row(&[Fruit::ALL[0]; MAX_WIDTH]));
    for _ in 0..rng.below(60) {
        perch(&board, rng).into_iter().for_each(|cell| board.set(cell, Some(Piece::Knot)));
    }
    board
}

/// All the cells that a piece may land in, found one by one.
fn allowed(spread: Spread, board: &Board) -> BTreeSet<Cell> {
    let is_held = |cell: Cell| {
        cell.row() == 0
            || board.neighbours(cell).any(|next| next.row() < cell.row() && board.get(next).is_some())
    };
    let all: BTreeSet<_> = board.cells().filter(|&cell| board.get(cell).is_none() && is_held(cell)).collect();
    let above_grass: BTreeSet<_> = all.iter().copied().filter(|cell| cell.row() < ROWS_ABOVE_GRASS).collect();
    let is_wanted = |cell: &Cell| {
        let from_trunk = cell.column().min(board.row_len(cell.row()) - 1 - cell.column());
        match spread {
            Spread::Middle => from_trunk >= 2,
            Spread::Sides => from_trunk < 2,
            Spread::Layer => all.iter().all(|other| other.row() >= cell.row()),
            _ => true,
        }
    };
    let wanted = above_grass.iter().copied().filter(is_wanted).collect();
    [wanted, above_grass, all.clone()].into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
}

#[test]
fn a_spread_reaches_all_the_cells_of_its_pattern_and_no_others() {
    let rng = &mut Rng::new(1);
    for _ in 0..400 {
        let board = ragged_board(rng);
        for spread in [Spread::AllOver, Spread::Middle, Spread::Sides, Spread::Layer] {
            let reached: BTreeSet<_> = (0..300).filter_map(|_| spread.perch(&board, rng)).collect();
            assert_eq!(reached, allowed(spread, &board), "{spread:?} on {board:?}");
        }
    }
}

/// Of all that a character lands on Medlar's board, the percentages that are knots, frosted, beside a trunk, and
/// in the highest row that had room.
fn pattern_of(character: Character) -> [usize; 4] {
    let (mut counts, mut landed) = ([0; 4], 0);
    for seed in 0..12 {
        let mut table = Table::steady(seed, [character, Character::Medlar]);
        while let Some([_, report]) = table.play_frame() {
            let board = table.duel.side(1).game().board();
            for &(cell, piece) in &report.pelted {
                assert_eq!(board.get(cell), Some(piece));
                let marks = [
                    piece == Piece::Knot,
                    matches!(piece, Piece::Frosted(_)),
                    cell.column() < 2 || cell.column() + 2 >= board.row_len(cell.row()),
                    board.cells().all(|other| other.row() >= cell.row() || board.get(other).is_some()),
                ];
                counts = std::array::from_fn(|at| counts[at] + usize::from(marks[at]));
                landed += 1;
            }
        }
    }
    counts.map(|count| 100 * count / landed)
}

#[test]
fn each_character_throws_in_a_pattern_of_their_own() {
    let patterns = Character::ALL.map(pattern_of);
    assert!(
        matches!(
            patterns,
            [
                [0, 0, 40..=70, ..60],
                [10..=14, 0, 40..=70, ..60],
                [0, 0, ..10, ..60],
                [0, 0, 90..=100, ..60],
                [0, 0, 40..=70, 100],
                [0, 22..=28, 40..=70, ..60],
            ]
        ),
        "{patterns:?}"
    );
}

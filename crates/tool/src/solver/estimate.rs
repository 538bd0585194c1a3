//! How far a game seems to be from won.

use logic::Verdict;
use logic::bough::basket::{Basket, BasketGame};
use logic::bough::{Board, CellSet, Piece};

/// A group of two or more goes in one shot, whatever its size.
const GROUP: u32 = 10;
/// Needs a partner first, or a thaw.
const LONE_FRUIT: u32 = 16;
/// Any piece may stand in the way of a shot.
const PIECE: u32 = 1;
/// For each row that the bough has sunk.
const SUNK_ROW: u32 = 6;
/// What a full basket saves. Were it nothing, every gift would be spent at once.
const GIFT: u32 = 10;

/// Zero for a game that is won, and nothing for one that is lost.
pub fn work_left(game: &BasketGame) -> Option<u32> {
    let (filling, game) = (game.basket().map_or(0, work_to_fill), game.game());
    match game.verdict() {
        Some(Verdict::Won) => Some(0),
        Some(Verdict::Lost) => None,
        None => Some(work_on(game.board()) + SUNK_ROW * u32::from(game.sunk()) + filling),
    }
}

fn work_to_fill(basket: &Basket) -> u32 {
    GIFT - GIFT * u32::from(basket.windfall()) / u32::from(basket.gift().cost())
}

fn work_on(board: &Board) -> u32 {
    let mut counted = CellSet::default();
    let mut work = PIECE * board.filled().len() as u32;
    for (cell, piece) in board.pieces() {
        match piece {
            Piece::Fruit(fruit) if !counted.contains(cell) => {
                let group = board.group(cell, fruit);
                counted = counted | group;
                work += if group.len() > 1 { GROUP } else { LONE_FRUIT };
            }
            Piece::Frosted(_) => work += LONE_FRUIT,
            _ => {}
        }
    }
    work
}

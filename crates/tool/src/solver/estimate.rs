//! How far a game seems to be from won.

use logic::Verdict;
use logic::bough::basket::Basket;
use logic::bough::twist::TwistGame;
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

/// The least for a game that is won, and nothing for one that is lost.
pub fn work_left(twisted: &TwistGame) -> Option<i32> {
    let (filling, game) = (twisted.basket_game().basket().map_or(0, work_to_fill), twisted.game());
    // Where the board need not be cleared, a tidy one is only a help.
    let share = if twisted.twists().has_own_goal() { 8 } else { 1 };
    let plain = || work_on(game.board()) / share + SUNK_ROW * u32::from(game.sunk()) + filling;
    match game.verdict() {
        Some(Verdict::Won) => Some(i32::MIN),
        Some(Verdict::Lost) => None,
        None => Some(plain() as i32 + twisted.work_left()),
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

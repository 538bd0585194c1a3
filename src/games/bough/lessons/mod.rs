//! Bough's lessons, and which of them a game needs.

mod basket;
mod duel;
mod rules;
pub mod scene;
mod twists;
mod visits;
mod year;

use alloc::vec::Vec;

use logic::Character;
use logic::bough::basket::{BasketGame, Gift};
use logic::bough::{Piece, Tile};
use logic::level::{Level, LevelId};

pub use basket::{BASKET, STREAK};
pub use rules::{DUEL, OVERGROWTH, RIDDLE, SAG};
pub use twists::of_twists;

use crate::levels::{PARCELS, VINTAGES};
use crate::ui::Context;
use crate::ui::lesson::Page;
use basket::GIFTS;
use duel::{ATTACKS, SHOT_CLOCK, THROWS};
use rules::{BLOSSOM, BUTTONS, CONKER, FROST, KNOT, LIFT, MATCH, PAR, PICK, WINDFALL};
use year::{GLUT, HELD, PRUNING, SEASONS};

#[rustfmt::skip]
pub const HOW_TO_PLAY: &[&Page] = &[
    &MATCH, &BUTTONS, &WINDFALL, &SAG, &KNOT, &BLOSSOM, &CONKER, &FROST, &LIFT, &PAR, &STREAK, &BASKET,
    &GIFTS[0], &GIFTS[1], &GIFTS[2], &GIFTS[3], &GIFTS[4], &GIFTS[5],
];
pub const HOW_TO_RIDDLE: &[&Page] = &[&RIDDLE, &MATCH, &WINDFALL, &KNOT, &BLOSSOM, &CONKER, &FROST];
#[rustfmt::skip]
pub const HOW_TO_DUEL: &[&Page] = &[
    &DUEL, &ATTACKS, &THROWS, &SHOT_CLOCK, &OVERGROWTH, &PICK, &BUTTONS, &WINDFALL, &KNOT, &FROST, &BASKET,
    &GIFTS[0], &GIFTS[1], &GIFTS[2], &GIFTS[3], &GIFTS[4], &GIFTS[5],
];
pub const HOW_TO_DUEL_PLAINLY: &[&Page] = &[&DUEL, &SHOT_CLOCK, &OVERGROWTH, &PICK, &BUTTONS, &WINDFALL];
const HOW_TO_SURVIVE_PLAINLY: &[&Page] = &[&OVERGROWTH, &PICK, &BUTTONS, &WINDFALL];
/// By [`Character`].
static HOW_TO_SURVIVE: [[&Page; 15]; 6] =
    [surviving(0), surviving(1), surviving(2), surviving(3), surviving(4), surviving(5)];

#[rustfmt::skip]
const fn surviving(gift: usize) -> [&'static Page; 15] {
    [
        &OVERGROWTH, &PICK, &BUTTONS, &WINDFALL, &BASKET, &GIFTS[gift], &PRUNING, &HELD, &STREAK, &SEASONS, &GLUT,
        &BLOSSOM, &KNOT, &CONKER, &FROST,
    ]
}

/// Without a character, by the Plain rules.
pub fn how_to_survive(character: Option<Character>) -> &'static [&'static Page] {
    character.map_or(HOW_TO_SURVIVE_PLAINLY, |character| &HOW_TO_SURVIVE[character as usize])
}

pub const fn of_gift(gift: Gift) -> &'static Page {
    &GIFTS[gift as usize]
}

/// The Plain rules have no `gift`.
pub fn for_duel(gift: Option<Gift>) -> Vec<&'static Page> {
    let with_basket = gift.into_iter().flat_map(|gift| [&ATTACKS, &THROWS, &BASKET, of_gift(gift)]);
    [&DUEL, &SHOT_CLOCK].into_iter().chain(with_basket).collect()
}

/// The save keeps the levels of the other games with these.
fn wins_at_bough(context: &Context) -> impl Iterator<Item = LevelId> {
    let is_boughs = |&id: &LevelId| Level::find(VINTAGES, id).or(Level::find(PARCELS, id)).is_none();
    context.save.bests().map(|(id, _)| id).filter(is_boughs)
}

/// The lessons that a player needs for this game. The very first has only two, to get to the sling soon. The rest come
/// a few with each win, so that they never stand between a loss and the next try.
pub fn for_game(mode: &'static Page, game: &BasketGame, context: &Context) -> Vec<&'static Page> {
    let is_round = mode.number != OVERGROWTH.number;
    let mut pages = Vec::new();
    pages.extend(if is_round { Some(&MATCH) } else { Some(&PICK).filter(|_| !MATCH.is_seen(context)) });
    pages.push(mode);
    // A game that cannot be won does not wait for wins.
    let wins = if is_round { wins_at_bough(context).take(4).count() } else { usize::MAX };
    pages.extend((wins >= 1).then_some(&WINDFALL));
    if let Some(basket) = game.basket() {
        // Slates announce these in a first game, which has enough to read.
        let is_back = !is_round && PRUNING.is_seen(context);
        let later = [
            (1, &BASKET, true),
            (1, of_gift(basket.gift()), true),
            (2, &PAR, is_round),
            (3, &STREAK, is_round),
            (4, &LIFT, is_round),
            (0, &PRUNING, !is_round),
            (0, &HELD, is_back),
            (0, &SEASONS, is_back),
            (0, &GLUT, is_back),
        ];
        pages.extend(
            later
                .into_iter()
                .filter(|&(after, _, applies)| applies && wins >= after)
                .map(|(_, page, _)| page),
        );
    }
    let board = game.game().board();
    for tile in board.filled().iter().filter_map(|cell| board.tile(cell)) {
        // A prop plays as a knot, but has its twist's lesson.
        let Tile::Piece(piece) = tile else { continue };
        let page = match piece {
            Piece::Fruit(_) => continue,
            Piece::Knot => &KNOT,
            Piece::Blossom => &BLOSSOM,
            Piece::Conker => &CONKER,
            Piece::Frosted(_) => &FROST,
        };
        if pages.iter().all(|known| known.number != page.number) {
            pages.push(page);
        }
    }
    pages
}

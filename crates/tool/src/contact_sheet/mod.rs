//! Levels drawn side by side, on a card or several each.

mod card;
mod cartload;
mod parcel;
mod round;
mod set;
mod vat;

use formats::picture::Picture;

use crate::puzzle::Puzzle;
use card::{Card, SLATE};

pub fn draw(puzzles: &[Puzzle], columns: usize) -> Picture {
    let cards: Vec<_> = puzzles.iter().flat_map(cards).collect();
    let (width, height) =
        (columns.min(cards.len()) * Card::WIDTH, cards.len().div_ceil(columns) * Card::HEIGHT);
    let mut pixels = vec![Some(SLATE); width * height];
    for (index, card) in cards.iter().enumerate() {
        let (left, top) = (index % columns * Card::WIDTH, index / columns * Card::HEIGHT);
        for (x, y, colour) in card.pixels() {
            pixels[(top + y) * width + left + x] = Some(colour);
        }
    }
    Picture { path: Default::default(), width, height, pixels }
}

fn cards(puzzle: &Puzzle) -> Vec<Card> {
    match puzzle {
        Puzzle::Round(file) => round::draw(file),
        Puzzle::Parcel(file) => vec![parcel::draw(&file.parcel)],
        Puzzle::Board(file) => vec![vat::draw(file)],
        Puzzle::Set(file) => set::draw(&file.set),
    }
}

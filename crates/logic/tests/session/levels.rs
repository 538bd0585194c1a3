//! Levels to play, stored as a ROM stores them.

use boughfall_logic::Fruit;
use boughfall_logic::bough::riddle::Riddle;
use boughfall_logic::bough::{Board, Move, Overgrowth, Pace, Piece, Round, RoundLevel, Rule};
use boughfall_logic::cartload::parcel::Press::{self, Clockwise, Drop, Left, Lower, Right};
use boughfall_logic::cartload::parcel::{Cell, Parcel, Proof};
use boughfall_logic::cartload::{Crate, Figure, FigureSet};
use boughfall_logic::level::{Level, LevelId, LevelList, StoredLevel};
use boughfall_logic::press::{Cells, Deal, Dealer, Medals, Size, Vintage};

pub fn rounds(rounds: impl IntoIterator<Item = Round>) -> LevelList {
    LevelList::leak(rounds.into_iter().map(|round| StoredLevel::round(&RoundLevel::from(round), "", &[])))
}

pub fn sets(sets: impl IntoIterator<Item = FigureSet>) -> LevelList {
    LevelList::leak(sets.into_iter().map(|set| StoredLevel::set(&set)))
}

pub fn id_at(list: LevelList, index: usize) -> LevelId {
    Level::at(list, index).unwrap().id()
}

pub fn first(list: LevelList) -> Level {
    Level::at(list, 0).unwrap()
}

/// Four full rows.
pub fn round(deal: u16) -> Round {
    let board = Overgrowth::new(Pace::Creeping, deal).game().board().clone();
    Round { name: Default::default(), board, rule: Rule::Sag(3), par: Some(20) }
}

/// One row of one kind, which any shot wins.
pub fn easy_round(fruit: Fruit) -> Round {
    let mut board = Board::new(8).unwrap();
    board.row(0).for_each(|cell| board.set(cell, Some(Piece::Fruit(fruit))));
    Round { name: Default::default(), board, rule: Rule::Sag(3), par: Some(1) }
}

/// Its proof is to shoot straight up each time, whether that wins or not.
pub fn riddle(board: Board, shots: &[Fruit]) -> LevelList {
    let round = Round { board, rule: Rule::Shots(shots.iter().copied().collect()), ..round(1) };
    let riddle = Riddle::new(round, &[Move::STRAIGHT_UP]).unwrap();
    LevelList::leak([StoredLevel::riddle(&riddle, "")])
}

/// Deals of 10 by 8, in which chance earns each medal now and then.
pub fn vintages(numbers: impl IntoIterator<Item = u16>) -> LevelList {
    let vintage = |number| Vintage {
        name: Default::default(),
        note: Default::default(),
        medals: Medals { bronze: 200, silver: 400, gold: 1300 },
        cells: Cells::of(Dealer::new(Deal::new(Size::Small, 3, number)).finish().vat()).unwrap(),
    };
    LevelList::leak(numbers.into_iter().map(|number| StoredLevel::vintage(&vintage(number), &[])))
}

pub fn figure_set(name: &str, columns: u8) -> FigureSet {
    let figure =
        |blocks: &[(i8, i8)]| Figure { kind: Fruit::Apple, blocks: blocks.iter().copied().collect() };
    FigureSet {
        name: name.try_into().unwrap(),
        columns,
        rows: 14,
        pitch: 8,
        points_per_line: 10,
        points_per_level: 100,
        levels: 5,
        figures: [figure(&[(0, 0)]), figure(&[(0, 0), (1, 0), (0, 1)])].into_iter().collect(),
    }
}

/// The proof of [`parcel`]. A pair is tucked under the ledge, and an elbow takes both rows. Two more pairs make a third.
pub const ROUTES: [&[Press]; 4] = [
    &[Lower, Lower, Lower, Lower, Lower, Lower, Lower, Left, Drop],
    &[Clockwise, Clockwise, Right, Drop],
    &[Drop],
    &[Left, Left, Drop],
];

pub fn parcel() -> LevelList {
    let figure = |blocks: &[(i8, i8)]| Figure { kind: Fruit::Pear, blocks: blocks.iter().copied().collect() };
    let (pair, elbow) = (figure(&[(0, 0), (1, 0)]), figure(&[(0, 0), (1, 0), (0, 1)]));
    let mut parcel = Parcel {
        name: Default::default(),
        note: Default::default(),
        columns: 4,
        rows: 8,
        load: "#...##..".chars().map(|cell| Cell::new((cell == '#').then_some(Crate::Rubble))).collect(),
        figures: vec![pair.clone(), elbow, pair.clone(), pair],
        proof: Proof::default(),
    };
    parcel.proof = Proof::new(&parcel, &ROUTES.concat()).unwrap();
    LevelList::leak([StoredLevel::parcel(&parcel)])
}

//! What is stored of each kind of level.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::LevelId;
use crate::bough::basket::Turn;
use crate::bough::riddle::Riddle;
use crate::bough::twist::{Twist, Twists};
use crate::bough::{RoundLevel, Rule};
use crate::cartload::FigureSet;
use crate::cartload::parcel::Parcel;
use crate::press::{Deal, Game, Medals, Vintage};
use crate::{encode, replay};

/// Each says which type [`Level::read`](super::Level::read) gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelKind {
    /// A [`RoundLevel`].
    Round,
    /// A [`Riddle`].
    Riddle,
    /// A [`FigureSet`].
    Set,
    /// A [`Parcel`].
    Parcel,
    /// A [`Vintage`].
    Vintage,
}

impl LevelKind {
    /// A pack stores a kind as its place here.
    pub const ALL: [Self; 5] = [Self::Round, Self::Riddle, Self::Set, Self::Parcel, Self::Vintage];
}

/// What a list shows of a level. What a kind has not is empty, or zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline<'a> {
    /// As in its file.
    pub name: &'a str,
    /// Only a round or a riddle names one.
    pub author: &'a str,
    /// Its maker's hint at its idea, or a round's twists.
    pub note: &'a str,
    /// Of a cart or a vat.
    pub columns: u8,
    /// Of a cart or a vat.
    pub rows: u8,
    /// A round's par, a riddle's shots, or the figures of a parcel or a set.
    pub count: u8,
    /// A vintage's.
    pub medals: Medals,
    /// Whether a way to win is known.
    pub has_proof: bool,
}

/// A level's body. Each part has its length in front, so that any can be read without the others.
#[derive(Serialize, Deserialize)]
pub(super) struct Parts<'a> {
    pub outline: &'a [u8],
    pub proof: &'a [u8],
    pub level: &'a [u8],
}

/// A level that is ready to go into a [`Pack`](super::Pack).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredLevel {
    /// The pack's index is sorted by this.
    pub id: LevelId,
    /// The type that its body holds.
    pub kind: LevelKind,
    pub(super) body: Vec<u8>,
}

impl StoredLevel {
    /// The `proof` wins it for Medlar, or is empty.
    pub fn round(level: &RoundLevel, author: &str, proof: &[Turn]) -> Self {
        let outline = Outline {
            name: &level.round.name,
            author,
            note: &describe(&level.twists),
            count: level.round.par.unwrap_or(0),
            has_proof: !proof.is_empty(),
            ..Outline::default()
        };
        let moves: Vec<u8> = replay::bough::moves_with_gifts(proof.iter().copied()).collect();
        Self::new(LevelId::of_round_level(level), LevelKind::Round, outline, &moves, level)
    }

    /// Its answer is part of it, so it has no other proof.
    pub fn riddle(riddle: &Riddle, author: &str) -> Self {
        let outline = Outline {
            name: &riddle.round.name,
            author,
            count: if let Rule::Shots(shots) = &riddle.round.rule { shots.len() as u8 } else { 0 },
            has_proof: !riddle.answer.is_empty(),
            ..Outline::default()
        };
        Self::new(LevelId::of_round(&riddle.round), LevelKind::Riddle, outline, &[], riddle)
    }

    /// It is never won, so it has no proof.
    pub fn set(set: &FigureSet) -> Self {
        let (columns, rows, count) = (set.columns, set.rows, set.figures.len() as u8);
        let outline = Outline { name: &set.name, columns, rows, count, ..Outline::default() };
        Self::new(LevelId::of_set(set), LevelKind::Set, outline, &[], set)
    }

    /// Its proof is part of it.
    pub fn parcel(parcel: &Parcel) -> Self {
        let outline = Outline {
            name: &parcel.name,
            note: &parcel.note,
            columns: parcel.columns,
            rows: parcel.rows,
            count: parcel.figures.len() as u8,
            has_proof: !parcel.proof.presses().is_empty(),
            ..Outline::default()
        };
        Self::new(LevelId::of_parcel(parcel), LevelKind::Parcel, outline, &[], parcel)
    }

    /// The `proof` has the columns and rows to press for gold, or is empty.
    pub fn vintage(vintage: &Vintage, proof: &[(usize, usize)]) -> Self {
        let outline = Outline {
            name: &vintage.name,
            note: &vintage.note,
            columns: vintage.cells.columns(),
            rows: vintage.cells.rows(),
            medals: vintage.medals,
            has_proof: !proof.is_empty(),
            ..Outline::default()
        };
        let mut game = Game::new(Deal::standing_for(&vintage.vat()), vintage.vat());
        for &(column, row) in proof {
            game.press(column, row);
        }
        let start = encode(&game.suspended().rewound());
        Self::new(LevelId::of_vintage(vintage), LevelKind::Vintage, outline, &start, vintage)
    }

    fn new(id: LevelId, kind: LevelKind, outline: Outline, proof: &[u8], level: &impl Serialize) -> Self {
        Self { id, kind, body: encode(&Parts { outline: &encode(&outline), proof, level: &encode(level) }) }
    }

    /// As the ROM will hold them.
    pub fn bytes(&self) -> &[u8] {
        &self.body
    }
}

fn describe(twists: &Twists) -> String {
    match twists.visitor() {
        Some(visitor) => format!("A visit from {}", visitor.name()),
        None => twists.kinds().map(Twist::name).collect::<Vec<_>>().join(", "),
    }
}

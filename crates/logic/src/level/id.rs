//! The identity by which a save knows a level.

use serde::{Deserialize, Serialize};

use crate::bough::{Round, RoundLevel};
use crate::cartload::FigureSet;
use crate::cartload::parcel::Parcel;
use crate::press::Vintage;
use crate::save::CRC;

/// A hash of what plays in a level. It outlives a new name, par or proof, and a move to another place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LevelId(#[serde(with = "postcard::fixint::le")] pub u32);

impl LevelId {
    /// Of its board and its rule. A riddle is known by this.
    pub fn of_round(Round { board, rule, name: _, par: _ }: &Round) -> Self {
        Self::of(&(board, rule))
    }

    /// That of its round, unless it plays otherwise.
    pub fn of_round_level(RoundLevel { round, has_basket, twists }: &RoundLevel) -> Self {
        let id = Self::of_round(round);
        let id = if *has_basket { id } else { Self::of(&(id, "no basket")) };
        if twists.is_plain() { id } else { Self::of(&(id, twists)) }
    }

    /// Of its cart, its figures and its scoring.
    pub fn of_set(set: &FigureSet) -> Self {
        let FigureSet {
            columns,
            rows,
            points_per_line,
            points_per_level,
            levels,
            figures,
            name: _,
            pitch: _,
        } = set;
        Self::of(&(columns, rows, points_per_line, points_per_level, levels, figures))
    }

    /// Of its cart, its load and its figures.
    pub fn of_parcel(parcel: &Parcel) -> Self {
        let Parcel { columns, rows, load, figures, name: _, note: _, proof: _ } = parcel;
        Self::of(&("parcel", columns, rows, load, figures))
    }

    /// It also outlives a change of which fruit stands for which kind.
    pub fn of_vintage(Vintage { cells, name: _, note: _, medals: _ }: &Vintage) -> Self {
        Self::of(&("vintage", cells.pattern()))
    }

    /// The identity of any kind of level, from the parts of it that play. Their encoding must never change.
    pub fn of(parts: &impl Serialize) -> Self {
        Self(CRC.checksum(&crate::encode(parts)))
    }
}

//! The rounds that a player has made. They stay packed in RAM too, and are unpacked one at a time.

use heapless::String;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::bough::{Board, Cell, MAX_NAME, Piece, ROWS, Round, RoundError, RowCodes, Rule};
use crate::is_in_font;

/// The rounds that a player can keep.
pub const WORKSHOP_SLOTS: usize = 16;

const CELL_BITS: u32 = 5;

/// A round in one of the Workshop's slots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Made {
    pub(crate) round: Packed,
    /// It has been won as it stands, so it may be shared.
    pub cleared: bool,
}

impl Made {
    /// The round must pass [`Round::check`], or it will not be loaded again.
    pub fn new(round: &Round, cleared: bool) -> Self {
        Self { round: Packed::new(round), cleared }
    }

    /// It is unpacked at each call.
    pub fn round(&self) -> Round {
        self.round.unpack()
    }

    /// This unpacks nothing.
    pub fn name(&self) -> &str {
        &self.round.name
    }
}

impl Record for Option<Made> {
    fn is_possible(&self) -> bool {
        self.iter().all(|made| made.round.has_possible_name() && made.round().check().is_ok())
    }
}

/// The round that is being edited, which need not be playable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Where it is to be kept, from 0.
    pub slot: u8,
    pub(crate) round: Packed,
}

impl Draft {
    /// `slot` must be under [`WORKSHOP_SLOTS`], or it will not be loaded again.
    pub fn new(round: &Round, slot: u8) -> Self {
        Self { slot, round: Packed::new(round) }
    }

    /// It is unpacked at each call.
    pub fn round(&self) -> Round {
        self.round.unpack()
    }
}

impl Record for Option<Draft> {
    fn is_possible(&self) -> bool {
        self.iter().all(|Draft { slot, round }| {
            usize::from(*slot) < WORKSHOP_SLOTS
                && round.has_possible_name()
                && round.rule.check() != Err(RoundError::Sag)
        })
    }
}

/// A round whose top row is long, as in every round file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Packed {
    width: Width,
    /// Each row is a little-endian number, with the code of its first piece in the lowest bits.
    rows: [[u8; 8]; ROWS],
    rule: Rule,
    par: Option<u8>,
    name: String<MAX_NAME>,
}

/// Always that of some board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
struct Width(u8);

impl TryFrom<u8> for Width {
    type Error = crate::bough::BoardError;

    fn try_from(width: u8) -> Result<Self, Self::Error> {
        Board::new(width.into()).map(|_| Self(width))
    }
}

impl Packed {
    fn new(round: &Round) -> Self {
        Self::with_codes(round, |cell| round.board.get(cell).map_or(0, Piece::code))
    }

    pub(crate) fn with_codes(Round { name, board, rule, par }: &Round, code: impl Fn(Cell) -> u8) -> Self {
        let rows = core::array::from_fn(|row| {
            let codes = board.row(row).map(|cell| (cell.column(), code(cell)));
            codes
                .map(|(column, code)| u64::from(code) << (CELL_BITS * column as u32))
                .sum::<u64>()
                .to_le_bytes()
        });
        let name = name.chars().map(|it| if is_in_font(it) { it } else { '?' }).collect();
        Self { width: Width(board.width() as u8), rows, rule: rule.clone(), par: *par, name }
    }

    fn unpack(&self) -> Round {
        self.unpack_up_to(Piece::COUNT as u8)
    }

    /// A cell whose code is above the `highest` is left empty.
    pub(crate) fn unpack_up_to(&self, highest: u8) -> Round {
        let mut board = Board::new(self.width.0.into()).expect("a width is checked as it is read");
        for (row, bytes) in self.rows.iter().enumerate() {
            let packed = u64::from_le_bytes(*bytes);
            let codes: RowCodes = core::array::from_fn(|column| {
                let code = (packed >> (CELL_BITS * column as u32)) as u8 % (1 << CELL_BITS);
                if code <= highest { code } else { 0 }
            });
            if packed != 0 {
                board.fill_row(row, &codes[..board.row_len(row)]);
            }
        }
        Round { name: self.name.clone(), board, rule: self.rule.clone(), par: self.par }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn rule(&self) -> &Rule {
        &self.rule
    }

    pub(crate) fn plays_as(&self, other: &Self) -> bool {
        (self.width, &self.rule, &self.rows) == (other.width, &other.rule, &other.rows)
    }

    pub(crate) fn has_possible_name(&self) -> bool {
        self.name.chars().all(is_in_font)
    }
}

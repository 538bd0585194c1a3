//! A file that `check`, `preview` and `solve` take, of whichever kind.

use std::path::Path;

use formats::parcel::{self, ParcelFile};
use formats::round::{self, LevelFile};
use formats::vat::{self, BoardFile};
use formats::{Error, text};

pub enum Puzzle {
    Round(Box<LevelFile>),
    Parcel(Box<ParcelFile>),
    Board(Box<BoardFile>),
}

impl Puzzle {
    /// Reads once only: the path may be a pipe.
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::parse(&text::read(path)?, path)
    }

    /// What is of no other kind is taken for a round.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Error> {
        if vat::is_board(path, text) {
            vat::parse_file(text, path).map(|file| Self::Board(Box::new(file)))
        } else if parcel::is_parcel(path, text) {
            parcel::parse(text, path).map(|file| Self::Parcel(Box::new(file)))
        } else {
            round::parse_level(text, path).map(|file| Self::Round(Box::new(file)))
        }
    }
}

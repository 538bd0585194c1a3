//! The two lists of rounds that are laid out as a map: what is on it, and where.

use alloc::format;
use alloc::string::String;

use gba::draw::{Point, vec2, wave};
use logic::bough::riddle::Riddle;
use logic::bough::{Round, Rule};
use logic::level::Level;

use super::modes::{riddles, seasons};
use crate::levels::ROUNDS_A_SEASON;
use crate::scenery::{self, Scenery};
use crate::screens::mode::SoloMode;
use crate::ui::{Context, ScreenBuilder};

pub const STOPS_A_ROW: usize = 10;

pub struct Trail {
    pub solo: &'static SoloMode,
    pub rounds_a_page: usize,
    pub pages: &'static [(&'static str, Scenery)],
    /// Whether the path is part of the backdrop.
    pub is_drawn: bool,
    /// Whether its rounds have a basket, so that it matters who plays.
    pub has_gifts: bool,
    /// The first row's height on the screen, and the step to the next.
    rows: (i32, i32),
    /// A round's name, and a word on what it asks.
    pub describe: fn(Level) -> (String, String),
    pub start: fn(Level, &mut Context) -> ScreenBuilder,
}

impl Trail {
    /// Where a round is on its page. Rows run to and fro, like a furrow.
    pub fn stop(&self, on_page: usize) -> Point {
        let (row, along) = (on_page / STOPS_A_ROW, on_page % STOPS_A_ROW);
        let column = if row % 2 == 0 { along } else { STOPS_A_ROW - 1 - along };
        vec2(21 + column as i32 * 22, self.rows.0 + row as i32 * self.rows.1 + wave(on_page as u32 * 11, 3))
    }
}

pub static SEASONS: Trail = Trail {
    solo: &seasons::SOLO,
    rounds_a_page: ROUNDS_A_SEASON,
    pages: &[
        ("Spring", scenery::MAPS[0]),
        ("Summer", scenery::MAPS[1]),
        ("Autumn", scenery::MAPS[2]),
        ("Winter", scenery::MAPS[3]),
    ],
    is_drawn: true,
    has_gifts: true,
    rows: (48, 30),
    describe: |level| {
        let round: Round = level.read();
        (round.name.as_str().into(), round.par.map(|par| format!("Par {par}")).unwrap_or_default())
    },
    start: seasons::start,
};

pub static RIDDLES: Trail = Trail {
    solo: &riddles::SOLO,
    rounds_a_page: 40,
    pages: &[("Riddles", scenery::RIDDLE_MAP)],
    is_drawn: false,
    has_gifts: false,
    rows: (38, 24),
    describe: |level| {
        let round = level.read::<Riddle>().round;
        let shots = if let Rule::Shots(shots) = &round.rule { shots.len() } else { 0 };
        (round.name.as_str().into(), format!("{shots} shot{}", if shots == 1 { "" } else { "s" }))
    },
    start: riddles::start,
};

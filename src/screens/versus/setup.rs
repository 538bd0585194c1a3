//! What is chosen before a match, in the hall or in the lobby.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use logic::rivals::Rival;
use logic::versus::{MAX_HANDICAP, Standing};

use super::Terms;
use super::bout::Bout;
use crate::draw::menu::{Menu, cycled};
use crate::levels::SET_OUTLINES;
use crate::screens::Go;
use crate::screens::bough::DuelArena;
use crate::screens::cartload::{SideBySideArena, fits_half_the_screen};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sport {
    Duel,
    SideBySide,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Play,
    Rival,
    /// Duel, or Side by side with one of the sets.
    Game,
    Handicap(usize),
    Cable,
    Send,
}

pub struct Setup {
    /// Duel, and then each figure set that fits half the screen, by its index and name.
    games: Vec<(Option<usize>, String)>,
    game: usize,
    pub handicaps: [u8; 2],
}

impl Setup {
    pub fn new(sport: Sport) -> Self {
        let sets = SET_OUTLINES.iter().enumerate();
        let sets = sets
            .filter(|(_, set)| fits_half_the_screen(set))
            .map(|(index, set)| (Some(index), set.name.into()));
        let games: Vec<_> = [(None, "Duel".into())].into_iter().chain(sets).collect();
        Self { game: usize::from(sport == Sport::SideBySide).min(games.len() - 1), games, handicaps: [0; 2] }
    }

    fn figure_set(&self) -> Option<usize> {
        self.games[self.game].0
    }

    pub fn sport(&self) -> Sport {
        if self.figure_set().is_some() { Sport::SideBySide } else { Sport::Duel }
    }

    pub fn adjust(&mut self, row: Row, step: i32) {
        match row {
            Row::Game => self.game = cycled(self.game, step, self.games.len()),
            Row::Handicap(side) => {
                self.handicaps[side] =
                    cycled(self.handicaps[side].into(), step, usize::from(MAX_HANDICAP) + 1) as u8;
            }
            Row::Play | Row::Rival | Row::Cable | Row::Send => {}
        }
    }

    pub fn show_in(&self, menu: &mut Menu<Row>) {
        menu.set_value(Row::Game, &self.games[self.game].1);
        for (side, rows) in self.handicaps.into_iter().enumerate() {
            menu.set_value(
                Row::Handicap(side),
                if rows == 0 {
                    "None".into()
                } else {
                    format!("{rows} row{}", if rows > 1 { "s" } else { "" })
                },
            );
        }
    }

    /// A line on the game that is chosen.
    pub fn about(&self) -> &'static str {
        match self.sport() {
            Sport::Duel => "Bough: throw windfall.",
            Sport::SideBySide => "Cartload, side by side.",
        }
    }

    pub fn start(&self, seed: u32, our_side: usize, rival: Option<Rival>) -> Go {
        let terms = Terms {
            seed,
            handicaps: self.handicaps,
            figure_set: self.figure_set().unwrap_or(0),
            our_side,
            rival,
        };
        match self.sport() {
            Sport::Duel => Go::scene(move |_| Bout::<DuelArena>::new(terms, Standing::default())),
            Sport::SideBySide => Go::scene(move |_| Bout::<SideBySideArena>::new(terms, Standing::default())),
        }
    }
}

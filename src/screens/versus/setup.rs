//! What is chosen before a match, on the ladder or in the lobby.

use alloc::format;
use alloc::vec::Vec;

use logic::Character;
use logic::rivals::Rival;
use logic::save::Choices;
use logic::versus::MAX_HANDICAP;

use super::MatchConfig;
use crate::ui::Nav;
use crate::ui::menu::{Menu, cycled};

/// One of the two-player games, as the ladder and the lobby list it.
pub struct VersusGame {
    /// A line on what it is.
    pub about: &'static str,
    /// The ways to play it, each with its [`MatchConfig::variant`] and its name.
    pub variants: fn() -> Vec<(usize, &'static str)>,
    /// The variant that the player has chosen for playing alone.
    pub usual_variant: fn(&Choices) -> usize,
    pub start: fn(MatchConfig) -> Nav,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Play,
    Rival,
    Game,
    Handicap(usize),
    Cable,
    Send,
}

/// A value of the Game row.
struct Entry {
    game: usize,
    variant: usize,
    name: &'static str,
}

pub struct Setup {
    pub games: &'static [&'static VersusGame],
    entries: Vec<Entry>,
    chosen: usize,
    pub handicaps: [u8; 2],
}

impl Setup {
    pub fn new(games: &'static [&'static VersusGame], first: usize) -> Self {
        let mut entries = Vec::new();
        for (game, listing) in games.iter().enumerate() {
            for (variant, name) in (listing.variants)() {
                entries.push(Entry { game, variant, name });
            }
        }
        let chosen = entries.iter().position(|entry| entry.game == first).unwrap_or(0);
        Self { games, entries, chosen, handicaps: [0; 2] }
    }

    /// Goes to the player's usual variant of the chosen game, if that is listed. It is not for the lobby, where
    /// both consoles must start alike.
    pub fn at_usual_variant(mut self, choices: &Choices) -> Self {
        let usual = (self.game(), (self.games[self.game()].usual_variant)(choices));
        let index = self.entries.iter().position(|entry| (entry.game, entry.variant) == usual);
        self.chosen = index.unwrap_or(self.chosen);
        self
    }

    /// The index of the game that is chosen.
    pub fn game(&self) -> usize {
        self.entries[self.chosen].game
    }

    pub fn adjust(&mut self, row: Row, step: i32) {
        match row {
            Row::Game => self.chosen = cycled(self.chosen, step, self.entries.len()),
            Row::Handicap(side) => {
                self.handicaps[side] =
                    cycled(self.handicaps[side].into(), step, usize::from(MAX_HANDICAP) + 1) as u8;
            }
            Row::Play | Row::Rival | Row::Cable | Row::Send => {}
        }
    }

    pub fn show_in(&self, menu: &mut Menu<Row>) {
        menu.set_value(Row::Game, self.entries[self.chosen].name);
        for (side, rows) in self.handicaps.into_iter().enumerate() {
            let value = match rows {
                0 => "None".into(),
                1 => "1 row".into(),
                _ => format!("{rows} rows"),
            };
            menu.set_value(Row::Handicap(side), value);
        }
    }

    /// A line on what A would lead to from this row.
    pub fn about(&self, row: Row) -> &'static str {
        match row {
            Row::Cable => "Play against a friend.",
            Row::Send => "Pass on a Workshop round.",
            _ => self.games[self.game()].about,
        }
    }

    pub fn start(&self, seed: u32, our_side: usize, rival: Option<Rival>) -> Nav {
        let Entry { game, variant, .. } = self.entries[self.chosen];
        let characters = [Character::Medlar, rival.map_or(Character::Medlar, Character::from)];
        let config =
            MatchConfig { seed, handicaps: self.handicaps, characters, game, variant, our_side, rival };
        (self.games[game].start)(config)
    }
}

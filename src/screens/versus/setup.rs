//! What is chosen before a match, on the ladder or in the lobby.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use logic::Character;
use logic::profile::Profile;
use logic::rivals::Rival;
use logic::versus::MAX_HANDICAP;

use super::MatchConfig;
use crate::ui::Nav;
use crate::ui::menu::{Menu, cycled};

/// One of the two-player games, as the ladder and the lobby list it.
pub struct VersusGame {
    pub name: &'static str,
    pub variants: fn() -> Vec<Variant>,
    /// The [`Variant::number`] that the ladder opens at.
    pub usual_variant: fn(&Profile) -> usize,
    /// Takes note of one that is played there.
    pub keep_variant: fn(usize, &mut Profile),
    pub start: fn(MatchConfig) -> Nav,
}

/// One way to play a game: a value of the Game row.
pub struct Variant {
    /// Its [`MatchConfig::variant`].
    pub number: usize,
    pub name: &'static str,
    /// A line on what it is.
    pub about: &'static str,
    /// A line on what a character brings to it, if that is more than a face.
    pub about_character: Option<fn(Character) -> String>,
    pub is_from_pack: bool,
}

impl Variant {
    pub fn new(number: usize, name: &'static str, about: &'static str) -> Self {
        Self { number, name, about, about_character: None, is_from_pack: false }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Play,
    Rival,
    Game,
    Character,
    Handicap(usize),
    Cable,
    Send,
}

pub struct Setup {
    pub games: &'static [&'static VersusGame],
    /// Each with the index of its game.
    variants: Vec<(usize, Variant)>,
    chosen: usize,
    pub handicaps: [u8; 2],
}

impl Setup {
    pub fn new(games: &'static [&'static VersusGame], first: usize) -> Self {
        let mut variants = Vec::new();
        for (game, listing) in games.iter().enumerate() {
            variants.extend((listing.variants)().into_iter().map(|variant| (game, variant)));
        }
        let chosen = variants.iter().position(|&(game, _)| game == first).unwrap_or(0);
        Self { games, variants, chosen, handicaps: [0; 2] }
    }

    /// For the lobby, so that two consoles can meet whatever packs each has.
    pub fn without_packs(mut self) -> Self {
        self.variants.retain(|(_, variant)| !variant.is_from_pack);
        self
    }

    /// Goes to the player's usual variant of the chosen game, if that is listed. It is not for the lobby, where
    /// both consoles must start alike.
    pub fn at_usual_variant(mut self, save: &Profile) -> Self {
        let usual = (self.game(), (self.games[self.game()].usual_variant)(save));
        let index = self.variants.iter().position(|(game, variant)| (*game, variant.number) == usual);
        self.chosen = index.unwrap_or(self.chosen);
        self
    }

    pub fn keep_variant(&self, save: &mut Profile) {
        (self.games[self.game()].keep_variant)(self.variant().number, save);
    }

    /// The index of the game that is chosen.
    pub fn game(&self) -> usize {
        self.variants[self.chosen].0
    }

    fn variant(&self) -> &Variant {
        &self.variants[self.chosen].1
    }

    pub fn adjust(&mut self, row: Row, step: i32) {
        match row {
            Row::Game => self.chosen = cycled(self.chosen, step, self.variants.len()),
            Row::Handicap(side) => {
                self.handicaps[side] =
                    cycled(self.handicaps[side].into(), step, usize::from(MAX_HANDICAP) + 1) as u8;
            }
            Row::Play | Row::Rival | Row::Character | Row::Cable | Row::Send => {}
        }
    }

    pub fn show_in(&self, menu: &mut Menu<Row>, character: Character) {
        menu.set_value(Row::Game, self.variant().name);
        menu.set_value(Row::Character, character.name());
        for (side, rows) in self.handicaps.into_iter().enumerate() {
            let value = match rows {
                0 => "None".into(),
                1 => "1 row".into(),
                _ => format!("{rows} rows"),
            };
            menu.set_value(Row::Handicap(side), value);
        }
    }

    /// A line on this row, for a player who has chosen this `character`.
    pub fn about(&self, row: Row, character: Character) -> String {
        match (row, self.variant().about_character) {
            (Row::Play, _) => "Outlast them in two games.".into(),
            (Row::Rival, _) => "Beat one to meet the next.".into(),
            (Row::Handicap(_), _) => "Extra rows at the start.".into(),
            (Row::Cable, _) => "Play against a friend.".into(),
            (Row::Send, _) => "Pass on a Workshop round.".into(),
            (Row::Character, Some(about)) => about(character),
            (Row::Character, None) => "In this game, all play alike.".into(),
            (Row::Game, _) => self.variant().about.into(),
        }
    }

    /// The `characters` are by side.
    pub fn start(&self, seed: u32, characters: [Character; 2], our_side: usize, rival: Option<Rival>) -> Nav {
        let (game, variant, handicaps) = (self.game(), self.variant().number, self.handicaps);
        (self.games[game].start)(MatchConfig { seed, handicaps, characters, game, variant, our_side, rival })
    }
}

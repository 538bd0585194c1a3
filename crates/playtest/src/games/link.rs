//! How a [`Pair`] meets in the lobby, and plays.

use logic::share::ALPHABET;
use logic::{Character, Rng};

use super::rivals::TO_SIDE_BY_SIDE;
use super::saves::Sram;
use super::{Entry, PLAY_KEYS};
pub use crate::deprecated::link::*;
use crate::{Cartridge, Emulator, Keys, Pair, Player};

const CABLE_ROW: usize = 6;
/// No game between careless players lasts this many frames.
const LONGEST_GAME: u32 = 20_000;

/// The game of a linked match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sport {
    /// Bough, with baskets.
    Duel,
    /// Cartload, with the first set.
    SideBySide,
}

/// What is different about a cartridge that ours cannot get on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stranger {
    /// It names another release, so it never gets into the lobby.
    Version,
    /// Its shots fly at other angles.
    Rules,
    /// It spells share codes backwards.
    Alphabet,
}

impl Stranger {
    /// At the title.
    pub fn with_save(self, sram: &Sram) -> Player {
        let sines = |scale: f64| {
            let sine = |degrees: u8| (f64::from(degrees).to_radians().sin() * scale).round() as i16;
            (0..45).map(sine).flat_map(i16::to_le_bytes).collect()
        };
        let (old, new) = match self {
            Self::Version => (b"Boughfall link ".to_vec(), b"Boughfall link+".to_vec()),
            Self::Rules => (sines(4096.0), sines(2048.0)),
            Self::Alphabet => (ALPHABET.to_vec(), ALPHABET.iter().rev().copied().collect()),
        };
        Player::switch_on(Emulator::with_save(&Cartridge::built().patched(&old, &new), sram))
    }
}

impl Player {
    /// From the title to where A opens the lobby.
    pub fn point_at_cable(mut self) -> Self {
        self.enter(Entry::Duel).expect("hall").point_at(CABLE_ROW).take_figures();
        self
    }
}

impl Pair {
    /// Each player has last played this character, and has beaten nobody beyond them.
    pub fn in_lobby_as(characters: [Character; 2]) -> Self {
        let players = characters.map(|character| {
            Player::with_profile(|save| {
                save.milestones.edit().rivals_beaten[0] = character as u8;
                save.preferences.edit().character = character;
            })
        });
        let mut pair = Self::new(players.map(Player::point_at_cable), 1);
        pair.meet(0, 5).wait(12);
        pair
    }

    /// From the hall: one goes into the lobby, and the other so many frames later.
    #[track_caller]
    pub fn meet(&mut self, first: usize, frames_apart: u32) -> &mut Self {
        self.tap(first, Keys::A).wait(frames_apart).tap(1 - first, Keys::A).expect("lobby")
    }

    /// Taps in a menu that both steer, and waits for the press to have crossed the cable.
    pub fn press(&mut self, place: usize, keys: Keys) -> &mut Self {
        self.tap(place, keys).wait(12)
    }

    /// From the top of a new lobby. Both sides get the heaviest handicap, which makes games short.
    #[track_caller]
    pub fn start(&mut self, sport: Sport) -> &mut Self {
        self.press(0, Keys::DOWN);
        if sport == Sport::SideBySide {
            (0..TO_SIDE_BY_SIDE).for_each(|_| _ = self.press(1, Keys::RIGHT));
        }
        self.press(0, Keys::DOWN);
        for place in 0..2 {
            self.press(place, Keys::DOWN).press(place, Keys::LEFT);
        }
        self.press(1, Keys::DOWN).press(1, Keys::DOWN).tap(0, Keys::A);
        self.wait_until("a game", |pair| pair.is_on("bout"));
        self
    }

    /// Whether every console has this screen up, at rest or not.
    pub fn is_on(&self, screen: &str) -> bool {
        self.reports().all(|report| report.screen == screen)
    }

    /// Both hold buttons at random for a few frames, as long as a game is up on both consoles.
    pub fn fidget(&mut self, whim: &mut Rng) -> u32 {
        let keys = [(); 2].map(|()| Keys::from_bits_truncate(whim.next_u32() as u16) & PLAY_KEYS);
        let frames = whim.between(1, 6) as u32;
        for _ in 0..frames {
            self.frame(if self.is_on("bout") { &keys } else { &[] });
        }
        frames
    }

    /// Plays carelessly until both consoles show how the game ended, and returns the names of those signs.
    #[track_caller]
    pub fn finish_game(&mut self, whim: &mut Rng) -> [String; 2] {
        let score = |pair: &Self| pair.report(0).wins();
        let (mut frames, score_before) = (0, score(self));
        while self.is_on("bout") && score(self) == score_before {
            frames += self.fidget(whim);
            assert!(frames < LONGEST_GAME, "the game does not end: {:?}", self.reports().collect::<Vec<_>>());
        }
        // Hands are off by now, since another press would answer the sign.
        self.wait_until("the result", Self::shows_result);
        [0, 1].map(|place| self.report(place).screen.clone())
    }

    fn shows_result(&self) -> bool {
        self.reports().all(|report| report.screen.starts_with("game ") || report.screen.starts_with("match "))
    }
}

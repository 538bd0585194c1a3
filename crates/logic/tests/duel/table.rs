//! Games with baskets, played a frame at a time, and matches counted.

use boughfall_logic::bough::duel::{Duel, Report};
use boughfall_logic::rivals::bough::DuelPlayer;
use boughfall_logic::versus::Standing;
use boughfall_logic::{Character, clock};

pub struct Table {
    pub duel: Duel,
    players: [DuelPlayer; 2],
}

impl Table {
    pub fn new(seed: u32, characters: [Character; 2], players: [DuelPlayer; 2]) -> Self {
        Self { duel: Duel::with_baskets(seed, [0, 0], characters), players }
    }

    pub fn steady(seed: u32, characters: [Character; 2]) -> Self {
        Self::new(seed, characters, [seed, !seed].map(DuelPlayer::steady))
    }

    /// Nothing for the frame that ends the game.
    pub fn play_frame(&mut self) -> Option<[Report; 2]> {
        for (side, player) in self.players.iter_mut().enumerate() {
            let controls = player.control(&self.duel, side);
            self.duel.control(side, controls);
        }
        Some(self.duel.tick()).filter(|_| self.duel.outcome().is_none())
    }
}

/// The percentage of matches that the first side wins. Their games must last one to three minutes on average.
pub fn share(name: &str, matches: u32, play: impl Fn(u32) -> (Standing, u32)) -> f64 {
    let played: Vec<_> = (0..matches).map(play).collect();
    let frames: u32 = played.iter().map(|(_, frames)| frames).sum();
    let games: u32 = played.iter().map(|(standing, _)| u32::from(standing.games)).sum();
    let seconds = clock::seconds(frames / games);
    let wins = played.iter().filter(|(standing, _)| standing.winner() == Some(0)).count() as u32;
    println!("{name}: {wins} of {matches}, {seconds} s a game");
    assert!((60..=180).contains(&seconds), "{name}: {seconds} s a game");
    f64::from(100 * wins) / f64::from(matches)
}

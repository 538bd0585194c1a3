//! Whole matches with nobody watching, by which the ladder is measured.

use super::{CartPlayer, Habits};
use crate::Rng;
use crate::cartload::FigureSet;
use crate::cartload::side_by_side::SideBySide;
use crate::rivals::Contender;
use crate::versus::Standing;

/// Two players that are alike in every press would draw for ever.
const MOST_GAMES: u8 = 9;

/// Plays a seeded best of three. Gives the standing, and the frames of all its games together.
pub fn play_match(set: &FigureSet, contenders: [Contender; 2], seed: u32) -> (Standing, u32) {
    let habits = contenders.map(|contender| match contender {
        Contender::Simple => Habits::SIMPLE,
        Contender::Rival(rival) => Habits::of(rival),
    });
    let (mut standing, mut frames, mut seeds) = (Standing::default(), 0, Rng::new(seed));
    while standing.winner().is_none() && standing.games < MOST_GAMES {
        let mut both = SideBySide::new(set, seeds.next_u32(), [0, 0]);
        let mut players = habits.map(|habits| CartPlayer::with_habits(habits, seeds.next_u32()));
        standing.record(loop {
            if let Some(outcome) = both.outcome() {
                break outcome;
            }
            let inputs = [0, 1].map(|side| players[side].play(set, &both, side));
            both.step(set, inputs);
        });
        frames += both.frames();
    }
    (standing, frames)
}
